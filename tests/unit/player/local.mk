player_tests = tests/unit/player/dialog_test.c tests/unit/player/edit_test.c \
	tests/unit/player/file_test.c tests/unit/player/ordeal_test.c tests/unit/player/screen.c \
	tests/unit/player/screen.h tests/unit/player/stage.c tests/unit/player/stage.h \
	tests/unit/player/suites.c tests/unit/player/suites.h tests/unit/player/time_test.c \
	tests/unit/player/view_test.c tests/unit/support/memory_files.c \
	tests/unit/support/memory_files.h

check_PROGRAMS += tests/unit/player-test tests/unit/player-narrow-test
TESTS += tests/unit/player-test tests/unit/player-narrow-test

tests_unit_player_test_SOURCES = $(player_tests) $(unit_support)
tests_unit_player_test_CPPFLAGS = $(unit_cppflags)
tests_unit_player_test_CFLAGS = $(unit_cflags)
tests_unit_player_test_LDADD = libtlife.a $(CHECK_LIBS)

tests_unit_player_narrow_test_SOURCES = $(player_tests) $(unit_support)
tests_unit_player_narrow_test_CPPFLAGS = $(unit_cppflags) -DTLIFE_NARROW
tests_unit_player_narrow_test_CFLAGS = $(unit_cflags)
tests_unit_player_narrow_test_LDADD = libnarrow.a $(CHECK_LIBS)
