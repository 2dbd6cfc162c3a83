"""The game's side of the sound. A process of its own plays it, so no fault reaches the table."""

import os
import time
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.levels import Levels
from blackjack_mania.sound.lines import Line

if TYPE_CHECKING:
    from blackjack_mania.sound.supervisor import Supervisor

__all__ = ["SILENT_VARIABLE", "Levels", "Speaker", "missing_sounds"]

# With this environment variable set, no sound process is started. It suits a suite of tests.
SILENT_VARIABLE = "BLACKJACK_MANIA_SILENT"
# Seconds. A sound that could not start in time no longer fits what the table shows.
EFFECT_TOO_LATE = 0.3
LINE_TOO_LATE = 1.5
_SAME_EFFECT_GAP = 0.04


class Speaker:
    """No call waits for the sound, or raises because of it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._levels = Levels()
        self._started = False
        self._supervisor: Supervisor | None = None
        self._last_played: dict[Effect, float] = {}

    def start(self) -> None:
        """Call this after the first frame. The process starts once a volume is above zero."""
        self._started = not os.environ.get(SILENT_VARIABLE)
        self.configure(self._levels)

    def configure(self, levels: Levels) -> None:
        self._levels = levels
        if self._supervisor is not None:
            self._supervisor.configure(levels)
        elif self._started and levels.audible:
            # Its imports take several milliseconds, which the first frame should not wait for.
            from blackjack_mania.sound.supervisor import Supervisor

            self._supervisor = Supervisor(self._folder, levels)
            self._supervisor.start()

    def play(self, effect: Effect) -> None:
        now = time.monotonic()
        if self._levels.sound and now - self._last_played.get(effect, 0) >= _SAME_EFFECT_GAP:
            self._last_played[effect] = now
            self._send("play", effect, now + EFFECT_TOO_LATE)

    def say(self, line: Line) -> None:
        """Replaces the line being spoken."""
        if self._levels.voice:
            self._send("say", line, time.monotonic() + LINE_TOO_LATE)

    def hush(self) -> None:
        """Stops the dealer's voice."""
        self._send("hush")

    def close(self) -> None:
        self._started = False
        if self._supervisor is not None:
            self._supervisor.stop()
            self._supervisor = None

    def _send(self, *order: str | float) -> None:
        if self._supervisor is not None:
            self._supervisor.send(order)


def missing_sounds(folder: Path) -> list[str]:
    """What is absent or cannot be played, as the sound process finds it. It needs no device."""
    from blackjack_mania.sound.supervisor import run_check  # Not before the first frame either.

    return run_check(folder)
