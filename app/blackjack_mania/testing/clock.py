from collections.abc import Iterator
from contextlib import contextmanager

from blackjack_mania.system.clock import Clock


class DrivenClock(Clock):
    """The real clock, which a test can also push forward, stop, or set wrong."""

    def __init__(self, pinned_at: float | None = None) -> None:
        """A pinned calendar moves only when the test lets time pass."""
        self._pinned_at = pinned_at
        self.skipped = 0.0
        self.calendar_error = 0.0
        self.time_played = 0.0
        self._stopped_at: float | None = None
        self._lag = 0.0

    def stop(self) -> None:
        self._stopped_at = self._real()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Only `skipped` moves it meanwhile, so a slow machine gets the same result."""
        if self._stopped_at is not None:
            yield
            return
        self._stopped_at = since = self._real()
        try:
            yield
        finally:
            self._lag += self._real() - since
            self._stopped_at = None

    def now(self) -> float:
        real = super().now()  # This also follows a change of time zone.
        start = real if self._pinned_at is None else self._pinned_at
        return start + self.skipped + self.calendar_error

    def monotonic(self) -> float:
        return (self._stopped_at or self._real()) + self.skipped

    def awake(self) -> float:
        """Only the time that a test lets pass, or the minutes on screen would differ by run."""
        return self.time_played

    def _real(self) -> float:
        return super().monotonic() - self._lag
