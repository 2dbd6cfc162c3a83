from enum import StrEnum


class HandKind(StrEnum):
    """The chart's three tables."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
