#!/usr/bin/env python3
"""Prints the engine's functions that run in every frame, those that most deserve RAM first.

Usage: per_frame.py TESSERA KIT LOADS

A function in flash costs a miss for each line of it that runs, so what RAM saves for each byte is
the share of the function that runs in a frame. That is estimated from the profiles of the bundled
games' demos, and of the engine's test game in LOADS, which streams more art than they do.

What runs in vblank comes first, as its deadline is the tightest: that is the functions
with "commit" in their names, and what they call. Next is what runs for each object. Those after the
line "-" deserve RAM less than a larger cache does.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

SKIPPED_FRAMES, FRAMES = 60, 300  # the first ones load the game
CLOCKS_A_BYTE = 0.4  # for code that runs once
URGENT_SHARE, LEAST_SHARE = 0.65, 0.1
MISS_CLOCKS = 175

# The buttons that pick loads of tests/engine/loads.c: solids, hits, cells, everything, vast, fighters
# and new_labels. What they run again and again gets LOAD_SHARE.
HARD_LOADS = "a+b b+select b+start a+b+start select+start a+select+start a+b+select+start".split()
LOAD_FRAMES, LOAD_SHARE = 24, 0.6

# These run for each object. In flash, one that shared lines of the cache with another, or with a
# game's callback, would miss hundreds of times a frame. Those that take turns are neighbours.
PER_OBJECT = """
    update_all ts_sprite_show ts_sprite_draw images_find sprites_finish solids_among maps_main
    slide_object call_bump any_in_plane bits_now ts_object_on_screen collide_objects file_group
    hit_add time_of time_of_meeting contact_of
""".split()

# So do these, near shaped tiles. Listed side by side, they lie together and fit the least cache.
NEAR_SHAPES = """
    slide_walks slide_by is_shaped_ahead any_step slopes_step solids_scan fetch_word is_slope
    drop_below ledge_above changes_likely
""".split()

# And these run for each cell that changes or scrolls in. Those with the most callers come first.
PER_CELL = """
    screen_queue ts_video_write layers_note_write put screen_read tiles_find tiles_count_in
    tiles_count_out acquire palettes_count_cell rings_replace rings_use names_look maps_on
    layer_checked cells_set ts_cell_set ts_cell_fill take_in read_run art_read_cells art_look
    window_shares_ring
    rings_enter load_tile vram_find_tile vram_take vram_spare room_for_tile animations_prepare
    next_stale tiles_in_use tiles_is_stale
""".split()


def objdump(kit: Path, option: str) -> str:
    prefix = (kit / "toolchain").read_text().split()[1]
    files = [kit / "console/engine.o", kit / "console/c-library.a"]
    return subprocess.check_output([f"{prefix}objdump", option, *files], text=True)


def function_sizes(kit: Path) -> dict[str, int]:
    table = objdump(kit, "--section-headers")
    rows = (line.split() for line in table.splitlines())
    return {
        row[1].removeprefix(".text."): int(row[2], 16)
        for row in rows
        if len(row) > 2 and row[1].startswith(".text.")
    }


def run_in_vblank(kit: Path, ever_run: set[str]) -> set[str]:
    calls: dict[str, set[str]] = defaultdict(set)
    for records in objdump(kit, "--reloc").split("RELOCATION RECORDS FOR [.text.")[1:]:
        caller, rest = records.split("]", 1)
        calls[caller] |= set(re.findall(r"R_RISCV_CALL\w* +(\S+)", rest.split("\n\n")[0]))
    found = {name for name in ever_run if "commit" in name}
    while more := {callee for name in found for callee in calls[name] & ever_run} - found:
        found |= more
    return found


def clocks(tessera: str, game: str, frames: int, buttons: str = "") -> dict[str, int]:
    """The clocks that each function takes by itself: a miss would count it too highly."""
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


def main() -> None:
    tessera, kit = sys.argv[1], Path(sys.argv[2])
    sizes = function_sizes(kit)
    games = sorted(folder.name for folder in (kit / "games").iterdir())
    share: dict[str, float] = defaultdict(float)
    for game in games:
        before = clocks(tessera, game, SKIPPED_FRAMES)
        after = clocks(tessera, game, SKIPPED_FRAMES + FRAMES)
        for name in after.keys() & sizes.keys():
            each_frame = (after[name] - before[name]) / FRAMES
            share[name] += min(each_frame / (sizes[name] * CLOCKS_A_BYTE), 1) / len(games)
    for buttons in HARD_LOADS:
        before = clocks(tessera, sys.argv[3], 2, buttons)
        after = clocks(tessera, sys.argv[3], 2 + LOAD_FRAMES, buttons)
        for name in after.keys() & sizes.keys():
            runs = (after[name] - before[name]) / LOAD_FRAMES / (sizes[name] * CLOCKS_A_BYTE)
            share[name] = max(share[name], LOAD_SHARE * min(runs / 4, 1))
    in_vblank = run_in_vblank(kit, {name for name in share if share[name] > 0})
    if lost := set(PER_OBJECT + NEAR_SHAPES + PER_CELL) - sizes.keys():
        sys.exit(f"the engine no longer has these functions: {lost}")
    ranked = sorted(share, key=lambda name: (-round(share[name], 2), name))
    ranked = [name for name in ranked if name not in PER_OBJECT + NEAR_SHAPES]
    urgent = [name for name in ranked if name in in_vblank] + PER_OBJECT
    urgent += [name for name in ranked if name not in urgent and share[name] >= URGENT_SHARE]
    others = [name for name in ranked if name not in urgent and share[name] >= LEAST_SHARE]
    per_cell = [name for name in PER_CELL if name not in urgent]
    others = [name for name in others if name not in per_cell]
    print(*urgent, "-", *per_cell, *others, *NEAR_SHAPES, sep="\n")


main()
