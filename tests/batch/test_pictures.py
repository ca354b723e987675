"""PNG and GIF as netpbm reads them back, and pictures as text."""

import re
import shutil
import subprocess

import pytest

READERS = {"png": ["pngtopnm"], "gif": ["giftopnm", "--image=all"]}
LIBRARIES = {"png": "HAVE_LIBPNG", "gif": "HAVE_GIFLIB"}


@pytest.fixture
def draw(tlife, built_with):
    """draw(kind, arguments...) gives the images as lists of rows of (red, green, blue)."""

    def images(kind, *arguments):
        if not built_with(LIBRARIES[kind]) or not shutil.which(READERS[kind][0]):
            pytest.skip(f"no {kind} here")
        tlife(*arguments, "-o", f"picture.{kind}")
        data = subprocess.run([*READERS[kind], f"picture.{kind}"], cwd=tlife.folder,
                              capture_output=True, check=True).stdout
        deep = subprocess.run(["pamdepth", "255"], input=data, capture_output=True, check=True)
        return list(split_images(deep.stdout))

    return images


def split_images(data):
    while data:
        head = re.match(rb"P([56])\s(\d+)\s(\d+)\s255\s", data)
        assert head
        grey, width, height = head[1] == b"5", int(head[2]), int(head[3])
        end = head.end() + (1 if grey else 3) * width * height
        body = data[head.end():end]
        pixels = list(zip(body, body, body) if grey else zip(body[0::3], body[1::3], body[2::3]))
        yield [pixels[y * width:(y + 1) * width] for y in range(height)]
        data = data[end:]


