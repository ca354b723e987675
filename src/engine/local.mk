portable_sources += src/engine/bytefield.c src/engine/bytefield.h
host_sources += src/engine/host_engines.c src/engine/host_engines.h
