portable_sources += src/cli/arguments.h src/cli/cli.h src/cli/options.h src/cli/program.h \
	src/cli/request.h
