portable_sources += src/core/bits.c src/core/bits.h src/core/buffer.c src/core/buffer.h \
	src/core/builder.c src/core/builder.h src/core/choice.c src/core/choice.h \
	src/core/collect.c src/core/count.h src/core/cycle.c src/core/cycle.h src/core/edges.c \
	src/core/edges.h src/core/engine.h src/core/geometry.c src/core/geometry.h \
	src/core/hensel.c src/core/hensel.h src/core/laws.c src/core/laws.h src/core/lookup.h \
	src/core/memory.c src/core/memory.h src/core/node.c src/core/node.h src/core/notes.c \
	src/core/notes.h src/core/pattern.c src/core/pattern.h src/core/pattern_blend.c \
	src/core/pattern_clip.c src/core/pattern_transform.c src/core/pattern_translate.c \
	src/core/pattern_walk.c src/core/pattern_weigh.c src/core/pool.c src/core/pool.h \
	src/core/population.c src/core/population.h src/core/raster.c src/core/raster.h \
	src/core/rewrite.c src/core/rewrite.h src/core/rule.c src/core/rule.h \
	src/core/rule_parse.c src/core/script.c src/core/script.h src/core/soup.c src/core/soup.h \
	src/core/status.c src/core/status.h src/core/store.c src/core/store.h src/core/target.h \
	src/core/text.c src/core/text.h src/core/text_format.c src/core/universe.c \
	src/core/universe.h
