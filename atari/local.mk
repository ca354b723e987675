# The Atari ST program. Automake knows one compiler, so this has rules and a suffix of its own.

# What any program for the ST needs, tests included.
atari_runtime = atari/start.S atari/arithmetic.S atari/bytes.S atari/heap.c atari/heap.h \
	atari/process.c atari/process.h atari/strings.c atari/tos.S atari/tos.h

atari_front_end =

# Compiled for speed. All else is compiled for size.
atari_hot = src/core/bits.c src/core/raster.c src/engine/% atari/heap.c

EXTRA_DIST += $(atari_runtime) $(atari_front_end) atari/elf2tos.py atari/program.ld
PHONY_TARGETS += atari

# A 68000 faults on a word at an odd address, and -mstrict-align does not stop gcc from joining
# bytes into words. The second line does.
ATARI_CFLAGS = -std=c11 -m68000 -msoft-float -ffreestanding -fomit-frame-pointer -fno-pic \
	-fno-store-merging -fno-expensive-optimizations -fno-tree-vectorize \
	-fno-jump-tables -fno-tree-loop-distribute-patterns -fno-stack-protector \
	-fno-asynchronous-unwind-tables -fno-delete-null-pointer-checks --param=min-pagesize=0 \
	-ffunction-sections -fdata-sections
ATARI_CPPFLAGS = -DTLIFE_NARROW -I$(srcdir)/src -I$(srcdir)

# Without libgcc, which is 68020 code: what would need it fails to link.
atari_link_flags = -m68000 -nostdlib -static -Wl,-T,$(srcdir)/atari/program.ld \
	-Wl,--emit-relocs,--gc-sections,--build-id=none,-z,noexecstack,--no-warn-rwx-segments

atari_objects = $(addsuffix .st.o,$(basename $(filter %.c %.S,$(1))))
atari_program_objects = $(call atari_objects,$(atari_runtime) $(atari_front_end))
atari_portable_objects = $(call atari_objects,$(portable_sources))
atari_all_objects = $(atari_program_objects) $(atari_portable_objects)

atari_warnings = $(WARNINGS)
atari_compile = $(MKDIR_P) $(@D) && $(ATARI_CC) $(ATARI_CPPFLAGS) $(ATARI_CFLAGS) \
	$(if $(filter $(atari_hot),$*.c),-O2,-Os) $(atari_warnings) -MMD -MP -c -o $@ $<
atari_link = $(ATARI_CC) $(atari_link_flags) -o $@ $(filter %.o %.a,$^)
atari_convert = $(ATARI_PYTHON) $(srcdir)/atari/elf2tos.py $< $@

CLEANFILES += $(atari_all_objects) $(atari_all_objects:.o=.d) atari/tlife.elf atari/TLIFE.TTP

if ATARI

atari: $(atari_all_objects)

%.st.o: %.c
	$(AM_V_CC)$(atari_compile)

%.st.o: %.S
	$(AM_V_CC)$(atari_compile)

-include $(wildcard $(atari_all_objects:.o=.d))

else

atari:
	@echo "The Atari ST target is off: $(ATARI_OFF)." >&2; exit 1

endif
