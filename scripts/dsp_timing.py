"""Times a routed iCE40 design again, with the delays inside its DSP blocks put in.

nextpnr takes every port of an SB_MAC16 for a register's, so a path through a multiplier looks like
two short ones. This reads all other delays from the SDF file that nextpnr writes.
"""

import re
from collections import defaultdict
from graphlib import TopologicalSorter

# Picoseconds: the slowest figure of its kind in IceStorm's UP5K timing tables, rounded up. The
# tables have no path through both multiplier and adder to the output, so that is taken as the
# path through both to the accumulator, plus the whole of a path through the adder.
CLOCK_TO_OUTPUT = 2100
MULTIPLY_TO_OUTPUT = 9100
ADD_TO_OUTPUT = 5300
MULTIPLY_TO_REGISTER = 6600

# A half's OUTPUT_SELECT parameter.
SUM, REGISTERED_SUM = 0, 1

Pin = tuple[str, str]  # cell, port
Parameters = dict[str, int]


class Graph:
    """Paths start at clock pins, at time 0, and end at pins that have a setup time."""

    def __init__(self, sdf: str) -> None:
        self.into: dict[Pin, list[tuple[Pin, int]]] = defaultdict(list)
        self.setup: dict[Pin, int] = {}
        self.clocks: set[Pin] = set()
        cell = ""
        for line in sdf.splitlines():
            match re.sub(r"[()\\]|:[\d:]+", "", line).split():
                case ["INSTANCE", name]:
                    cell = name
                case ["INTERCONNECT", source, sink, delay, *_]:
                    self.into[self.pin(sink)].append((self.pin(source), int(delay)))
                case ["IOPATH", source, sink, delay, *_]:
                    self.into[cell, sink].append(((cell, source), int(delay)))
                    if source in ("CLK", "RCLK", "CLOCK"):
                        self.clocks.add((cell, source))
                case ["SETUPHOLD", _, port, _, _, setup, *_]:
                    self.setup[cell, port] = int(setup)

    @staticmethod
    def pin(path: str) -> Pin:
        cell, _, port = path.rpartition("/")
        return cell, port

    def open_dsp(self, cell: str, parameters: Parameters) -> None:
        """Replaces nextpnr's idea of a DSP. Every input bit may reach every output bit."""
        clock = (cell, "CLK")
        if clock not in self.clocks:
            raise LookupError(f"the SDF file has no DSP called {cell}")
        for port in "ABCD":
            if parameters[f"{port}_REG"]:
                self.into[cell, port].append((clock, CLOCK_TO_OUTPUT))
            else:
                self.into[cell, port] += [((cell, f"{port}_{bit}"), 0) for bit in range(16)]

        for half, first_bit in (("BOT", 0), ("TOP", 16)):
            select = parameters[f"{half}OUTPUT_SELECT"]
            if select == REGISTERED_SUM:
                self.setup |= {(cell, port): MULTIPLY_TO_REGISTER for port in "AB"}
                self.setup |= {(cell, port): ADD_TO_OUTPUT for port in "CD"}
                paths = [(clock, CLOCK_TO_OUTPUT)]
            elif select == SUM:
                paths = [((cell, port), MULTIPLY_TO_REGISTER + ADD_TO_OUTPUT) for port in "AB"]
                paths += [((cell, port), ADD_TO_OUTPUT) for port in "CD"]
            else:
                paths = [((cell, port), MULTIPLY_TO_OUTPUT) for port in "AB"]
            for bit in range(first_bit, first_bit + 16):
                self.into[cell, f"O_{bit}"] = paths

    def longest_path(self) -> int:
        sources = {pin: [source for source, _ in paths] for pin, paths in self.into.items()}
        arrival = dict.fromkeys(self.clocks, 0)
        for pin in TopologicalSorter(sources).static_order():
            times = [arrival[at] + delay for at, delay in self.into.get(pin, []) if at in arrival]
            if times and pin not in self.clocks:
                arrival[pin] = max(times)
        return max(arrival[pin] + setup for pin, setup in self.setup.items() if pin in arrival)


def fmax_mhz(sdf: str, dsps: dict[str, Parameters]) -> float:
    """`dsps` has the parameters of each SB_MAC16, by its name in the SDF file."""
    graph = Graph(sdf)
    for cell, parameters in dsps.items():
        graph.open_dsp(cell, parameters)
    return 1e6 / graph.longest_path()
