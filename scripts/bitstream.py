"""Places and routes a board's netlist, trying seeds until timing is met, and packs the bitstream.

`make bitstream` and `make seeds` run this on FOLDER/netlist.json.
"""

import argparse
import json
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import boards
import dsp_timing
from boards import Build

SEEDS = range(1, 6)

Report = dict[str, Any]


@dataclass(frozen=True)
class Family:
    """What differs between nextpnr's architectures."""

    options: str
    pins: str  # the extension of the pin file, and the option that names it
    write_layout: str  # the option that names the routed design's file
    pack_options: str
    logic_cell: str
    block_ram: str


ICE40 = Family(
    options="",
    pins="pcf",
    write_layout="--asc",
    pack_options="",
    logic_cell="ICESTORM_LC",
    block_ram="ICESTORM_RAM",
)
ECP5 = Family(
    options="--speed 6",
    pins="lpf",
    write_layout="--textcfg",
    pack_options="--compress",
    logic_cell="TRELLIS_COMB",
    block_ram="DP16KD",
)
FAMILIES = {"ice40": ICE40, "ecp5": ECP5}


def run(command: str, arguments: list[str], log: Path) -> None:
    try:
        with log.open("w") as output:
            done = subprocess.run(
                shlex.split(command) + arguments, stdout=output, stderr=output, check=False
            )
    except FileNotFoundError:
        sys.exit(f"{command} is not installed")
    if done.returncode != 0:
        errors = [line for line in log.read_text().splitlines() if "ERROR" in line]
        sys.exit("\n".join([*errors, f"{command} failed; its output is in {log}"]))


def summarise(board: Build, raw: Report) -> Report:
    """Turns nextpnr's report into ours. A clock that it took for slower than it is stops us."""
    clocks = sorted(raw["fmax"].values(), key=lambda clock: clock["constraint"])
    if abs(clocks[0]["constraint"] - board.clock_mhz) > 0.02:
        sys.exit(f"nextpnr timed a clock at {clocks[0]['constraint']} MHz, not {board.clock_mhz}")
    family = FAMILIES[board.family]
    cells = raw["utilization"][family.logic_cell]
    rams = raw["utilization"][family.block_ram]
    report = {
        "logic_cells": cells["used"],
        "logic_cells_available": cells["available"],
        "block_rams": rams["used"],
        "block_rams_available": rams["available"],
        "clock_mhz": board.clock_mhz,
        "fmax_mhz": round(clocks[0]["achieved"], 2),
    }
    if len(clocks) > 1:
        report["serial_clock_mhz"] = round(clocks[-1]["constraint"], 2)
        report["serial_fmax_mhz"] = round(clocks[-1]["achieved"], 2)
    report["meets_timing"] = all(clock["achieved"] >= clock["constraint"] for clock in clocks)
    return report


def read_dsps(folder: Path) -> dict[str, dsp_timing.Parameters]:
    """Returns the netlist's iCE40 DSPs, by nextpnr's names for them."""
    dsps = {}
    for module in json.loads((folder / "netlist.json").read_text())["modules"].values():
        for name, cell in module["cells"].items():
            if cell["type"] != "SB_MAC16":
                continue
            if any("x" in cell["connections"][port] for port in "ABCD"):
                sys.exit(f"Yosys lost an operand of {name}; mark the register before it `keep`")
            dsps[f"{name}_DSP"] = {key: int(bits, 2) for key, bits in cell["parameters"].items()}
    return dsps


def place(board: Build, folder: Path, nextpnr: str, seed: int) -> Report:
    family = FAMILIES[board.family]
    arguments = [f"--{board.fpga}", "--package", board.package, *family.options.split()]
    arguments += [f"--{family.pins}", str(board.folder / f"pins.{family.pins}")]
    arguments += ["--json", str(folder / "netlist.json"), "--seed", str(seed)]
    arguments += [family.write_layout, str(folder / "layout.txt")]
    arguments += ["--report", str(folder / "nextpnr.json"), "--timing-allow-fail"]
    if family is ICE40:
        arguments += ["--sdf", str(folder / "delays.sdf")]
    dsps = read_dsps(folder)
    started = time.monotonic()
    run(nextpnr, arguments, folder / f"nextpnr-{seed}.log")
    raw = json.loads((folder / "nextpnr.json").read_text())
    if family is ICE40:
        (clock,) = raw["fmax"].values()
        fmax = dsp_timing.fmax_mhz((folder / "delays.sdf").read_text(), dsps)
        clock["achieved"] = min(clock["achieved"], fmax)
    report = summarise(board, raw)
    report |= {"seed": seed, "seconds": round(time.monotonic() - started)}
    verdict = "meets timing" if report["meets_timing"] else "FAILS timing"
    print(
        f"  seed {seed}: {report['logic_cells']} cells, {report['fmax_mhz']} MHz, "
        f"{report['seconds']} s, {verdict}",
        flush=True,
    )
    return report


def pack(board: Build, folder: Path, packer: str, bitstream: Path) -> int:
    options = FAMILIES[board.family].pack_options.split()
    run(packer, [*options, str(folder / "layout.txt"), str(bitstream)], folder / "pack.log")
    size, room = bitstream.stat().st_size, board.directory - board.bootloader
    if size > room:
        bitstream.unlink()
        sys.exit(f"{bitstream}: {size} bytes would overwrite the games; {room} fit")
    return size


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--nextpnr", required=True)
    parser.add_argument("--pack", required=True)
    parser.add_argument("--pmod2", default="buttons")
    parser.add_argument("--every-seed", action="store_true", help="measure; write no bitstream")
    options = parser.parse_args()
    board = boards.find(options.board, options.pmod2)
    folder: Path = options.folder

    if options.every_seed:
        reports = [place(board, folder, options.nextpnr, seed) for seed in SEEDS]
        write_json(folder / "seeds.json", reports)
        passed = sum(report["meets_timing"] for report in reports)
        print(f"{options.board}: {passed} of {len(SEEDS)} seeds meet timing")
        sys.exit(0 if passed >= len(SEEDS) - 1 else 1)

    bitstream = folder / f"tessera.{board.extension}"
    bitstream.unlink(missing_ok=True)
    (folder / "report.json").unlink(missing_ok=True)
    for seed in SEEDS:
        report = place(board, folder, options.nextpnr, seed)
        if report["meets_timing"]:
            report["bitstream_bytes"] = pack(board, folder, options.pack, bitstream)
            build = {"board": board.name}
            if board.gamepad is not None:
                build["pmod2"] = options.pmod2
            write_json(folder / "report.json", build | report)
            return
    sys.exit(f"{options.board}: no seed meets timing; the critical paths are in {folder}/*.log")


if __name__ == "__main__":
    main()
