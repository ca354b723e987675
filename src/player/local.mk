portable_sources += src/player/settings.c src/player/settings.h
