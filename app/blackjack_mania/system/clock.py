import sys
import time

# These go on through a laptop's sleep, as Windows's monotonic clock does.
if sys.platform == "linux":
    _STEADY = time.CLOCK_BOOTTIME
elif sys.platform == "darwin":
    _STEADY = time.CLOCK_MONOTONIC


class Clock:
    """Passed in wherever time matters, so that tests can move it."""

    def now(self) -> float:
        """Seconds since 1970. Whoever owns the machine can set this, so it only labels things."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds from some start, whatever is done to the calendar clock."""
        if sys.platform == "linux" or sys.platform == "darwin":
            return time.clock_gettime(_STEADY)
        return time.monotonic()
