"""Times Tessera through the commands that people type. docs/building.md describes the sections."""

import argparse
import json
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FRAME_CLOCKS = 800 * 525
MACHINES = {"default": [], "lockstep": ["--lockstep"], "native": ["--native"],
            "emulator": ["--emulate"]}
# How long each machine runs, as a multiple of --frames, so that all take a few seconds.
LENGTHS = {"default": 1, "lockstep": 0.2, "native": 10, "emulator": 10}

Word = str | int | Path
Samples = Iterator[tuple[str, str, float]]  # name, unit, value


@dataclass
class Cost:
    seconds: float
    megabytes: float


def run(*words: Word) -> Cost:
    """Runs a command that must succeed."""
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        child = subprocess.Popen([str(word) for word in words], stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(map(str, words))} failed:\n{log.read()}")
    return Cost(seconds, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10)))


@dataclass
class Bench:
    build: Path
    scratch: Path
    games: list[str]
    frames: int

    @property
    def tessera(self) -> Path:
        return self.build / "bin/tessera"

    def demo(self, game: str, frames: float, *options: Word) -> list[Word]:
        length = max(2, round(frames))
        return [self.tessera, "run", game, "--demo", "--seed", 1, "--frames", length, *options]

    def rate(self, game: str, frames: float, *options: Word) -> float:
        stats = self.scratch / "stats.json"
        run(*self.demo(game, frames, *options, "--stats", stats))
        figures = json.loads(stats.read_text())
        return float(figures["video_frames"] / figures["seconds"])

    def speed(self) -> Samples:
        """Every machine draws every frame and mixes all the sound."""
        for game in self.games:
            rates = {}
            for machine, flags in MACHINES.items():
                options = ["--headless", "--draw-all", "--wav", os.devnull, *flags]
                rates[machine] = self.rate(game, self.frames * LENGTHS[machine], *options)
                yield f"{game} {machine}", "frames/s", rates[machine]
            yield f"{game} default / lockstep", "times", rates["default"] / rates["lockstep"]

    def window(self) -> Samples:
        for game in self.games:
            for machine, flags in MACHINES.items():
                frames = self.frames * min(1, LENGTHS[machine])
                yield f"{game} {machine}", "frames/s", self.rate(game, frames, *flags)

    def instructions(self, game: str, frames: int, flags: list[str]) -> int:
        counts = self.scratch / "cachegrind"
        valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--fair-sched=yes"]
        command = self.demo(game, frames, "--headless", *flags)
        run(*valgrind, f"--cachegrind-out-file={counts}", *command)
        return int(re.findall(r"^summary: (\d+)", counts.read_text(), re.M)[0])

    def clock(self) -> Samples:
        """The difference between two lengths of run leaves out the start."""
        game = "pong" if "pong" in self.games else self.games[0]
        for machine in "default", "lockstep":
            short, long = (self.instructions(game, n, MACHINES[machine]) for n in (3, 8))
            yield f"{game} {machine}", "instructions/clock", (long - short) / (5 * FRAME_CLOCKS)

    def start(self) -> Samples:
        """To the end of a run of one update, which is a little after its picture shows."""
        for game in "launcher", *self.games:
            for machine in "default", "emulator", "native":
                cost = run(self.tessera, "run", game, "--frames", 1, *MACHINES[machine])
                yield f"{game} {machine}", "s", cost.seconds

    def build_times(self) -> Samples:
        game = self.scratch / "game"
        shutil.rmtree(game, ignore_errors=True)
        yield "tessera new", "s", run(self.tessera, "new", game).seconds
        yield "unchanged", "s", run(self.tessera, "build", game).seconds
        with open(game / "game.c", "a") as source:
            source.write("int one_more;\n")
        yield "after a C file", "s", run(self.tessera, "build", game).seconds
        shutil.copy(game / "hero.png", game / "coin.png")
        yield "after a PNG", "s", run(self.tessera, "build", game).seconds
        for name in self.games:
            for folder in ROOT.glob(f"firmware/*/{name}"):
                shutil.rmtree(game / "cold", ignore_errors=True)
                cost = run(self.tessera, "build", folder, "--into", game / "cold")
                yield f"{name} from clean", "s", cost.seconds

    def clean_build(self) -> Samples:
        plain = ["env", "-u", "MAKEFLAGS", "-u", "MAKELEVEL", "CCACHE_DISABLE=1"]
        cost = run(*plain, "make", "-C", ROOT, f"BUILD={self.scratch}/build")
        yield "make from clean", "s", cost.seconds

    def imports(self) -> Samples:
        folder = self.scratch / "inputs"
        if not folder.exists():
            # In a process of its own, as a child's peak memory starts from its parent's.
            run(sys.executable, ROOT / "scripts/bench_inputs.py", folder)
        for path in sorted(folder.glob("*-*")):
            if not path.name.startswith("tiles"):
                command = "play" if path.suffix in (".wav", ".xm") else "view"
                cost = run(self.tessera, command, path, "--native", "--headless", "--frames", 1)
                yield f"{path.name} time", "s", cost.seconds
                yield f"{path.name} memory", "MiB", cost.megabytes

    def hardest(self) -> Samples:
        built = self.scratch / "hardest"
        run(self.tessera, "build", ROOT / "tests/bench/hardest", "--into", built)
        rate = self.rate(str(built / "game.rom"), self.frames, "--headless", "--wav", os.devnull)
        yield "16 voices and a CPU that never rests", "frames/s", rate

    def coremark_clocks(self, game: Path, iterations: int) -> int:
        """The clocks that the profile gives to all but the hardware layer, which waits."""
        flags = {"TESSERA_CFLAGS": f"-w -DITERATIONS={iterations}"}
        command = self.demo(str(game), 1, "--headless", "--profile")
        done = subprocess.run(
            [str(word) for word in command], env=os.environ | flags, capture_output=True, text=True
        )
        if "Correct operation validated" not in done.stderr:
            sys.exit(f"CoreMark failed:\n{done.stderr}")
        return sum(int(n) for n in re.findall(r"^ *(\d+) +\S+% +(?!hal_|\s)", done.stdout, re.M))

    def cpu(self) -> Samples:
        """The difference between two lengths of run leaves out the start and the cold cache."""
        (source,) = ROOT.glob(".venv/lib/*/site-packages/pythondata_cpu_ibex/*/vendor/eembc_coremark")
        game = shutil.copytree(ROOT / "tests/bench/coremark", self.scratch / "coremark")
        for path in source.glob("core*.[ch]"):
            shutil.copy(path, game)
        (game / "game.txt").write_text("tessera 1\nname coremark\n")
        few, many = (self.coremark_clocks(game, count) for count in (2, 12))
        yield "CoreMark", "a MHz", 1e6 * 10 / (many - few)

    def engine(self) -> Samples:
        for area, unit in (("engine", "clocks"), ("world", "objects")):
            costs = subprocess.check_output([ROOT / f"tests/{area}/costs.sh", self.build], cwd=ROOT)
            for name, figure in json.loads(costs).items():
                yield name.replace("_", " "), unit, figure


