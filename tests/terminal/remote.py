"""A private ssh server. It runs as ssh's ProxyCommand, so nothing listens on a socket."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

THROTTLE = Path(__file__).with_name("throttle.py")


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.sshd = shutil.which("sshd", path=os.environ["PATH"] + ":/usr/sbin:/usr/local/sbin")
        for name in ("host", "user"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name],
                           check=True)
        (folder / "known").write_text("private " + (folder / "host.pub").read_text())
        (folder / "config").write_text(
            f'HostKey "{folder}/host"\nAuthorizedKeysFile "{folder}/user.pub"\n'
            "StrictModes no\nPasswordAuthentication no\nPermitUserRC no\n")
        # sshd run by root wants this empty folder, which Debian makes only when it starts its own.
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)

    def command(self, remote, environment, cwd, bits=1e9, round_trip=0.0):
        """The ssh command that runs `remote` there. The link is throttled from `signal_link` on."""
        link = [sys.executable, "-B", THROTTLE, bits, round_trip, self.sshd, "-i",
                "-f", self.folder / "config", "-E", self.folder / "log"]
        proxy = f"echo $$ >{shlex.quote(str(self.folder / 'link'))}; exec {join(link)}"
        options = dict(ProxyCommand=join(["sh", "-c", proxy]), BatchMode="yes", LogLevel="error",
                       IdentitiesOnly="yes", IdentityAgent="none", GlobalKnownHostsFile="none",
                       UserKnownHostsFile=self.folder / "known")
        variables = [f"{name}={value}" for name, value in environment.items()]
        return ["ssh", "-t", "-F", "none", "-i", self.folder / "user",
                *(f"-o{name}={value}" for name, value in options.items()), "private",
                f"cd {shlex.quote(str(cwd))} && exec env {join([*variables, *remote])}"]

    def signal_link(self, number):
        os.kill(int((self.folder / "link").read_text()), number)


def join(words):
    return shlex.join(map(str, words))
