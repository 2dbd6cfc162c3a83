"""What the tables hold. Every row starts with a checksum of the rest."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from blackjack_mania.engine.cards import CARDS_BY_NAME
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round, Tightening
from blackjack_mania.engine.rules import RULE_BOOK, Move, RefusedError, Rules
from blackjack_mania.engine.tables import TableName, changes_from, rules_from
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


@cache
def _rules_text(rules: Rules) -> str | None:
    """How the rules differ from the rule book's, which never change: `decks=2 soft_17=hit`."""
    changes = changes_from(TableName.MANIA, rules)
    return " ".join(f"{key}={value}" for key, value in changes.items()) or None


@cache
def _rules_in(text: str | None) -> Rules:
    if text is None:
        return RULE_BOOK
    return rules_from(TableName.MANIA, dict(change.split("=") for change in text.split()))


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


class LogEntry(NamedTuple):
    time: float
    kind: str
    detail: str


class RoundRow(NamedTuple):
    id: int
    time: float
    stake: int
    purse_before: int
    budget: int | None
    cards: str
    moves: str
    events: str
    staked: int
    returned: int
    visit: int | None = None
    rules: str | None = None
    tightenings: str | None = None  # Each as `moves before it:new budget`.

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
            _rules_text(played.rules),
            " ".join(f"{moves}:{budget}" for moves, budget in played.tightenings) or None,
        )

    @property
    def purse(self) -> int:
        return self.purse_before - self.staked + self.returned

    def record(self) -> Record:
        try:
            cards = tuple([CARDS_BY_NAME[name] for name in self.cards.split()])
            moves = tuple([Move(word) for word in self.moves.split()])
            rules = _rules_in(self.rules)
            pairs = [pair.split(":") for pair in (self.tightenings or "").split()]
            tightenings = tuple([Tightening(int(made), int(budget)) for made, budget in pairs])
        except (KeyError, ValueError):
            raise JournalDamagedError(f"round {self.id} cannot be read") from None
        return Record(self.stake, self.purse_before, cards, moves, self.budget, rules, tightenings)

    def stored(self) -> StoredRound:
        visit, record = self.visit or 0, self.record()
        return StoredRound(
            self.id, self.time, visit, record, self.staked, self.returned, self.purse
        )

    def replay(self, finished: bool) -> Round:
        """The round by the engine, which must agree with everything stored."""
        try:
            played = self.record().replay()
        except (RefusedError, BadInputError):
            raise JournalDamagedError(f"round {self.id} breaks the rules") from None
        again = RoundRow.of(played, self.id, self.time, self.visit)
        if played.finished != finished or again != self:
            raise JournalDamagedError(f"round {self.id} differs from its replay")
        return played
