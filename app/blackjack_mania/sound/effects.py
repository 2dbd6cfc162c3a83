"""The table's sound effects."""

from enum import StrEnum


class Effect(StrEnum):
    """The value is the start of the effect's file names."""

    SLIDE = "slide"
    FLIP = "flip"
    SHUFFLE = "shuffle"
    SWEEP = "sweep"
    CHIP_FELT = "chip-felt"
    CHIP_CHIPS = "chip-chips"
    PAYOUT = "payout"
    WIN = "win"
    BLACKJACK = "blackjack"
    BELL = "bell"  # A match's last round begins.
    TICK = "tick"
    REFUSE = "refuse"
