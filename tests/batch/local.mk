EXTRA_DIST += tests/batch/test_corpus.py tests/batch/test_files.py tests/batch/test_formats.py \
	tests/fixtures
EXTRA_DIST += tests/batch/test_engines.py
EXTRA_DIST += tests/batch/test_command_line.py tests/batch/test_completions.py \
	tests/batch/test_configuration.py tests/batch/config-1.0 tests/batch/test_manual.py
EXTRA_DIST += tests/batch/test_analysis.py tests/batch/test_library.py tests/batch/test_pictures.py
