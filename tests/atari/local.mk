# The ST's tests and benchmark, which run programs in Hatari.

atari_loader = tests/atari/loader/vectors.S tests/atari/loader/bios.c tests/atari/loader/gemdos.c \
	tests/atari/loader/loader.c tests/atari/loader/loader.h
atari_check = tests/atari/check.c tests/atari/check.h

EXTRA_DIST += $(atari_loader) $(atari_check) tests/atari/launcher.S tests/atari/bench.py \
	tests/atari/hatari.py tests/atari/rom.py tests/atari/vt52.py
PHONY_TARGETS += bench-atari

atari_harness = tests/atari/LOADER.TOS tests/atari/LAUNCHER.TOS
atari_test_objects = $(call atari_objects,$(atari_loader) tests/atari/launcher.S)

CLEANFILES += $(atari_test_objects) $(atari_test_objects:.o=.d) tests/atari/*.elf tests/atari/*.TOS

# Other people's patterns, where they are at hand.
SOUP = $(wildcard $(srcdir)/../shared/workloads/st-soup.rle)
BREEDER = $(wildcard $(srcdir)/../shared/corpus/xlife/breeder.life)

if ATARI

tests/atari/loader.elf: $(call atari_objects,$(atari_loader) atari/arithmetic.S atari/bytes.S \
	atari/strings.c atari/tos.S)
tests/atari/launcher.elf: tests/atari/launcher.st.o
tests/atari/LOADER.TOS: tests/atari/loader.elf
tests/atari/LAUNCHER.TOS: tests/atari/launcher.elf

tests/atari/%.elf:
	$(AM_V_CCLD)$(atari_link)

tests/atari/%.TOS:
	$(AM_V_GEN)$(atari_convert)

bench-atari: atari/TLIFE.TTP $(atari_harness)
	@TLIFE_BUILD='$(abs_builddir)' $(ATARI_PYTHON) -B $(srcdir)/tests/atari/bench.py \
		$(SOUP:%=--soup %) $(BREEDER:%=--breeder %) $(BENCH_FLAGS)

-include $(wildcard $(atari_test_objects:.o=.d))

else

bench-atari: atari

endif
