"""The looping piece, which fades in and gives way to the dealer's voice."""

import time
from contextlib import suppress
from pathlib import Path

import pygame

DUCKED = 0.4
# Gain a second: the music gives way in 0.15 s, and takes 0.6 s to come back.
_FALL, _RISE = 4.0, 1.0


class Music:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._gain = 0.0
        self._last_step: float | None = None  # It is None while the gain is steady.

    @property
    def fading(self) -> bool:
        return self._last_step is not None

    def step(self, volume: float, under_voice: bool) -> None:
        """Starts, stops or fades the music. The device must be open."""
        if not volume:
            pygame.mixer.music.stop()
            self._last_step = None
            return
        if not pygame.mixer.music.get_busy():
            self._start()
        target, now = DUCKED if under_voice else 1.0, time.monotonic()
        passed = now - (self._last_step or now)
        self._gain = min(max(target, self._gain - _FALL * passed), self._gain + _RISE * passed)
        self._last_step = None if self._gain == target else now
        pygame.mixer.music.set_volume(volume * self._gain)

    def _start(self) -> None:
        # The piece loops, so it has no beginning of its own to soften the entry.
        self._gain, self._last_step = 0.0, None
        pygame.mixer.music.set_volume(0)
        with suppress(pygame.error, OSError):  # A lost file is silence, and self-test names it.
            pygame.mixer.music.load(self._file)
            pygame.mixer.music.play(loops=-1)
