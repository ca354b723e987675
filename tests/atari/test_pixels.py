"""The pixel display and the mouse."""

import collections

import pytest

from hatari import keys, look, mouse, settle, stop, wait
from test_player import GLIDER, at_origin, saved_cells, square_cells

SIZES = {"high": [(8, 8), (4, 4), (2, 2), (1, 1)], "low": [(8, 8), (4, 4), (2, 2), (1, 1)],
         "medium": [(8, 4), (4, 2), (2, 1), (1, 1)]}
ASIDE = keys("<Right>" * 17 + "<Up>" * 10)  # Takes the cursor's frame off a small pattern.


def field(snapshot):
    """The lit pixels of the field, from its corner."""
    line = snapshot.mode.height // 25
    return {(x, y - line): colour for (x, y), colour in snapshot.pixels().items()
            if line <= y < 23 * line}


def drawn(cells, width, height):
    """A large cell leaves a gap to its right and below."""
    return {(x * width + across, y * height + down) for x, y in cells
            for across in range(width - (width > 2)) for down in range(height - (height > 2))}


@pytest.mark.parametrize("rung", range(4))
@pytest.mark.parametrize("resolution", SIZES)
def test_each_size_of_cell_shows_the_generation_that_the_host_has(st, tlife, resolution, rung):
    soup = "--random 14x9 --seed 5"
    tlife(*soup.split(), "-g", 4, "-o", "host.rle")
    steps = settle + keys("[" * rung) + ASIDE + settle + (keys("n") + settle) * 4 + stop
    pixels = field(st(f"{soup} --glyphs pixels", steps, resolution=resolution).last)
    width, height = SIZES[resolution][rung]
    cells = saved_cells(tlife, "host.rle")
    lit = {pixel for pixel, colour in pixels.items() if colour == 1}
    cursor_left = max(x for x, _ in pixels) - width - 6
    assert at_origin({(x, y) for x, y in lit if x < cursor_left}) == \
        drawn(at_origin(cells), width, height)


@pytest.mark.parametrize("rung", range(4))
@pytest.mark.parametrize("resolution", SIZES)
def test_a_run_flipped_in_assembly_equals_one_drawn_in_c(st, resolution, rung):
    steps = settle + keys("[" * rung + "<Enter>") + wait(0.6) + keys("<Enter>") + look
    run = st("--random 38x22 --seed 3 --glyphs pixels --speed max --step 1",
             steps + keys("\x0c") + stop, resolution=resolution)
    flipped, redrawn = run.snapshots
    assert int(flipped.console.lines[24].split()[1]) > 1
    assert len(field(flipped)) > 100 and field(flipped) == field(redrawn)


@pytest.mark.parametrize("resolution", SIZES)
def test_the_mouse_sets_and_clears_cells(st, tlife, resolution):
    height = SIZES[resolution][0][1]
    steps = (settle + keys("m") + settle + mouse(84, 80) + mouse(84, 80, 1) + mouse(116, 80, 1) +
             mouse(116, 80) + mouse(100, 80, 2) + mouse(100, 80) + mouse(300, 30) + look)
    run = st("", steps + keys("w\x15OUT.RLE<Enter>") + stop, resolution=resolution)
    assert at_origin(saved_cells(tlife, "OUT.RLE")) == {(0, 0), (1, 0), (3, 0), (4, 0)}
    pixels = run.snapshots[0].pixels()
    row = [pixels.get((x, 80 + height // 2), 0) for x in range(76, 132, 8)]
    assert row == [0, 1, 1, 0, 1, 1, 0]
    assert (300, 30) in pixels and (300, 30) not in st("--glyphs pixels", stop).last.pixels()


def test_the_console_ignores_the_mouse(st):
    run = st("", settle + mouse(84, 80, 1) + mouse(84, 80) + stop)
    assert "pop 0" in run.last.console.text and not run.last.pixels()


def test_age_has_its_colours_and_a_dying_cell_shrinks(st):
    steps = settle + ASIDE + settle + keys("n") + stop
    aged = field(st("GLIDER --GLYPHS PIXELS --AGE", steps, resolution="low").last)
    assert sorted(collections.Counter(aged.values()).values())[-2:] == [2 * 49, 3 * 49]
    plain, faded = (field(st(f"GLIDER --GLYPHS PIXELS {option}", steps).last)
                    for option in ("", "--FADE"))
    assert len(faded) - len(plain) == 2 * 9


def test_an_unknown_screen_stays_with_the_console(st):
    run = st("GLIDER --GLYPHS PIXELS", look + keys("m") + stop, resolution="unknown")
    assert "Pixels need" in run.snapshots[0].console.text
    assert at_origin(square_cells(run.last.console)) == GLIDER and not any(run.last.memory)
