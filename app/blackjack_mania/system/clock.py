import sys
import time
from datetime import UTC, datetime

if sys.platform == "win32":
    import ctypes

# `monotonic` goes on through a laptop's sleep, and `awake` stops for it.
if sys.platform == "linux":
    _STEADY = time.CLOCK_BOOTTIME
elif sys.platform == "darwin":
    _STEADY = time.CLOCK_MONOTONIC


def local_time(seconds: float) -> datetime:
    exact = datetime.fromtimestamp(int(seconds), UTC)
    try:
        return exact.astimezone()
    except OSError:  # Windows cannot place a time near 1970, as a dead clock battery gives.
        return exact


class Clock:
    """Passed in wherever time matters, so that tests can move it."""

    skipped = 0.0  # Seconds by which the UI driver has pushed it forward.

    def now(self) -> float:
        """Seconds since 1970. Whoever owns the machine can set this, so it only labels things."""
        if sys.platform != "win32":
            time.tzset()  # Or local time would stay in the zone that the program started in.
        return time.time()

    def monotonic(self) -> float:
        """Seconds from some start, whatever is done to the calendar clock."""
        if sys.platform == "linux" or sys.platform == "darwin":
            return time.clock_gettime(_STEADY)
        return time.monotonic()

    def awake(self) -> float:
        """Seconds from some start, leaving out the time that the computer slept."""
        if sys.platform == "win32":
            ticks = ctypes.c_ulonglong()
            ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
            return ticks.value / 1e7
        return time.monotonic()
