"""Tests the pages of `make web` in real Chromium and Firefox. `make soak-browsers` runs it."""

import argparse
import base64
import http.server
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import bidi

ENTER, RIGHT = "\ue006", "\ue014"
BROWSERS = {"chromium": bidi.chromium, "firefox": bidi.firefox}
PHONE = (390, 844, 3)


@dataclass
class Tests:
    """A test returns what it measured, if anything."""

    build: Path
    scratch: Path
    browser: bidi.Browser
    pictures: Path | None

    def tessera(self, *words: str | int | Path) -> None:
        subprocess.run([str(word) for word in (self.build / "bin/tessera", *words)], check=True)

    def rom(self, folder: str) -> Path:
        return self.build / "lib/tessera" / folder / "game.rom"

    def open(self, page: str, query: str = "", fresh: bool = True) -> None:
        self.browser.go(f"{(self.build / 'web' / f'{page}.html').as_uri()}?{query}")
        if fresh and self.browser.js("[localStorage.length, localStorage.clear()][0]"):
            self.open(page, query)

    def step(self, frames: int) -> int:
        """Returns the picture's checksum."""
        return int(self.browser.js(f"spy.step({frames}).then(spy.sum)"))

    def press(self, key: str, frames: int = 2) -> None:
        self.browser.key(key, True)
        self.step(frames)
        self.browser.key(key, False)

    def photograph(self, name: str) -> None:
        if self.pictures:
            shot = self.browser.call("browsingContext.captureScreenshot", context=self.browser.tab)
            (self.pictures / f"{name}.png").write_bytes(base64.b64decode(shot["data"]))

    def exported(self) -> bytes:
        self.browser.click("#open-menu")
        self.browser.click("#export")
        return base64.b64decode(self.browser.js("spy.download"))

    def when_true(self, expression: str) -> str:
        return str(self.browser.js(f"spy.until(() => {expression}).then(() => {expression})"))

    def text(self, element: str) -> str:
        return self.when_true(f"document.getElementById('{element}').textContent")

    def first_picture_ms(self) -> float:
        return float(self.when_true("spy.firstPictureAt"))

    # ---- For each game

    def shows_the_picture_of_the_rtl(self, game: str) -> str:
        picture = self.scratch / f"{game}.png"
        if not picture.exists():
            self.tessera(
                "run",
                game,
                "--headless",
                "--demo",
                "--seed",
                5,
                "--frames",
                300,
                "--screenshot",
                picture,
            )
        self.open(game, "demo&seed=5&frames=300")
        self.browser.js("spy.until(() => document.title === 'done')")
        png = base64.b64encode(picture.read_bytes()).decode()
        assert self.browser.js(f"spy.differences('{png}')") == 0
        return f"{300_000 / self.browser.js('spy.shownAt'):.0f} updates a second, loading included"

    def answers_keys_and_touches_alike(self, game: str) -> None:
        self.browser.resize(*PHONE)
        self.open(game, "stepped&seed=1")
        idle = self.step(40 + 2 + 60 + 200)

        self.open(game, "stepped&seed=1")
        self.step(40)
        self.press(ENTER)
        self.step(60)
        self.press(RIGHT, 200)
        keyed = self.step(0)

        self.open(game, "stepped&seed=1")
        self.step(40)
        self.browser.click("canvas", "touch")
        self.browser.click("[data-button=start]", "touch")
        self.step(2 + 60)
        self.browser.point("touch", "[data-button=cross]", True, x=0.9)
        touched = self.step(200)
        self.photograph(f"{game}-phone")
        self.browser.point("touch", "", False)
        assert idle != keyed == touched

    def starts_and_makes_sound(self, game: str) -> str:
        self.open(game)
        first = self.first_picture_ms()
        self.browser.click("canvas")
        self.browser.js("spy.until(spy.hears)")
        return f"first picture after {first:.0f} ms"

    def keeps_a_save_across_a_reload(self, game: str) -> None:
        self.open(game, "stepped&seed=1")
        play, name = "playUntilSaved", game
        if game == "adventure":  # it saves in a named slot
            play, name = "saveFromMenu", "journey 1"
        self.browser.js(f"spy.{play}()")
        saves = self.exported()
        assert name.encode() in saves, "the game saved nothing"
        self.open(game, "stepped&seed=1", fresh=False)
        self.step(10)
        assert self.exported() == saves

    # ---- Once

    def the_site_takes_a_rom_and_its_saves(self) -> str:
        rom, saves = self.rom("examples/saves"), self.scratch / "garden.saves"
        (self.scratch / "plant").write_text("3 1 a\n")
        saves.unlink(missing_ok=True)
        self.tessera(
            "run",
            rom,
            "--emulate",
            "--headless",
            "--frames",
            9,
            "--save",
            saves,
            "--input",
            self.scratch / "plant",
            "--screenshot",
            self.scratch / "garden.png",
        )
        garden = base64.b64encode((self.scratch / "garden.png").read_bytes()).decode()
        shows_garden = f"spy.step(40).then(() => spy.differences('{garden}'))"

        self.open("index")
        first = self.first_picture_ms()
        self.open("index", "stepped")
        self.step(200)
        self.photograph("site")
        self.browser.choose_file("#rom-file", saves)
        assert self.text("notice") == "garden.saves is not a Tessera ROM."
        self.drop(rom)
        assert self.browser.js(shows_garden) > 0
        self.browser.choose_file("#import-file", saves)
        self.browser.js("spy.until(() => localStorage.length)")
        assert self.browser.js(shows_garden) == 0
        self.open("index", "stepped", fresh=False)
        self.drop(rom)
        assert self.browser.js(shows_garden) == 0
        return f"first picture after {first:.0f} ms"

    def drop(self, rom: Path) -> None:
        self.step(1)
        self.browser.js(f"""(async () => {{
            const dataTransfer = new DataTransfer();
            const text = atob('{base64.b64encode(rom.read_bytes()).decode()}');
            const bytes = Uint8Array.from(text, letter => letter.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], 'a.rom'));
            dispatchEvent(Object.assign(new Event('drop'), {{dataTransfer}}));
            await new Promise(resume => setTimeout(resume, 500));
        }})()""")

    def scales_by_whole_numbers_and_fills_the_screen(self) -> None:
        self.open("pong", "stepped")
        self.step(60)
        width = "document.querySelector('canvas').getBoundingClientRect().width * devicePixelRatio"
        for window, dots in (
            ((640, 480, 1), 640),
            ((1400, 1000, 1), 1280),
            ((1200, 700, 1.5), 1280),
            (PHONE, 1170),
            ((844, 390, 3), 1560),
        ):
            self.browser.resize(*window)
            self.browser.js(f"spy.until(() => Math.abs({width} - {dots}) < 0.1)")
        self.browser.click("canvas", "touch")
        self.photograph("landscape")
        self.browser.click("#full")
        self.browser.js("spy.until(() => document.fullscreenElement)")
        self.browser.js("document.exitFullscreen()")

    def answers_two_controllers(self) -> None:
        pictures = []
        for pressed in ("[[], []]", "[[9], []]", "[[], [9]]"):
            self.open("pong", "stepped&seed=1")
            self.step(40)
            self.browser.js(
                f"""navigator.getGamepads = () => {pressed}.map(down => ({{axes: [0, 0],
                buttons: Array.from({{length: 17}},
                                    (_, i) => ({{pressed: down.includes(i)}}))}}))"""
            )
            pictures.append(self.step(60))
        assert pictures[0] not in pictures[1:]

    def shows_a_crash_and_a_title_as_text(self) -> None:
        game, title = self.scratch / "crash", "<img src=x onerror=alert(1)>"
        game.mkdir(exist_ok=True)
        (game / "game.txt").write_text(f'tessera 1\nname crash\ntitle "{title}"\n')
        (game / "game.c").write_text(
            '#include "assets.h"\nstatic void update(void) { ts_library_get(99); }\n'
            "const ts_game ts_this_game = {.update = update, .bare = true};\n"
        )
        self.tessera("build", game, "--quiet", "--web", game / "crash.html")
        self.browser.go((game / "crash.html").as_uri())
        assert "there is no game 99" in self.text("problem")
        self.photograph("crash")
        assert self.browser.js("[document.title, document.images.length]") == [title, 0]
        self.browser.click("#open-menu")
        self.photograph("menu")

    def plays_in_another_sites_frame_and_asks_for_nothing(self) -> str:
        """The frame has no origin, and so no storage either."""
        asked = []
        page = (self.build / "web/pong.html").read_bytes()
        outer = (
            b'<link rel="icon" href="data:,"><body style="margin: 0">'
            b'<iframe sandbox="allow-scripts" src="game" width="640" height="480"></iframe>'
        )

        class Host(http.server.BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                asked.append(self.path)
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page if self.path == "/game" else outer)

            def log_message(self, format: str, *args: object) -> None:
                pass

        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            self.browser.go(f"http://127.0.0.1:{server.server_port}/")
            tree = self.browser.call("browsingContext.getTree", root=self.browser.tab)
            inside = partial(self.browser.js, frame=tree["contexts"][0]["children"][0]["context"])
            inside("spy.until(() => spy.firstPictureAt)")
            self.browser.click("iframe")
            inside("spy.until(spy.hears)")
            frames = inside("""(async (before = spy.soundFrames) => {
                await new Promise(resume => setTimeout(resume, 3000));
                return spy.soundFrames - before;
            })()""")
            assert "not keeping saves" in inside("document.getElementById('notice').textContent")
            server.shutdown()
        assert asked == ["/", "/game"]
        return f"{frames / 3:.1f} frames a second"

    def all(self, games: list[str]) -> dict[str, Callable[[], str | None]]:
        for_each: list[Callable[[str], str | None]] = [
            self.shows_the_picture_of_the_rtl,
            self.answers_keys_and_touches_alike,
            self.starts_and_makes_sound,
            self.keeps_a_save_across_a_reload,
        ]
        once: list[Callable[[], str | None]] = [
            self.the_site_takes_a_rom_and_its_saves,
            self.answers_two_controllers,
            self.shows_a_crash_and_a_title_as_text,
            self.plays_in_another_sites_frame_and_asks_for_nothing,
            self.scales_by_whole_numbers_and_fills_the_screen,
        ]
        return {
            **{
                f"{game} {test.__name__}": partial(test, game)
                for game in games
                for test in for_each
            },
            **{f"page {test.__name__}": test for test in once},
        }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--browser", choices=BROWSERS, action="append")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots to look at")
    parser.add_argument("words", nargs="*", help="run only the tests whose names hold one of these")
    options = parser.parse_args()
    build = options.build.resolve()
    games = sorted(rom.parent.name for rom in build.glob("lib/tessera/games/*/game.rom"))
    spy = (Path(__file__).parent / "spy.js").read_text()
    results = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, bidi.sound_device(
        Path(scratch)
    ):
        for name in options.browser or BROWSERS:
            home = Path(scratch, name)
            home.mkdir()
            with BROWSERS[name](home) as browser:
                browser.call("script.addPreloadScript", functionDeclaration=spy)
                for title, test in (
                    Tests(build, Path(scratch), browser, options.pictures).all(games).items()
                ):
                    if options.words and not any(word in title for word in options.words):
                        continue
                    try:
                        browser.resize(800, 600)
                        passed, remark = True, test()
                    except (AssertionError, RuntimeError) as error:
                        passed, remark = False, repr(error)
                    print(
                        "ok" if passed else "not ok",
                        "-",
                        name,
                        title,
                        f"# {remark}" if remark else "",
                        flush=True,
                    )
                    results.append(passed)
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
