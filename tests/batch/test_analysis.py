"""--identify, --settle and --census in the real binary, and against Golly's bgolly."""

import re
import shutil
import subprocess

import pytest

needs_golly = pytest.mark.skipif(not shutil.which("bgolly"), reason="bgolly is not installed")


def census(tlife, *arguments):
    lines = tlife(*arguments, "--census").stdout.splitlines()
    return [line for line in lines if line.startswith(("census:", "unidentified:"))]


def test_the_r_pentomino(tlife):
    assert tlife("r-pentomino", "--settle", "--census").stdout == """\
lifespan: 1103
remaining: 116
census: 8 xs4_33 block
census: 6 xq4_153 glider
census: 4 xp2_7 blinker
census: 4 xs6_696 beehive
census: 1 xs5_253 boat
census: 1 xs6_356 ship
census: 1 xs7_2596 loaf
objects: 25
"""


@pytest.mark.parametrize("name, generation, population", [
    ("acorn", 5206, 633), ("diehard", 130, 0), ("lidka", 29055, 1625)])
def test_settling_advances_the_universe(tlife, name, generation, population):
    report = tlife.info(name, "-g", 100, "--settle")
    assert int(report["generation"]) == generation
    assert int(report["lifespan"]) == generation - 100
    assert int(report["population"]) == int(report["remaining"]) == population


def test_a_gun_does_not_settle(tlife):
    process = tlife("gosper-gun", "--settle", "--limit", 3000, "-o", "ash.rle", status=1)
    assert process.stdout == "lifespan: unknown\nsearched: 3000\n"
    assert "has not settled in 3000 generations" in process.stderr
    assert not (tlife.folder / "ash.rle").exists()


@pytest.mark.parametrize("question", ["--identify", "--settle"])
def test_an_explosion_ends_the_search_unless_a_limit_is_given(tlife, question):
    assert 1000 < int(tlife.report("spacefiller", question, status=None)["searched"]) < 2000
    assert tlife.report("spacefiller", question, "--limit", 2000, status=None)["searched"] == "2000"


def test_questions_leave_the_universe_as_it_was(tlife):
    tlife("gosper-gun", "-g", 7, "-o", "plain.rle")
    tlife("gosper-gun", "-g", 7, "--identify", "--census", "-o", "asked.rle")
    assert (tlife.folder / "asked.rle").read_text() == (tlife.folder / "plain.rle").read_text()


@pytest.mark.parametrize("generation", [1, 14, 29, 1000])
def test_a_gun_in_any_phase(tlife, generation):
    report = tlife.report("gosper-gun", "-g", generation, "--identify")
    assert report == {"kind": "gun", "period": "30"}


def test_two_guns_are_one_unless_their_streams_cross(tlife):
    (tlife.folder / "apart.lif").write_text("#I gosper-gun\n#I gosper-gun -100 -100 2\n")
    assert tlife.report("apart.lif", "--identify") == {"kind": "gun", "period": "30"}
    (tlife.folder / "cross.lif").write_text("#I gosper-gun\n#I gosper-gun 900 0 2 -1\n")
    assert tlife.report("cross.lif", "--identify", "--limit", 300)["kind"] == "unknown"


def test_a_census_of_a_gun_counts_its_gliders(tlife):
    assert census(tlife, "gosper-gun", "-g", 600) == [
        "census: 20 xq4_153 glider", "census: 2 xs4_33 block", "unidentified: 28"]


def test_a_pattern_too_wide_for_an_apgcode(tlife):
    text = "x = 0, y = 0\n2o1000000b2o$2o1000000b2o!\n"
    assert tlife.report("-", "--identify", input=text)["apgcode"] == "ov_s8"


def test_a_collection_whose_periods_have_no_small_multiple(tlife):
    names = ["twin-bees", "tumbler", "galaxy", "pentadecathlon", "relay"]
    script = "".join(f"#I {name} 0 {24 * row}\n" for row, name in enumerate(names))
    (tlife.folder / "stamps.lif").write_text(script)
    assert tlife.report("stamps.lif", "--settle", "--limit", 100)["lifespan"] == "0"


@needs_golly
@pytest.mark.parametrize("rule, symmetry", [
    ("B3/S23", "C1"), ("B3/S23", "D4"), ("B36/S23", "C1"), ("B3/S2-i34q", "C2")])
def test_soups_against_golly(tlife, rule, symmetry):
    """Golly's populations repeat from the lifespan on, and start to only just before it."""
    for seed in range(12):
        tlife("--random", "16x16", "--seed", seed, "--symmetry", symmetry, "-r", rule,
              "-o", "soup.rle")
        lifespan = int(tlife.report("soup.rle", "--settle")["lifespan"])
        output = subprocess.run(["bgolly", "-m", str(lifespan + 1000), "-i", "1", "soup.rle"],
                                cwd=tlife.folder, capture_output=True, text=True, check=True).stdout
        series = re.findall(r"^[\d,]+: ([\d,]+)$", output, re.MULTILINE)
        assert len(series) == lifespan + 1001

        def repeats_from(start):
            return any(series[start:-period] == series[start + period:] for period in range(1, 500))

        assert repeats_from(lifespan)
        assert not repeats_from(lifespan - 4)
        ash = census(tlife, "soup.rle", "-g", lifespan)
        assert not any(line.startswith("unidentified") for line in ash)
        assert census(tlife, "soup.rle", "-g", lifespan + 1000003) == ash
