"""The values that the counting pages' plus and minus buttons step through."""

from collections.abc import Sequence

UNITS = (50, 100, 200, 500, 1000, 1500, 2000, 2500, 5000, 10_000)  # Cents.
UNITS_STAKED = (*range(1, 13), 14, 16, 18, 20)
PURSES = tuple(start * 10**power for power in range(3, 8) for start in (1, 2, 5))  # Cents.


def stepped(value: int, steps: int, ladder: Sequence[int]) -> int:
    """The next rung up or down, also from between two. At an end, the value stays."""
    if steps > 0:
        return next((rung for rung in ladder if rung > value), value)
    return next((rung for rung in reversed(ladder) if rung < value), value)