def dots(image, scale):
    """The dark squares, each of which must be dark all over."""
    dark = {(x, y) for y, row in enumerate(image) for x, pixel in enumerate(row) if pixel[1] < 128}
    squares = {(x // scale, y // scale) for x, y in dark}
    assert len(dark) == len(squares) * scale * scale
    return squares


def cells(tlife, *arguments):
    lines = tlife(*arguments, "-f", "life106", "-o", "-").stdout.splitlines()
    return {tuple(map(int, line.split())) for line in lines if not line.startswith("#")}


def corner(points):
    return min(x for x, _ in points), min(y for _, y in points)


def placed(points, origin=None, margin=1):
    left, top = origin or corner(points)
    return {(x - left + margin, y - top + margin) for x, y in points}


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize("scale", [1, 3, 7])
def test_the_same_cells_come_back(tlife, draw, kind, scale):
    soup = ("--random", "70x45", "--seed", scale)
    (image,) = draw(kind, *soup, "--scale", scale, "--frames", 1)
    assert (len(image[0]), len(image)) == (72 * scale, 47 * scale)
    assert dots(image, scale) == placed(cells(tlife, *soup))


@pytest.mark.parametrize("kind", READERS)
def test_a_squashed_dot_is_dark_if_any_of_its_cells_lives(tlife, draw, kind):
    (image,) = draw(kind, "acorn", "-g", 1500, "--squash", 3, "--scale", 1, "--frames", 1)
    live = placed(cells(tlife, "acorn", "-g", 1500), margin=0)
    assert dots(image, 1) == {(x // 3 + 1, y // 3 + 1) for x, y in live}


@pytest.mark.parametrize("kind", READERS)
def test_frames_are_a_step_apart_in_one_view(tlife, draw, kind):
    images = draw(kind, "r-pentomino", "--frames", 4, "--step", 25, "--scale", 2)
    if kind == "png":
        height = len(images[0]) // 4
        images = [images[0][frame * height:(frame + 1) * height] for frame in range(4)]
    frames = [cells(tlife, "r-pentomino", "-g", 25 * frame) for frame in range(4)]
    origin = corner(set().union(*frames))
    assert [dots(image, 2) for image in images] == [placed(live, origin) for live in frames]


@pytest.mark.parametrize("arguments, count", [
    (["block"], 1), (["pulsar"], 3), (["glider"], 4), (["loafer"], 7), (["acorn"], 100),
    (["pentadecathlon", "--step", 3], 5), (["pentadecathlon", "--step", 2], 15),
    (["pentadecathlon", "--limit", 14], 100), (["glider", "--edges", "torus:7x7"], 4)])
def test_a_gif_is_one_cycle_by_default(tlife, draw, arguments, count):
    assert len(draw("gif", *arguments, "--scale", 1)) == count
    assert b"NETSCAPE2.0\x03\x01\x00\x00" in (tlife.folder / "picture.gif").read_bytes()


def test_the_view_keeps_up_with_a_spaceship(tlife, draw):
    """It moves 8 cells in 16 generations, so the frame after the last would be the first."""
    frames = [dots(image, 1) for image in draw("gif", "coe-ship", "--scale", 1)]
    seen = [{(x - time // 2, y) for x, y in cells(tlife, "coe-ship", "-g", time)}
            for time in range(17)]
    origin = corner(set().union(*seen))
    assert frames + frames[:1] == [placed(live, origin) for live in seen]


@pytest.mark.parametrize("arguments, delay", [
    ([], 10), (["--speed", 4], 25), (["--speed", 4, "--step", 2], 50), (["--speed", 1000], 2)])
def test_speed_sets_the_delay(tlife, draw, arguments, delay):
    draw("gif", "block", *arguments)
    assert b"\x21\xf9\x04\x04%c\x00" % delay in (tlife.folder / "picture.gif").read_bytes()


@pytest.mark.parametrize("kind", READERS)
def test_one_colour_brings_the_other(draw, kind):
    (image,) = draw(kind, "block", "--scale", 1, "--background", "black")
    assert (image[0][0], image[1][1]) == ((0, 0, 0), (255, 255, 255))


@pytest.mark.parametrize("kind", READERS)
def test_an_empty_universe_is_a_blank_picture(draw, kind):
    (image,) = draw(kind, "diehard", "-g", 200, "--scale", 1)
    assert dots(image, 1) == set()


@pytest.mark.parametrize("kind", READERS)
def test_a_full_disk_or_a_missing_library_is_named(tlife, built_with, kind):
    error = tlife("gosper-gun", "-f", kind, "-o", "/dev/full", status=1).stderr
    assert ("No space left" if built_with(LIBRARIES[kind]) else "built without") in error


@pytest.mark.parametrize("kind", ["png", "gif", "text"])
def test_a_refusal_gives_the_least_squash_that_fits(tlife, built_with, kind):
    if kind != "text" and not built_with(LIBRARIES[kind]):
        pytest.skip(f"no {kind} here")
    (tlife.folder / "far.rle").write_text("x = 0, y = 0\n2o1000000000b2o$2o1000000000b2o!\n")
    (tlife.folder / "old").write_text("kept")
    arguments = ("far.rle", "-f", kind, "-o", "old")
    squash = int(re.findall(r"--squash (\d+) would fit", tlife(*arguments, status=1).stderr)[0])
    tlife(*arguments, "--squash", squash - 1, status=1)
    assert (tlife.folder / "old").read_text() == "kept"
    tlife(*arguments, "--squash", squash)


@pytest.mark.parametrize("arguments, language, text", [
    ([], "C.UTF-8", " ▀▄\n▀▀▀\n"),
    ([], "C", "  []\n    []\n[][][]\n"),
    (["--glyphs", "block"], "C.UTF-8", "  ██\n    ██\n██████\n"),
    (["--glyphs", "braille"], "C.UTF-8", "⠬⠆\n"),
    (["--scale", 2], "C.UTF-8", "  ██\n    ██\n██████\n"),
    (["--squash", 2], "C.UTF-8", "██\n"),
    (["--frames", 2, "--step", 4], "C.UTF-8", " ▀▄\n▀▀▀\n\n  ▄\n ▄▄█\n"),
])
def test_text(tlife, arguments, language, text):
    assert tlife("glider", "-f", "text", "-o", "-", *arguments,
                 env={"LANG": language}).stdout == text