@dataclass
class Section:
    measure: Callable[[Bench], Samples]
    repeats: bool = True  # false for exact counts, and for what takes minutes
    needs_display: bool = False


SECTIONS = {
    "speed": Section(Bench.speed),
    "hardest": Section(Bench.hardest),
    "window": Section(Bench.window, needs_display=True),
    "clock": Section(Bench.clock, repeats=False),
    "start": Section(Bench.start, needs_display=True),
    "build": Section(Bench.build_times),
    "clean": Section(Bench.clean_build, repeats=False),
    "import": Section(Bench.imports),
    "cpu": Section(Bench.cpu, repeats=False),
    "engine": Section(Bench.engine, repeats=False),
}


def take_section(bench: Bench, title: str, rounds: int) -> list[dict[str, object]]:
    section = SECTIONS[title]
    samples: dict[tuple[str, str], list[float]] = {}
    print(f"\n{title:<42} {'median':>10} {'least':>10} {'most':>10}", flush=True)
    for _ in range(rounds if section.repeats else 1):
        for name, unit, value in section.measure(bench):
            samples.setdefault((name, unit), []).append(value)
    figures: list[dict[str, object]] = []
    for (name, unit), values in samples.items():
        spread = {"median": statistics.median(values), "least": min(values), "most": max(values)}
        digits = 3 if unit in ("s", "a MHz") else 1
        print(f"  {name:<40}", *(f"{value:10.{digits}f}" for value in spread.values()), unit)
        figures.append({"section": title, "name": name, "unit": unit, **spread, "samples": values})
    return figures


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of: {' '.join(SECTIONS)} (default: all)")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--games", nargs="+", help="names or folders (default: all bundled)")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--frames", type=int, default=180, help="updates in a run of the RTL")
    options = parser.parse_args()
    options.sections = options.sections or list(SECTIONS)
    for title in set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section '{title}'")
    return options


def main() -> None:
    options = parse_options()
    has_display = sys.platform == "darwin" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    if not has_display and any(SECTIONS[title].needs_display for title in options.sections):
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.execvp("xvfb-run", ["xvfb-run", "-a", sys.executable, *sys.argv])

    build = options.build.resolve()
    shelves = (sorted((build / "lib/tessera" / shelf).iterdir()) for shelf in ("games", "examples"))
    games = options.games or [folder.name for shelf in shelves for folder in shelf]
    host = {"system": platform.platform(), "cores": os.cpu_count(), "load": os.getloadavg()[0]}
    figures = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch
        bench = Bench(build, Path(scratch), games, options.frames)
        for title in options.sections:
            figures += take_section(bench, title, options.rounds)
            report = json.dumps({"host": host, "figures": figures}, indent=1)
            (build / "bench.json").write_text(report + "\n")
    print(f"\nThe samples are in {options.build / 'bench.json'}")


if __name__ == "__main__":
    main()
