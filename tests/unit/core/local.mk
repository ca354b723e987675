core_tests = tests/unit/core/laws_test.c tests/unit/core/pattern_test.c \
	tests/unit/core/soup_test.c tests/unit/core/suites.c tests/unit/core/suites.h \
	tests/unit/core/text_test.c

check_PROGRAMS += tests/unit/core-test tests/unit/core-narrow-test
TESTS += tests/unit/core-test tests/unit/core-narrow-test

tests_unit_core_test_SOURCES = $(core_tests) $(unit_support)
tests_unit_core_test_CPPFLAGS = $(unit_cppflags)
tests_unit_core_test_CFLAGS = $(unit_cflags)
tests_unit_core_test_LDADD = libtlife.a $(CHECK_LIBS)

tests_unit_core_narrow_test_SOURCES = $(core_tests) $(unit_support)
tests_unit_core_narrow_test_CPPFLAGS = $(unit_cppflags) -DTLIFE_NARROW
tests_unit_core_narrow_test_CFLAGS = $(unit_cflags)
tests_unit_core_narrow_test_LDADD = libnarrow.a $(CHECK_LIBS)
