"""The system's default output device, which may be absent or go away at any time."""

import time

import pygame

RATE = 48_000
_BUFFER = 1024  # Frames, or 21 ms.
RETRY_SECONDS = 1.0


class Device:
    def __init__(self) -> None:
        self._next_try = 0.0

    @property
    def is_open(self) -> bool:
        return pygame.mixer.get_init() is not None

    def open(self) -> bool:
        """Returns whether it is open now."""
        if not self.is_open and time.monotonic() >= self._next_try:
            pygame.display.init()  # pygame gives no events without it. There is no window.
            pygame.event.clear()
            try:
                pygame.mixer.init(RATE, buffer=_BUFFER, allowedchanges=0)
            except pygame.error:
                self._next_try = time.monotonic() + RETRY_SECONDS
        return self.is_open

    def close(self) -> None:
        pygame.mixer.quit()

    def close_if_lost(self) -> None:
        """SDL plays on into nothing once its device or server has gone."""
        # `which` is zero when the device that went was not the open one.
        if self.is_open and any(
            event.type == pygame.AUDIODEVICEREMOVED and event.which for event in pygame.event.get()
        ):
            self.close()
