"""What the tables hold. Every row starts with a checksum of the rest."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple
from zlib import crc32

from blackjack_mania.engine.cards import CARDS_BY_NAME
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round, Tightening
from blackjack_mania.engine.rules import Move, RefusedError
from blackjack_mania.engine.shoe import cards_left
from blackjack_mania.engine.tables import identified, identity
from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.journal.event_text import event_text


def _checksum(values: Sequence[object]) -> int:
    # Empty last columns do not count, so a migration can add one and rewrite no row.
    end = len(values)
    while end and values[end - 1] is None:
        end -= 1
    return crc32(ascii(tuple(values[:end])).encode())


def sealed(values: Sequence[object]) -> tuple[object, ...]:
    return (_checksum(values), *values)


def unsealed(row: tuple[Any, ...], what: str) -> tuple[Any, ...]:
    if row[0] != _checksum(row[1:]):
        raise JournalDamagedError(f"{what} has been altered")
    return row[1:]


def numbers_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


class StoredRound(NamedTuple):
    id: int
    time: float  # Of its last move.
    visit: int  # 0 on a desktop.
    record: Record
    staked: int
    returned: int
    purse: int  # After the round.


class LogKind(StrEnum):
    """What a terminal's event log can hold. The values are stored."""

    START = "start"
    BAD_END = "bad-end"  # The run before this one crashed, hung or lost its power.
    FAULT = "fault"
    LOST_SCREEN = "lost-screen"
    WRONG_PIN = "wrong-pin"
    MENU = "menu"
    CHECK = "check"
    RESTORED = "restored"
    RESET = "reset"
    CLOSED = "closed"
    OPENED = "opened"
    RESTART = "restart"
    SHUT_DOWN = "shut-down"
    EXIT = "exit"
    SET_UP = "set-up"
    SETTING = "setting"
    NEW_PIN = "new-pin"
    CLOCK_WRONG = "clock-wrong"
    CLOCK_SET = "clock-set"
    TOUCH = "touch"
    SAVED = "saved"  # To a USB stick.
    LOADED = "loaded"  # Settings or a logo, from a stick.
    REFUSED = "refused"  # By a stick or a system service.
    UPDATE = "update"
    UPDATE_FAILED = "update-failed"


class LogEntry(NamedTuple):
    time: float
    kind: str
    detail: str


class RoundRow(NamedTuple):
    id: int
    time: float
    stake: int  # The initial stakes together.
    purse_before: int
    budget: int | None
    cards: str
    moves: str
    events: str
    staked: int
    returned: int
    visit: int | None = None
    rules: str | None = None  # Their identity, unless they are the rule book's.
    tightenings: str | None = None  # Each as `moves before it:new budget`.
    stakes: str | None = None  # Each spot's, if there is more than one spot.
    cards_left: str | None = None  # The copies of each card before the deal, unless all were there.
    ramp_stake: int | None = None  # Only if the player was counting.

    @classmethod
    def of(cls, played: Round, number: int, time: float, visit: int | None) -> "RoundRow":
        return cls(
            number,
            float(time),
            played.stake,
            played.purse_before,
            played.budget_at_deal,
            " ".join(map(str, played.cards)),
            " ".join(played.moves),
            event_text(played.events),
            played.staked,
            played.returned,
            visit,
            identity(played.rules) or None,
            " ".join(f"{moves}:{budget}" for moves, budget in played.tightenings) or None,
            " ".join(map(str, played.stakes)) if len(played.stakes) > 1 else None,
            None if played.left.is_full else " ".join(map(str, played.left.copies)),
            played.ramp_stake,
        )

    @property
    def purse(self) -> int:
        return self.purse_before - self.staked + self.returned

    def record(self) -> Record:
        try:
            cards = tuple([CARDS_BY_NAME[name] for name in self.cards.split()])
            moves = tuple([Move(word) for word in self.moves.split()])
            rules = identified(self.rules or "")
            pairs = [pair.split(":") for pair in (self.tightenings or "").split()]
            tightenings = tuple([Tightening(int(made), int(budget)) for made, budget in pairs])
            stakes = numbers_in(self.stakes) if self.stakes else (self.stake,)
            left = cards_left(rules.decks, numbers_in(self.cards_left)) if self.cards_left else None
        except (KeyError, ValueError):
            raise JournalDamagedError(f"round {self.id} cannot be read") from None
        return Record(
            stakes,
            self.purse_before,
            cards,
            moves,
            rules,
            self.budget,
            tightenings,
            left,
            self.ramp_stake,
        )

    def stored(self) -> StoredRound:
        visit, record = self.visit or 0, self.record()
        return StoredRound(
            self.id, self.time, visit, record, self.staked, self.returned, self.purse
        )

    def replay(self, finished: bool) -> Round:
        """Play the round again. The engine must arrive at everything that is stored."""
        try:
            played = self.record().replay()
        except (RefusedError, BadInputError):
            raise JournalDamagedError(f"round {self.id} breaks the rules") from None
        again = RoundRow.of(played, self.id, self.time, self.visit)
        if played.finished != finished or again != self:
            raise JournalDamagedError(f"round {self.id} differs from its replay")
        return played
