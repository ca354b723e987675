patternsdir = $(pkgdatadir)/patterns
dist_patterns_DATA = \
	patterns/glider.lif
