portable_sources += src/core/choice.c src/core/choice.h src/core/cycle.c src/core/cycle.h \
	src/core/universe.c src/core/universe.h
