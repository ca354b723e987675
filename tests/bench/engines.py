"""Times tlife beside Golly's bgolly, in one interleaved run, and checks that they agree.

It prints the tables of docs/performance.md.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

QUICK, HASH = "QuickLife", "HashLife"
BOTH = ("tiles", "hashlife")
AVX2 = "auto with AVX2"


@dataclass(frozen=True)
class Workload:
    name: str
    source: str  # A file among Golly's patterns, or the options that make a soup.
    generations: int
    aim: float  # The least speed-up that tlife should reach; 0 for none.
    avx2_aim: float
    peers: tuple[str, ...]  # Golly's algorithms, less any that would take many times as long.
    engines: tuple[str, ...]  # Likewise tlife's, to hold the automatic choice against.

    @property
    def is_soup(self) -> bool:
        return self.source.startswith("--")

    @property
    def is_bounded(self) -> bool:
        return "--edges" in self.source


WORKLOADS = [
    Workload("soup 2048x2048", "--random 2048x2048", 2048, 5, 2.5, (QUICK,), BOTH),
    Workload("Day & Night soup", "--random 1024x1024 -r B3678/S34678", 4096, 4, 2, (QUICK,), BOTH),
    Workload("B357/S238 soup", "--random 1024x1024 -r B357/S238", 2048, 2, 1, (QUICK,), BOTH),
    Workload("B3/S2-i34q soup", "--random 1024x1024 -r B3/S2-i34q", 2048, 1, 1, (QUICK,), BOTH),
    Workload("B2-a/S12 soup", "--random 256x256 -r B2-a/S12", 2**16, 1, 1, (QUICK, HASH), BOTH),
    Workload("torus 1024x1024", "--random 1024x1024 --edges torus:1024x1024", 1000, 50, 25,
             (QUICK,), ("tiles",)),
    Workload("torus 1009x997", "--random 1009x997 --edges torus:1009x997", 1000, 25, 12.5,
             (QUICK,), ("tiles",)),
    Workload("Lidka", "Life/Methuselahs/lidka-predecessor.rle", 2**16, 3, 3, (QUICK, HASH), BOTH),
    Workload("puffer train", "Life/Puffers/puffer-train.rle", 2**15, 6, 6, (QUICK, HASH), BOTH),
    Workload("breeder", "Life/Breeders/breeder.lif", 2**13, 0, 0, (HASH,), BOTH),
    Workload("Turing machine", "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2**20, 3, 3,
             (HASH,), ("hashlife",)),
    Workload("metapixel galaxy", "HashLife/metapixel-galaxy.mc.gz", 2**20, 3, 3,
             (HASH,), ("hashlife",)),
    Workload("metacatacryst", "HashLife/metacatacryst.mc", 2**28, 2, 2, (HASH,), ("hashlife",)),
    Workload("load 51 MB of RLE", "--random 8192x8192", 0, 5, 5, (QUICK,), ()),
]

# For these, a number of generations that is no power of two is timed beside one that is.
ODD_RUNS = {"breeder": "Life/Breeders/breeder.lif", "metacatacryst": "HashLife/metacatacryst.mc"}


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str


Results = dict[str, Run]


def run(command: list[str]) -> Run:
    """Takes the CPU time of the whole process. GNU time reports its peak memory, since that of a
    direct child would start from this interpreter's."""
    with tempfile.NamedTemporaryFile("r") as peak:
        wrapped = ["time", "--format=%M", f"--output={peak.name}", *command]
        with subprocess.Popen(wrapped, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              text=True) as process:
            assert process.stdout is not None
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"failed: {' '.join(command)}")
        return Run(usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024, output)


def race(commands: dict[str, list[str]], rounds: int) -> Results:
    """Runs the commands in turn, again and again, and returns the fastest run of each."""
    runs = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: min((each[name] for each in runs), key=lambda one: one.seconds)
            for name in commands}


def golly_command(workload: Workload, algorithm: str, file: Path, quiet: bool) -> list[str]:
    """On a bounded grid bgolly takes single steps, and counting cells at each would slow it."""
    count = str(workload.generations)
    pace = ["-q", "-q"] if quiet else [] if workload.is_bounded else ["-i", count]
    return ["bgolly", "-a", algorithm, "-M", "8000", "-m", count, *pace, str(file)]


def population(output: str) -> int:
    """Reads it from what either program prints."""
    found = re.findall(r"^(?:population|[\d,]+): ([\d,]+)$", output, re.MULTILINE)
    return int(found[-1].replace(",", ""))


