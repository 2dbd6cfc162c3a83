"""An amount as it is typed on a pad, a key at a time."""

from typing import NamedTuple

from blackjack_mania.engine.rules import MINIMUM_STAKE, STAKE_STEP

# One digit more than a stake can have, so that a slip shows and is refused, not dropped.
_MOST_EURO_DIGITS, _MOST_DECIMALS = 5, 3


class TypedAmount(NamedTuple):
    euros: str = ""
    decimals: str | None = None  # None before the point.

    @classmethod
    def of(cls, cents: int) -> "TypedAmount":
        euros, rest = divmod(min(cents, 10**_MOST_EURO_DIGITS * 100 - 100), 100)
        return cls(str(euros), f"{rest:02d}" if rest else None)

    @property
    def is_empty(self) -> bool:
        return not self.euros

    @property
    def cents(self) -> int:
        return int(self.euros or "0") * 100 + int((self.decimals or "")[:2].ljust(2, "0"))

    @property
    def is_past_cents(self) -> bool:
        """1,000 may mean a thousand, so it must not pass for 1.00."""
        return len(self.decimals or "") > 2

    def with_digit(self, digit: int) -> "TypedAmount":
        if self.decimals is not None:
            return self._replace(decimals=f"{self.decimals}{digit}"[:_MOST_DECIMALS])
        return TypedAmount(f"{self.euros.lstrip('0')}{digit}"[:_MOST_EURO_DIGITS])

    def with_point(self) -> "TypedAmount":
        return TypedAmount(self.euros or "0", self.decimals or "")

    def erased(self) -> "TypedAmount":
        if self.decimals is None:
            return TypedAmount(self.euros[:-1])
        return self._replace(decimals=self.decimals[:-1] if self.decimals else None)


def half_stake(cents: int) -> int:
    """Rounded down to a stake that the table takes. Half of nothing is nothing."""
    return cents and max(MINIMUM_STAKE, cents // 2 // STAKE_STEP * STAKE_STEP)
