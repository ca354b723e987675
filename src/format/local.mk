portable_sources += \
	src/format/apgcode.c src/format/apgcode.h \
	src/format/cells.c \
	src/format/codec.h \
	src/format/fields.c src/format/fields.h \
	src/format/files.h \
	src/format/format.h \
	src/format/img.c \
	src/format/library.c src/format/library.h \
	src/format/life.c \
	src/format/load.c \
	src/format/reading.c src/format/reading.h \
	src/format/recognise.c src/format/recognise.h \
	src/format/rle.c src/format/rle.h src/format/rle_body.c \
	src/format/save.c \
	src/format/scan.c src/format/scan.h \
	src/format/search.c src/format/search.h \
	src/format/sketch.c src/format/sketch.h \
	src/format/sort.c src/format/sort.h \
	src/format/source.c src/format/source.h \
	src/format/writing.c src/format/writing.h \
	src/format/xlife.c src/format/xlife.h \
	src/format/xlife_expand.c src/format/xlife_link.c src/format/xlife_parse.c

roomy_sources += src/format/macrocell.c src/format/macrocell.h src/format/macrocell_write.c