def processor() -> tuple[str, list[str]]:
    """Its name, and which of the vector extensions it has."""
    listing = Path("/proc/cpuinfo")
    text = listing.read_text() if listing.exists() else ""
    model = re.search(r"^model name\s*: (.*)$", text, re.MULTILINE)
    vectors = {"avx2": "AVX2", "avx512f": "AVX-512"}
    return (model[1] if model else platform.machine(),
            [name for flag, name in vectors.items() if flag in text.split()])


def measure(workload: Workload, file: Path, tlife: str, rounds: int) -> Results:
    commands = {peer: golly_command(workload, peer, file, workload.is_bounded)
                for peer in workload.peers}
    commands["auto"] = [tlife, "--info", "-g", str(workload.generations), str(file)]
    if "AVX2" in processor()[1]:
        commands[AVX2] = ["env", "TLIFE_KERNEL=avx2", *commands["auto"]]
    for engine in workload.engines:
        commands[engine] = [*commands["auto"], "--engine", engine]
    results = race(commands, rounds)
    outputs = {name: one.output for name, one in results.items()}
    if workload.is_bounded:
        outputs[QUICK] = run(golly_command(workload, QUICK, file, quiet=False)).output
    populations = {name: population(output) for name, output in outputs.items()}
    if len(set(populations.values())) != 1:
        sys.exit(f"{workload.name}: the populations differ: {populations}")
    return results


def print_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(heads, *rows)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    print()
    for first, *rest in heads, rule, *rows:
        print("|", " | ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]), "|")


def fastest(names: Sequence[str], results: Results) -> str:
    return min(names, key=lambda name: results[name].seconds)


def speed_up(golly: Run, ours: Run | None, aim: float) -> str:
    if ours is None:
        return ""
    ratio = golly.seconds / ours.seconds
    return f"{ratio:.1f}x" + (" (short)" if ratio < aim else "")


def speed_row(workload: Workload, results: Results) -> list[str]:
    peer = fastest(workload.peers, results)
    golly, auto = results[peer], results["auto"]
    aim = workload.aim if "AVX-512" in processor()[1] else workload.avx2_aim
    return [workload.name, f"{workload.generations:,}", f"{population(auto.output):,}",
            f"{peer[0]} {golly.seconds:.3f}", f"{auto.seconds:.3f}", f"{aim:g}x" if aim else "",
            speed_up(golly, auto, aim), speed_up(golly, results.get(AVX2), workload.avx2_aim)]


def engine_row(workload: Workload, results: Results) -> list[str]:
    auto = results["auto"]
    forced = [f"{results[name].seconds:.3f}" if name in results else "" for name in BOTH]
    ratio = ""
    if workload.engines:
        ratio = f"{auto.seconds / results[fastest(workload.engines, results)].seconds:.2f}"
    golly = results[fastest(workload.peers, results)]
    return [workload.name, *forced, ratio, f"{golly.megabytes:.0f}", f"{auto.megabytes:.0f}"]


def odd_row(name: str, file: Path, tlife: str, rounds: int) -> list[str]:
    results = race({count: [tlife, "--info", "-g", count, str(file)] for count in ("2^30", "1e9")},
                   rounds)
    return [name, *(f"{one.seconds:.3f}" for one in results.values())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tlife", help="the program to time")
    parser.add_argument("only", nargs="?", default="", help="a regular expression for workloads")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--patterns", type=Path, default=Path("/usr/share/golly/Patterns"),
                        help="Golly's folder of patterns")
    options = parser.parse_intermixed_args()
    if not (shutil.which("bgolly") and shutil.which("time") and options.patterns.is_dir()):
        sys.exit("the benchmark needs bgolly, its patterns and GNU time (Debian: golly, time)")

    measured = {}
    with tempfile.TemporaryDirectory() as folder:
        for workload in WORKLOADS:
            if re.search(options.only, workload.name):
                print(f"timing {workload.name}", file=sys.stderr)
                file = options.patterns / workload.source
                if workload.is_soup:
                    file = Path(folder) / "soup.rle"
                    run([options.tlife, *workload.source.split(), "--seed", "1", "-o", str(file)])
                measured[workload] = measure(workload, file, options.tlife, options.rounds)

    model, vectors = processor()
    print(f"\n{', '.join([model, *vectors])}; CPU seconds, best of {options.rounds}.")
    print_table(["Workload", "Generations", "Population", "bgolly", "tlife", "Aim", "Speed-up",
                 "With AVX2"], [speed_row(*each) for each in measured.items()])
    print_table(["Workload", *BOTH, "auto / best", "bgolly MB", "tlife MB"],
                [engine_row(*each) for each in measured.items()])
    print_table(["Workload", "-g 2^30", "-g 1e9"],
                [odd_row(name, options.patterns / file, options.tlife, options.rounds)
                 for name, file in ODD_RUNS.items() if re.search(options.only, name)])


if __name__ == "__main__":
    main()
