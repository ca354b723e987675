host_sources += src/unix/picture.h

# The player on a terminal.
host_sources += src/unix/glyphs.c src/unix/glyphs.h src/unix/unicode.c src/unix/unicode.h \
	src/unix/terminal.h
