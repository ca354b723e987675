"""What the tests of the real binary share.

`make check` sets TLIFE to the binary, TLIFE_BUILD to the build folder, and TLIFE_CORPUS to a folder
of other people's patterns if there is one. Without them, the build is taken to be in build/.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("TLIFE_BUILD", SOURCE / "build")).resolve()
BINARY = Path(os.environ.get("TLIFE", BUILD / "tlife")).resolve()

PASSED_ON = ("PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS")


class Tlife:
    """Runs the binary in an empty folder, with a home of its own."""

    def __init__(self, folder, environment):
        self.binary = BINARY
        self.folder = folder
        self.environment = environment

    def __call__(self, *arguments, status=0, env=None, text=True, **options):
        """Returns the finished process, having checked its exit status unless that is None.

        `env` adds to the environment. Other options, such as `input`, are subprocess.run's.
        """
        defaults = dict(cwd=self.folder, timeout=120, stdout=subprocess.PIPE,
                        stderr=subprocess.PIPE, encoding="utf-8" if text else None)
        if "input" not in options:
            defaults["stdin"] = subprocess.DEVNULL
        process = subprocess.run([self.binary, *map(str, arguments)],
                                 env=self.environment | (env or {}), **(defaults | options))
        assert status is None or process.returncode == status, process.stderr
        return process

    def report(self, *arguments, **options):
        """The `key: value` lines that it prints, as a dict. The last of a repeated key wins."""
        lines = self(*arguments, **options).stdout.splitlines()
        return {key: value.strip() for key, value in (line.split(":", 1) for line in lines)}

    def info(self, *arguments, **options):
        return self.report("--info", *arguments, **options)


@pytest.fixture
def environment(tmp_path_factory):
    """Variables that keep the user's own files, locale and terminal out of a test."""
    home = tmp_path_factory.mktemp("home")
    return {name: os.environ[name] for name in PASSED_ON if name in os.environ} | {
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(home / "config"),
        "XDG_STATE_HOME": str(home / "state"),
        "LANG": "C.UTF-8",
    }


@pytest.fixture
def tlife(tmp_path, environment):
    """A Tlife that works in tmp_path."""
    return Tlife(tmp_path, environment)


@pytest.fixture(scope="session")
def source():
    return SOURCE


@pytest.fixture(scope="session")
def build():
    return BUILD


@pytest.fixture(scope="session")
def corpus():
    if not os.environ.get("TLIFE_CORPUS"):
        pytest.skip("TLIFE_CORPUS is not set")
    return Path(os.environ["TLIFE_CORPUS"]).resolve()


@pytest.fixture(scope="session")
def built_with():
    """built_with("HAVE_ZLIB") is whether config.h defines that, since a build may leave it out."""
    defined = re.findall(r"^#define (\w+)", (BUILD / "config.h").read_text(), re.MULTILINE)
    return set(defined).__contains__
