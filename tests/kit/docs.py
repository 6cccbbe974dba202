"""Checks of the manual. Usage: docs.py snippets | links | tutorial GAME_FOLDER"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(\w*) ?([^\n]*)\n(.*?)^```$", re.M | re.S)
ASSET_TYPES = {"map": "map", "picture": "map", "tiles": "tileset", "sprite": "sheet",
               "font": "font", "sound": "sound", "music": "sound"}


def compile_c(source):
    kit = Path(os.environ["KIT"])
    settings = dict(line.split(":", 1) for line in (kit / "toolchain").read_text().splitlines())
    command = [settings["riscv"].strip() + "gcc", *settings["console-compile"].split(), "-Werror",
               "-Wno-unused", "-Wno-unused-parameter", "-fsyntax-only", f"-I{kit}/include",
               f"-I{kit}/console", "-xc", "-"]
    return subprocess.run(command, input=source, text=True, capture_output=True).stderr


def snippets():
    """A block of C must compile as a file or as a function's body. Assets are declared for it, and
    so is whatever stands in a comment just before it: <!-- given: int x, y; -->"""
    count = 0
    for page in PAGES:
        text = page.read_text()
        for block in (block for block in BLOCK.finditer(text) if block[1] == "c"):
            count += 1
            before = text[: block.start()]
            given = re.search(r"<!-- given:((?:(?!-->).)*)-->\s*\Z", before, re.S)
            assets = set(re.findall(rf"&(({'|'.join(ASSET_TYPES)})_\w+)", block[3]))
            head = '#include "tessera.h"\n' + (given[1] if given else "") + "\n"
            head += "".join(f"extern const ts_{ASSET_TYPES[kind]} {name};\n" for name, kind in assets)
            line = before.count("\n") + 2
            code = f'\n#line {line} "{page}"\n' + block[3].replace('#include "assets.h"', "")
            as_file = compile_c(head + code)
            as_body = as_file and compile_c(f"{head}void snippet(void) {{{code}}}\n")
            if as_body:
                yield min(as_file, as_body, key=len)
    if not count:
        yield "no C was found"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links():
    for page in PAGES:
        prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', prose):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page.relative_to(ROOT)}: {link} leads nowhere"


def tutorial(game):
    """Makes the tutorial's edits to a new game, which must build at the end of each section."""
    shutil.copy(ROOT / "docs/tutorial/title.png", game)
    for section in (ROOT / "docs/tutorial.md").read_text().split("\n## "):
        edits = [block for block in BLOCK.finditer(section) if block[1] == "diff"]
        for edit in edits:
            lines = edit[3].splitlines(keepends=True)
            old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
            file = Path(game, edit[2])
            if file.read_text().count(old) != 1:
                yield f"{edit[2]} does not have this exactly once:\n{old}"
            file.write_text(file.read_text().replace(old, new))
        if edits and subprocess.run([os.environ["TESSERA"], "build", game, "--quiet"]).returncode:
            yield f"the game does not build after '{section.splitlines()[0]}'"


if __name__ == "__main__":
    check = {"snippets": snippets, "links": links, "tutorial": tutorial}[sys.argv[1]]
    sys.exit("\n".join(check(*sys.argv[2:])) or None)
