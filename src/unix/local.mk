host_sources += src/unix/picture.h
