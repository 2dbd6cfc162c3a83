"""Records an installed game through a private PulseAudio."""

import time
from collections.abc import Callable

from common.workshop import need
from proving.installed_game import Game, expect
from tests.audio.pulse import PulseServer, wait_until


def _expect_soon(condition: Callable[[], object], claim: str, seconds: float) -> None:
    began = time.monotonic()
    try:
        wait_until(condition, claim, seconds)
    except TimeoutError:
        expect(False, claim)
    expect(True, f"{claim}, in {time.monotonic() - began:.1f} s")


def check_sound(game: Game) -> None:
    need({"pulseaudio": "pulseaudio", "parec": "pulseaudio-utils"})
    with PulseServer() as server:
        with game.given(PULSE_SERVER=server.environment["PULSE_SERVER"]).started():
            with server.record() as recording:
                _expect_soon(recording.has_sound, "the game is heard", 30)
            server.stop()
            server.start()
            with server.record() as recording:
                _expect_soon(recording.has_sound, "sound returns after the server restarts", 5)
        _expect_soon(lambda: not server.streams(), "the sound ends when the game is killed", 5)
