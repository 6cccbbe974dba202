"""Finds the single faults that one small edit can put into Verilog, and draws some of them by lot.

A fault's lot is a hash of the seed, its line and the edit. So a change to the RTL draws again only
the faults of the lines that it touches.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Edit = tuple[int, int, str]  # the text from here to there becomes this

# What is no logic: an edit to it would change nothing, or would not compile.
NOT_LOGIC = [
    r"//[^\n]*|/\*.*?\*/|\(\* .*?\*\)",
    r"`ifdef .*?`endif",  # for simulation only
    r"if \([^\n]*`TVID_SIM_GATE[^\n]*|`TVID_SIM_GATE\(([^()]|\([^()]*\))*\)",  # likewise
    r"`(include|default_nettype|ifndef|endif)[^\n]*",
    r"\bmodule\b.*?\n\);",
    r"#\(.*?\)\)",  # an instance's parameters
    r"\bfor \([^\n]*",
    r"\bwire\s+(\[[^]]*\]\s*)?unused\w*\s*=[^;]*",
    r"\[[^][?]*(?<!\+):[^][]*\]",  # a range
]
SWAPS = {
    "+": "-", "-": "+", "*": "+", "<<": ">>", ">>": "<<",
    "==": "!=", "!=": "==", "<": "<=", "<=": "<", ">": ">=", ">=": ">",
    "&&": "||", "||": "&&", "&": "|", "|": "&", "^": "|", "!": "", "~": "",
}  # fmt: skip
NUMBER = r"(\d+)'(s?)([bdh])([0-9a-f_]+)"
ANY_VALUE = r"\d+'bx"  # no value in its place is a fault
TOKEN = r"\+:|@\(\*\)|[<>=!]=|&&|\|\||<<|>>|\S"


@dataclass(frozen=True, order=True)
class Mutant:
    lot: str
    path: Path
    line: int
    change: str
    text: str  # the whole file, with the fault in it

    @property
    def name(self) -> str:
        return f"{self.lot} {self.path.name}: {self.change}"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def logic_of(text: str) -> str:
    """Blanks out all else, and leaves the logic in its place."""
    for pattern in NOT_LOGIC:
        text = re.sub(pattern, lambda found: re.sub(r"\S", " ", found[0]), text, flags=re.DOTALL)
    return text


def end_of_expression(logic: str, start: int) -> int:
    depth = 0
    for at in range(start, len(logic)):
        depth += (logic[at] in "([{") - (logic[at] in ")]}")
        if depth < 0 or depth == 0 and logic[at] in ",;":
            return at
    return len(logic)


def spoiled_value(text: str, logic: str, start: int) -> Iterator[Edit]:
    """The expression that starts here is stuck at 0, or has its lowest bit inverted."""
    end = end_of_expression(logic, start)
    value = text[start:end]
    if not re.fullmatch(f"{NUMBER}|{ANY_VALUE}", value):
        if value != "0":
            yield start, end, "0"
        yield start, end, f"({value}) ^ 1"


def edits(text: str, seed: int) -> Iterator[Edit]:
    logic = logic_of(text)
    depth, assigned = 0, False
    for token in re.finditer(TOKEN, logic):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth == 0 and token[0] in ",;":
            assigned = False
        elif depth == 0 and token[0] in ("=", "<=") and not assigned:
            assigned = True
            yield from spoiled_value(text, logic, token.end() + 1)
        elif token[0] in SWAPS:
            yield *token.span(), SWAPS[token[0]]
    for port in re.finditer(r"\.(i_\w+|rst)\(", logic):
        yield from spoiled_value(text, logic, port.end())
    for condition in re.finditer(r"\bif \(", logic):
        for stuck in ("1'b0", "1'b1"):
            yield condition.end(), end_of_expression(logic, condition.end()), stuck
    for index in re.finditer(r"(?<=\[)\d+(?=\])", logic):
        yield *index.span(), str(abs(int(index[0]) - 1))
    for number in re.finditer(NUMBER, logic):
        width, signed, base, digits = number.groups()
        bit = int(digest(seed, line_around(text, number.start())), 16) % int(width)
        flipped = int(digits, {"b": 2, "d": 10, "h": 16}[base]) ^ 1 << bit
        yield *number.span(), f"{width}'{signed}{base}{flipped:{base.replace('h', 'x')}}"


def line_around(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : text.index("\n", at)]
    return " ".join(line.partition("//")[0].split())


def mutants_of(path: Path, seed: int) -> list[Mutant]:
    text = path.read_text()
    found: dict[str, Mutant] = {}
    for start, end, new in edits(text, seed):
        change = line_around(f"{text[:start]}«{' '.join(text[start:end].split())} → "
                             f"{' '.join(new.split())}»{text[end:]}", start)  # fmt: skip
        lot = digest(seed, path.name, change)
        while lot in found:  # the same line twice in a file
            lot = digest(lot)
        line = text.count("\n", 0, start) + 1
        found[lot] = Mutant(lot, path, line, change, text[:start] + new + text[end:])
    return sorted(found.values())


def draw(paths: list[Path], count: int, seed: int) -> list[Mutant]:
    """Each file's share is in proportion to the faults that it can have."""
    files = [mutants_of(path, seed) for path in paths]
    queue = sorted(((n + 0.5) / len(all_), one) for all_ in files for n, one in enumerate(all_))
    return sorted(mutant for _, mutant in queue[:count])
