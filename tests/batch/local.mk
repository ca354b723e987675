EXTRA_DIST += tests/batch/test_corpus.py
