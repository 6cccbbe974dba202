"""Puts single faults into the RTL, one at a time, to see whether the tests notice.

`make mutate` runs this. A fault that no test catches is a *survivor*. The run fails if a survivor
is not explained as an edit that changes nothing, if an explanation is for no survivor, or if there
are too many survivors even so. The score counts every survivor as not caught.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mutants import Mutant, draw

SEED, COUNT = 2027, 120
LEAST_CAUGHT, LEAST_BUILT = 0.95, 0.95
SURVIVORS = Path("tests/rtl/survivors.txt")
CPU_SECONDS = 40  # for one test program; past this it has hung

# By the start of a file's path: the test programs that can see it, the likeliest first.
TESTS = {
    ("rtl/video/",): "video smallest spriteless system audio pipeline",
    ("rtl/audio/",): "audio system console pipeline",
    ("rtl/soc/tsoc.v",): "pipeline",
    ("rtl/soc/tsoc_flash", "rtl/soc/tsoc_io", "rtl/soc/tsoc_s", "rtl/soc/tsoc_timer"):
        "system console audio pipeline",
    ("rtl/cpu/", "rtl/soc/"): "random system console pipeline",
}  # fmt: skip
SURVIVED, NO_BUILD = "SURVIVED", "no build"


@dataclass
class Variant:
    """A copy of the RTL, from which mk/variants.mk builds test programs."""

    folder: Path
    sources: list[Path]
    mutant: Mutant | None = None

    def __post_init__(self) -> None:
        (self.folder / "rtl").mkdir(parents=True)
        for path in self.sources:
            shutil.copy(path, self.folder / "rtl")
        if self.mutant:
            (self.folder / "rtl" / self.mutant.path.name).write_text(self.mutant.text)

    def succeeds(self, *command: str | Path) -> bool:
        with (self.folder / "log").open("a") as log:
            stop_early = os.environ | {"CMOCKA_TEST_ABORT": "1"}
            return subprocess.run(command, stdout=log, stderr=log, env=stop_early).returncode == 0

    def builds(self, test: str) -> bool:
        changed = [f"CHANGED={self.mutant.path}"] if self.mutant else []
        program = self.folder / f"test_{test}"
        return self.succeeds("make", "-j1", f"VARIANT={self.folder}", *changed, program)

    def passes(self, test: str) -> bool:
        limited = f'ulimit -c 0; ulimit -t {CPU_SECONDS}; exec "$0"'
        return self.succeeds("sh", "-c", limited, self.folder / f"test_{test}")


def verdict(variant: Variant, path: Path) -> str:
    """The test that catches the variant's fault, or SURVIVED or NO_BUILD."""
    for test in next(TESTS[starts] for starts in TESTS if str(path).startswith(starts)).split():
        if not variant.builds(test):
            return NO_BUILD
        if not variant.passes(test):
            return test
    return SURVIVED


def check_controls(variant: Variant, tests: set[str]) -> None:
    """A failure counts only if the same program, built the same way, passes with no fault."""
    for test in sorted(tests):
        if not (variant.builds(test) and variant.passes(test)):
            sys.exit(f"test_{test} fails with no fault: see {variant.folder}/log")
        print(f"control    test_{test} passes with no fault", flush=True)


def try_all(mutants: list[Mutant], folder: Path, sources: list[Path], jobs: int) -> list[str]:
    def try_one(mutant: Mutant) -> str:
        variant = Variant(folder / mutant.lot, sources, mutant)
        result = verdict(variant, mutant.path)
        print(f"{result:10} {mutant.name}", flush=True)
        if result != NO_BUILD:
            shutil.rmtree(variant.folder)
        return result

    shutil.rmtree(folder, ignore_errors=True)
    with ThreadPoolExecutor(jobs) as pool:
        results = list(pool.map(try_one, mutants))
    check_controls(Variant(folder / "control", sources), set(results) - {SURVIVED, NO_BUILD})
    return results


def explained() -> set[str]:
    """Each paragraph but the first is a survivor's name, and below it the reason."""
    paragraphs = [text.strip().splitlines() for text in SURVIVORS.read_text().split("\n\n")[1:]]
    return {lines[0] for lines in paragraphs if len(lines) > 1}


def print_scores(mutants: list[Mutant], survivors: list[Mutant]) -> None:
    drawn, missed = (Counter(str(m.path.parent) for m in some) for some in (mutants, survivors))
    drawn["all"], missed["all"] = len(mutants), len(survivors)
    for folder in sorted(drawn, reverse=True):
        caught = drawn[folder] - missed[folder]
        print(f"{folder:10} {caught:3} of {drawn[folder]:3} caught  {caught / drawn[folder]:6.1%}")
    used = os.times()
    print(f"{(used.children_user + used.children_system) / len(mutants):.1f} s of CPU a fault")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to build")
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--count", type=int, default=COUNT)
    parser.add_argument("--first", type=int, metavar="N", help="try only so many of those drawn")
    parser.add_argument("--only", nargs="+", metavar="LOT", help="try only these")
    parser.add_argument("--under", default="", metavar="PATH", help="try only those in this folder")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="faults to try at once")
    options = parser.parse_args()

    written = [path for path in options.sources if not path.name.endswith("_registers.vh")]
    drawn = draw(written, options.count, options.seed)
    chosen = [m for m in drawn if not options.only or m.lot in options.only]
    chosen = [m for m in chosen if str(m.path).startswith(options.under)][: options.first]
    if not chosen:
        sys.exit("no such fault was drawn")

    results = dict(zip(chosen, try_all(chosen, options.folder, options.sources, options.jobs)))
    # An edit that is not valid Verilog is no fault, and is left out of the score.
    mutants = [mutant for mutant in chosen if results[mutant] != NO_BUILD]
    survivors = [mutant for mutant in chosen if results[mutant] == SURVIVED]
    if len(mutants) < LEAST_BUILT * len(chosen):
        sys.exit(f"too many of the faults do not build: see the logs in {options.folder}")
    print_scores(mutants, survivors)

    known = explained()
    problems = [
        f"{m.path}:{m.line}: add a test, or explain in {SURVIVORS}: {m.name}"
        for m in survivors
        if m.name not in known
    ]
    if chosen == drawn and (options.seed, options.count) == (SEED, COUNT):
        stale = known - {mutant.name for mutant in survivors}
        problems += [f"{SURVIVORS}: this is no survivor: {name}" for name in sorted(stale)]
        if 1 - len(survivors) / len(mutants) < LEAST_CAUGHT:
            problems.append(f"fewer than {LEAST_CAUGHT:.0%} were caught")
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
