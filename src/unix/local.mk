# Pictures.
host_sources += src/unix/picture.c src/unix/picture.h src/unix/picture_film.c \
	src/unix/picture_film.h src/unix/picture_gif.c src/unix/picture_png.c src/unix/picture_text.c

# The player on a terminal.
host_sources += src/unix/clipboard.c src/unix/clipboard.h src/unix/glyphs.c \
	src/unix/glyphs.h src/unix/grid.c src/unix/grid.h src/unix/keyboard.c src/unix/keyboard.h \
	src/unix/keys.c src/unix/keys.h src/unix/link.c src/unix/link.h src/unix/pacer.c \
	src/unix/pacer.h src/unix/palette.c src/unix/palette.h src/unix/panes.c src/unix/panes.h \
	src/unix/recovery.c src/unix/recovery.h src/unix/screen.c src/unix/screen.h \
	src/unix/signals.c src/unix/signals.h src/unix/terminal.c src/unix/terminal.h \
	src/unix/traits.c src/unix/traits.h src/unix/tty.c src/unix/tty.h src/unix/unicode.c \
	src/unix/unicode.h src/unix/instant.h

# Files.
host_sources += src/unix/files.c src/unix/files.h src/unix/files_output.c src/unix/files_private.h

# The program.
host_sources += src/unix/command_line.c src/unix/command_line.h src/unix/completion.c \
	src/unix/completion.h src/unix/configuration.c src/unix/configuration.h \
	src/unix/configuration_dump.c src/unix/drawing.c src/unix/drawing.h src/unix/heap.c \
	src/unix/heap.h src/unix/streams.c src/unix/streams.h

bin_PROGRAMS += tlife
tlife_SOURCES = src/unix/main.c src/unix/library_path.c src/unix/library_path.h
tlife_CPPFLAGS = $(AM_CPPFLAGS) -DPATTERNS_FOLDER='"$(patternsdir)"'
tlife_LDADD = libtlife.a
src/unix/tlife-library_path.$(OBJEXT): Makefile

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_bashcompletion_DATA = src/unix/completions/tlife.bash
dist_zshcompletion_DATA = src/unix/completions/_tlife
dist_fishcompletion_DATA = src/unix/completions/tlife.fish

# Until it is installed, the program finds the library through this link beside it.
EXTRA_tlife_DEPENDENCIES = tlife-patterns
CLEANFILES += tlife-patterns
tlife-patterns:
	$(AM_V_GEN)rm -f $@ && $(LN_S) $(srcdir)/patterns $@
