#!/usr/bin/env python3
"""Measures which of the engine's functions most deserve RAM, and prints per-frame.txt.

Usage: per_frame.py TESSERA KIT TESTS

The list has three parts, with a line "-" between them. docs/memory.md says how the build uses them.

1. What runs in vblank, whose deadline is the tightest, and what runs for each object. In flash,
   such a function could share lines of the cache with a game's callback, and miss on every call.
2. What runs once in most frames. In flash, it misses once a frame at worst.
3. The other loops, and what runs in some frames. The functions of one loop are neighbours in the
   list, and so in flash, where they then cannot push each other out of the cache.

The loops are measured in the test games under TESTS, and the rest in the bundled games' demos.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

CLOCKS_A_BYTE = 0.4  # for code that runs once
MISS_CLOCKS = 175
DEMO_FRAMES, LOOP_FRAMES = (60, 360), (20, 36)  # from and to; the first ones load the game

# How often a function must run in a frame, to count as part of a loop, as run in most frames, and
# as run in some.
LOOP_RUNS, USUAL_RUNS, OCCASIONAL_RUNS = 3.0, 0.65, 0.1

# Each is a test game, and the buttons that pick one of its cases.
OBJECT_LOOPS = [("world", "x"), ("world", "a")]  # sliding, and hitting
OTHER_LOOPS = [
    ("world", "b+x"),  # slopes
    ("world", "up+x"),  # part tiles
    ("engine", "b+start"),  # changing cells
    ("engine", "a+b+start"),  # all that vblank allows
    ("engine", "a+start"),  # scrolling
    ("engine", "a+select+start"),  # streaming tiles and sprites
    ("engine", "a+b+select+start"),  # labels
]

Runs = dict[str, float]  # for each function, how many times its length runs in a frame


def objdump(kit: Path, option: str) -> str:
    prefix = (kit / "toolchain").read_text().split()[1]
    files = [kit / "console/engine.o", kit / "console/c-library.a"]
    return subprocess.check_output([f"{prefix}objdump", option, *files], text=True)


def function_sizes(kit: Path) -> dict[str, int]:
    rows = (line.split() for line in objdump(kit, "--section-headers").splitlines())
    return {
        row[1].removeprefix(".text."): int(row[2], 16)
        for row in rows
        if len(row) > 2 and row[1].startswith(".text.")
    }


def called_from(kit: Path, first: set[str], ever_run: set[str]) -> set[str]:
    """Those functions, and all that they lead to."""
    calls: dict[str, set[str]] = defaultdict(set)
    for records in objdump(kit, "--reloc").split("RELOCATION RECORDS FOR [.text.")[1:]:
        caller, rest = records.split("]", 1)
        calls[caller] |= set(re.findall(r"R_RISCV_CALL\w* +(\S+)", rest.split("\n\n")[0]))
    found = set(first)
    while more := {callee for name in found for callee in calls[name] & ever_run} - found:
        found |= more
    return found


def clocks(tessera: str, game: str, buttons: str | None, frames: int) -> dict[str, int]:
    """The clocks that each function takes without its misses, which depend on where it lies now."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "input").write_text(f"1 1 {buttons}\n")
        options = ["--headless", "--seed", "1", "--profile", "--save", f"{scratch}/save"]
        options += ["--input", f"{scratch}/input"] if buttons else ["--demo"]
        table = subprocess.check_output(
            [tessera, "run", game, "--frames", str(frames), *options], text=True
        )
    found: dict[str, int] = defaultdict(int)
    for row in (line.split() for line in table.splitlines()[1:]):
        if len(row) == 5:
            found[row[2]] += max(int(row[0]) - MISS_CLOCKS * int(row[3]), 0)
    return found


def most_first(runs: Runs, least: float) -> list[str]:
    names = (name for name in runs if runs[name] >= least)
    return sorted(names, key=lambda name: (-round(runs[name], 2), name))


def main() -> None:
    tessera, kit, tests = sys.argv[1], Path(sys.argv[2]), sys.argv[3]
    sizes = function_sizes(kit)

    def measure(game: str, buttons: str | None, frames: tuple[int, int]) -> Runs:
        before, after = (clocks(tessera, game, buttons, count) for count in frames)
        scale = (frames[1] - frames[0]) * CLOCKS_A_BYTE
        return {n: (after[n] - before[n]) / (scale * sizes[n]) for n in after.keys() & sizes.keys()}

    def measure_loops(cases: list[tuple[str, str]]) -> list[Runs]:
        return [measure(f"{tests}/{area}/game", buttons, LOOP_FRAMES) for area, buttons in cases]

    def in_loops(loops: list[Runs]) -> list[str]:
        return [name for runs in loops for name in most_first(runs, LOOP_RUNS)]

    objects, others = measure_loops(OBJECT_LOOPS), measure_loops(OTHER_LOOPS)
    demos = [measure(game.name, None, DEMO_FRAMES) for game in sorted((kit / "games").iterdir())]
    usual = {name: sum(min(runs.get(name, 0), 1) for runs in demos) / len(demos) for name in sizes}
    ever_run = {name for runs in objects + others + demos for name in runs if runs[name] > 0}
    in_vblank = called_from(kit, {name for name in ever_run if "commit" in name}, ever_run)

    # Objects are all moved and then all drawn, so the two loops need not be in the cache at once.
    drawing = called_from(kit, {"draw_all", "sprites_finish"}, ever_run)
    moving_first = sorted(in_loops(objects[:1]), key=lambda name: name in drawing)

    # Every label is formatted, so all of that code stays beside the labels' own.
    formatting = called_from(kit, {"vsnprintf"}, ever_run)

    parts = [
        [name for name in most_first(usual, 0) if name in in_vblank]
        + moving_first
        + in_loops(objects),
        most_first(usual, USUAL_RUNS)
        + [name for name in most_first(usual, OCCASIONAL_RUNS) if name in formatting],
        in_loops(others) + most_first(usual, OCCASIONAL_RUNS),
    ]
    listed: set[str] = set()
    texts = []
    for part in parts:
        texts.append("".join(f"{name}\n" for name in dict.fromkeys(part) if name not in listed))
        listed |= set(part)
    print("-\n".join(texts), end="")


main()
