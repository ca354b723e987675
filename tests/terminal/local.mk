EXTRA_DIST += tests/terminal/bench_link.py tests/terminal/conftest.py tests/terminal/emulator.py \
	tests/terminal/multiplexer.py tests/terminal/recovery-1.0 tests/terminal/remote.py \
	tests/terminal/test_drawing.py tests/terminal/test_input.py tests/terminal/test_kinds.py \
	tests/terminal/test_link.py tests/terminal/test_play.py tests/terminal/test_recovery.py \
	tests/terminal/test_ways_out.py tests/terminal/throttle.py

PHONY_TARGETS += bench-link
bench-link: tlife$(EXEEXT)
	@$(or $(PYTHON),python3) -B $(srcdir)/tests/terminal/bench_link.py ./tlife$(EXEEXT)
