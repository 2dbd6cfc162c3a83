"""The tally of all rounds in the journal, visits aside. Its saved copy is only a cache."""

import json
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from blackjack_mania.coaching.statistics.tally import Tally, plain_record
from blackjack_mania.engine.record import Record
from blackjack_mania.journal.errors import WriteFailedError
from blackjack_mania.odds.library import NotSolvedError, is_solved
from blackjack_mania.system.shapes import checked

T = TypeVar("T")
KEY = "statistics"
VERSION = 7  # Raise it when a tally's shape, its method or the odds change.
SAVE_EVERY = 25  # Rounds, in play. Counting as many again after a crash takes no time.
SAVE_EVERY_WHILE_BEHIND = 5000


class Row(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def visit(self) -> int:
        """0 on a desktop."""

    @property
    def record(self) -> Record: ...


class Source(Protocol):
    @property
    def last_round_id(self) -> int:
        """Finished rounds are numbered from 1 without gaps."""

    def rounds_after(self, round_id: int, limit: int, /) -> Sequence[Row]: ...

    def read(self, key: str, parse: Callable[[str], T], /) -> T | None: ...

    def save_value(self, key: str, text: str, /) -> None: ...


class AllTime:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._tally, self._last_read = self._load()  # The number of the last round looked at.
        self._saved = self._tried = self._last_read

    @property
    def tally(self) -> Tally:
        self._start_again_if_rounds_are_gone()
        return self._tally

    @property
    def behind(self) -> int:
        """Finished rounds that have not been looked at yet."""
        self._start_again_if_rounds_are_gone()
        return self._source.last_round_id - self._last_read

    def catch_up(self, limit: int) -> None:
        """Count at most `limit` more rounds. After NotSolvedError it can go on."""
        self._start_again_if_rounds_are_gone()
        rows = self._source.rounds_after(self._last_read, limit)
        for rules in dict.fromkeys(row.record.rules for row in rows if not row.visit):
            if not is_solved(rules):
                raise NotSolvedError(rules)
        for row in rows:
            if not row.visit:
                self._tally.add(row.record)
            self._last_read += 1
        if self._last_read - self._tried >= (
            SAVE_EVERY_WHILE_BEHIND if self.behind else SAVE_EVERY
        ):
            self.save()

    def save(self) -> None:
        self._start_again_if_rounds_are_gone()
        self._tried = self._last_read
        if self._tried != self._saved:
            text = self._tally.to_json()
            sealed = f"{self._seal(text, self._tried)} {self._tried} {text}"
            with suppress(WriteFailedError):  # The rounds are safe, and can be counted again.
                self._source.save_value(KEY, sealed)
                self._saved = self._tried

    def _start_again_if_rounds_are_gone(self) -> None:
        if self._last_read > self._source.last_round_id:
            self._tally, self._last_read, self._tried, self._saved = Tally(), 0, 0, -1

    def _load(self) -> tuple[Tally, int]:
        return self._source.read(KEY, self._parse) or (Tally(), 0)

    def _parse(self, saved: str) -> tuple[Tally, int] | None:
        """None for another version's copy, or another journal's. That is nothing to tell of."""
        seal, last_read, text = saved.split(" ", 2)
        if seal != self._seal(text, checked(int, int(last_read))):
            return None
        return Tally.from_json(text), int(last_read)

    def _seal(self, text: str, last_read: int) -> str:
        """The checksum includes the last round read, since a restore may have replaced that."""
        last = self._source.rounds_after(last_read - 1, 1) if last_read else []
        covered = text + json.dumps([last_read, *(plain_record(row.record) for row in last)])
        return f"{VERSION}:{zlib.crc32(covered.encode()):08x}"
