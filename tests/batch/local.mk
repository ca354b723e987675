EXTRA_DIST += tests/batch/test_corpus.py
EXTRA_DIST += tests/batch/test_engines.py
