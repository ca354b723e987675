"""The unit tests on the emulated 68000, which faults on a word at an odd address."""

import pytest

import hatari


@pytest.mark.parametrize("name", ["RUNTIME", "CORE", "ENGINE", "FORMAT"])
def test_unit_tests_pass(tmp_path, build, name):
    run = hatari.run(tmp_path, program=build / f"tests/atari/{name}.TOS", free=3900 * hatari.KB,
                     seconds=1800)
    lines = run.text.splitlines()
    assert (run.ending, run.status) == ("exit", 0), lines[-1]
    assert len(lines) > 5 and all(" passed in " in line for line in lines)
