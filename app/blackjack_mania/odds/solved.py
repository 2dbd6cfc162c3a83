"""A solved shoe's file, and reading it without NumPy.

Only the decks and the dealer's soft 17 change a hand's chances, so one file serves all the
tables that share those two rules. Every chance is given that the dealer has no blackjack.
After the header the file holds, little-endian:

- the hands' keys, ascending;
- for each hand and open card, the chances to win and to push by standing, then by hitting;
- for 0 to MOST_GONE further copies of a first card gone, that card, a second and an open card,
  the chances to win and to push by hitting or standing, then by doubling;
- for a split card, a second and an open card, the chances of ending on under 17 and on 17 to 21
  by hitting or standing, then by doubling.
"""

import struct
from bisect import bisect_left
from collections.abc import Hashable
from typing import NamedTuple, Protocol
from zlib import crc32

from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.hands import POINTS, Left, Situation

VERSION = 1  # Raise it when the file's layout or the solver's results change.
SCALE = 4 * 10**9  # A chance of 1, as an unsigned 32-bit number.
# A hand's key has this many bits for the count of each kind of card. Its lowest bits hold the
# card of a split pair that went to the other box.
KEY_BITS = 5
MOST_GONE = 5  # The sum for four boxes needs that many; see splits.py.

_HEADER = struct.Struct("<4sHB?II")  # Mark, version, decks, soft 17, hands, checksum of the rest.
_MARK = b"BJMO"
_KEY, _FOUR, _TWELVE = struct.Struct("<Q"), struct.Struct("<4I"), struct.Struct("<12I")
_KINDS = len(POINTS)


class ShoeRules(NamedTuple):
    decks: int
    hits_soft_17: bool

    @classmethod
    def of(cls, rules: Rules) -> "ShoeRules":
        return cls(rules.decks, rules.hits_soft_17)


def packed(rules: ShoeRules, keys: bytes, *parts: bytes) -> bytes:
    body = b"".join([keys, *parts])
    return _HEADER.pack(_MARK, VERSION, *rules, len(keys) // _KEY.size, crc32(body)) + body


class SolvedShoe:
    def __init__(self, rules: ShoeRules, contents: bytes) -> None:
        """Raises ValueError unless the contents are whole, current and for these rules."""
        *label, count, checksum = _HEADER.unpack(contents[: _HEADER.size].ljust(_HEADER.size))
        self._body = body = memoryview(contents)[_HEADER.size :]
        self._hands = count * _KEY.size
        self._starts = self._hands + count * _KINDS * _FOUR.size
        self._endings = self._starts + (MOST_GONE + 1) * _KINDS**3 * _FOUR.size
        size = self._endings + _KINDS**3 * _TWELVE.size
        if (label, size, checksum) != ([_MARK, VERSION, *rules], len(body), crc32(body)):
            raise ValueError("these are not the solver's results for this shoe")
        self._keys = body[: self._hands].cast("Q")  # Every system that we run on is little-endian.

    def stand_and_hit(self, situation: Situation) -> list[float]:
        """The chances to win and to push by standing, and then by hitting."""
        key = situation.other + sum([1 << KEY_BITS * card for card in situation.hand])
        row = bisect_left(self._keys, key)
        if row == len(self._keys) or self._keys[row] != key:
            raise LookupError(f"no box can be asked to move in {situation}")
        return self._read(_FOUR, self._hands, row * _KINDS + situation.up - 1)

    def two_cards(self, up: int, first: int, second: int, gone: int) -> list[float]:
        """The chances to win and to push by hitting or standing, and then by doubling."""
        return self._read(_FOUR, self._starts, gone * _KINDS**3 + _place(first, second, up))

    def endings(self, up: int, card: int, second: int, doubled: bool) -> list[float]:
        """A split box's chances of ending on under 17 and on 17 to 21. The rest is a bust."""
        both = self._read(_TWELVE, self._endings, _place(card, second, up))
        return both[6:] if doubled else both[:6]

    def _read(self, record: struct.Struct, part: int, place: int) -> list[float]:
        return [n / SCALE for n in record.unpack_from(self._body, part + place * record.size)]


class HandChances(Hashable, Protocol):
    """What the values are read from. `SolvedShoe` explains the three."""

    def stand_and_hit(self, situation: Situation) -> list[float]: ...

    def two_cards(self, up: int, first: int, second: int, gone: int) -> list[float]: ...

    def endings(self, up: int, card: int, second: int, doubled: bool) -> list[float]: ...


class Odds(NamedTuple):
    """A table's rules with the solved shoe that its values are read from."""

    rules: Rules
    shoe: HandChances
    left: Left | None = None  # The cards that were solved. None stands for the table's full shoe.


def _place(first: int, second: int, up: int) -> int:
    return ((first - 1) * _KINDS + second - 1) * _KINDS + up - 1
