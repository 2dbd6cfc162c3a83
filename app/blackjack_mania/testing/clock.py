from blackjack_mania.system.clock import Clock


class DrivenClock(Clock):
    """The real clock, which a test can also push forward, stop, or set wrong."""

    def __init__(self) -> None:
        self.skipped = 0.0
        self.calendar_error = 0.0
        self._stopped_at: float | None = None

    def stop(self) -> None:
        self._stopped_at = super().monotonic()

    def now(self) -> float:
        return super().now() + self.skipped + self.calendar_error

    def monotonic(self) -> float:
        return (self._stopped_at or super().monotonic()) + self.skipped

    def awake(self) -> float:
        return super().awake() + self.skipped
