"""A private X screen, on which a proof uses the mouse as a player would."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

from common.product import NAME, PACKAGING, ROOT, WORK
from common.workshop import PYTHON, need, output
from proving.installed_game import Game, expect

_PROBE = PACKAGING / "proving/screen_probe.py"
_PICTURES = WORK / "screenshots"


class Desktop:
    def __init__(self, display: str) -> None:
        self.display = display
        self._here = ("env", f"DISPLAY={display}", "QT_QPA_PLATFORM=xcb")

    def xdotool(self, *words: object) -> str:
        return output(*self._here, "timeout", 120, "xdotool", *words)

    def window(self, title: str) -> str:
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[-1]

    def click(self, window: str, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", window, x, y, "sleep", 0.2, "click", 1)

    def photograph(self, name: str) -> None:
        _PICTURES.mkdir(exist_ok=True)
        output(*self._here, PYTHON, _PROBE, "picture", picture := _PICTURES / f"{name}.png")
        print(f"look at: {picture.relative_to(ROOT)}", flush=True)

    def play_a_round(self, game: Game, console: Game, picture: str) -> None:
        """`console` reads the journal that `game` writes."""
        places = json.loads(output(*self._here, PYTHON, _PROBE, "places"))
        with game.given(DISPLAY=self.display).started("--size", "1280x800", "--language", "en"):
            window = self.window(f"^{NAME}$")
            # The shoe is random, so this tries every step until a round is on record.
            for name in [*places] * 4:
                time.sleep(4 if name in ("no", "stand") else 1)
                if name != "spot" and console.rounds():
                    break
                self.click(window, *places[name])
            time.sleep(2)
            self.photograph(picture)
        expect(console.rounds(), "a round played by mouse is in the journal")


@contextmanager
def private_desktop() -> Iterator[Desktop]:
    need({"Xvfb": "xvfb", "xdotool": "xdotool"})
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield Desktop(f":{int(server.stdout.readline())}")
        finally:
            server.terminate()
