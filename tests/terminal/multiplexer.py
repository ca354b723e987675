"""A private tmux server, as a terminal to play on."""

import subprocess
import tempfile
import time

from emulator import Watched


class Tmux(Watched):
    def __init__(self, environment, cwd):
        self.folder = tempfile.TemporaryDirectory()  # The path of a socket has to be short.
        self.command = ["tmux", "-u", "-f", "/dev/null", "-S", self.folder.name + "/socket"]
        self.options = dict(env=environment | {"SHELL": "/bin/sh"}, cwd=cwd, capture_output=True,
                            encoding="utf-8")

    def __call__(self, *arguments):
        return subprocess.run([*self.command, *map(str, arguments)], check=True,
                              **self.options).stdout

    def start(self, *command, size=(80, 24)):
        self("new-session", "-d", "-x", size[0], "-y", size[1], "env", *command)
        return self

    def press(self, *keys):
        self("send-keys", *keys)

    @property
    def lines(self):
        return self("capture-pane", "-p").splitlines()

    def pump(self, seconds=0.02):
        time.sleep(seconds)

    def close(self):
        subprocess.run([*self.command, "kill-server"], **self.options)
        self.folder.cleanup()
