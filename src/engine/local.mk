portable_sources += src/engine/bytefield.c src/engine/bytefield.h src/engine/changes.h \
	src/engine/field.c src/engine/field.h
roomy_sources += src/engine/changes.c
atari_assembly += src/engine/changes_68000.S
host_sources += src/engine/host_engines.c src/engine/host_engines.h

portable_sources += src/engine/adders.h src/engine/kernel.h src/engine/terms.h src/engine/tile.h \
	src/engine/tile_axis.c src/engine/tile_axis.h src/engine/tile_cells.c src/engine/tile_cells.h \
	src/engine/tile_grid.c src/engine/tile_grid.h src/engine/tile_pack.c src/engine/tile_pack.h \
	src/engine/tile_roster.c src/engine/tile_roster.h src/engine/tile_rows.c src/engine/tile_rows.h \
	src/engine/tile_slots.c src/engine/tile_slots.h src/engine/tile_word.c src/engine/tiles.c \
	src/engine/tiles.h
atari_assembly += src/engine/tile_rows_68000.S
roomy_sources += src/engine/tile_rows_life.c
host_sources += src/engine/vector/avx2.c src/engine/vector/avx512.c src/engine/vector/baseline.c \
	src/engine/vector/compile.h src/engine/vector/generation.h src/engine/vector/kernels.c \
	src/engine/vector/kernels.h src/engine/vector/lanes.h src/engine/vector/leaf.h \
	src/engine/vector/shape.h src/engine/vector/visit.h
host_sources += src/engine/hashlife.c src/engine/hashlife.h src/engine/hashlife_cache.c \
	src/engine/hashlife_cache.h src/engine/hashlife_future.c \
	src/engine/hashlife_future.h
