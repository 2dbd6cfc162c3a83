"""The tally of every round in the journal. Its saved copy is only a cache."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from blackjack_mania.coaching.statistics.tally import Tally
from blackjack_mania.engine.record import Record
from blackjack_mania.journal.errors import WriteFailedError

KEY = "statistics"
VERSION = 1  # Raise it when a tally's shape, its method or the odds change.
SAVE_EVERY = 25  # Rounds, in play. Counting as many again after a crash takes no time.
SAVE_EVERY_WHILE_BEHIND = 5000


class Row(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def record(self) -> Record: ...


class Source(Protocol):
    @property
    def last_round_id(self) -> int:
        """Finished rounds are numbered from 1 without gaps."""

    def rounds_after(self, round_id: int, limit: int, /) -> Sequence[Row]: ...

    def value(self, key: str, /) -> str | None: ...

    def save_value(self, key: str, text: str, /) -> None: ...


class AllTime:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._tally = self._load()
        self._saved = self._tried = self._tally.rounds

    @property
    def tally(self) -> Tally:
        if self._tally.rounds > self._source.last_round_id:
            self._tally, self._tried, self._saved = Tally(), 0, -1
        return self._tally

    @property
    def behind(self) -> int:
        """Finished rounds that are not counted yet."""
        return self._source.last_round_id - self.tally.rounds

    def catch_up(self, limit: int) -> None:
        """Count at most `limit` more rounds."""
        tally = self.tally
        for row in self._source.rounds_after(tally.rounds, limit):
            tally.add(row.record)
        if tally.rounds - self._tried >= (SAVE_EVERY_WHILE_BEHIND if self.behind else SAVE_EVERY):
            self.save()

    def save(self) -> None:
        self._tried = self.tally.rounds
        if self._tried != self._saved:
            text = self.tally.to_json()
            sealed = f"{self._seal(text, self._tried)} {text}"
            with suppress(WriteFailedError):  # The rounds are safe, and can be counted again.
                self._source.save_value(KEY, sealed)
                self._saved = self._tried

    def _load(self) -> Tally:
        seal, _, text = (self._source.value(KEY) or "").partition(" ")
        with suppress(ValueError, TypeError):
            tally = Tally.from_json(text)
            if seal == self._seal(text, tally.rounds):
                return tally
        return Tally()

    def _seal(self, text: str, rounds: int) -> str:
        """It covers the last round counted: a restored journal may have another in its place."""
        last = self._source.rounds_after(rounds - 1, 1) if rounds else []
        covered = text + json.dumps([row.record for row in last])
        return f"{VERSION}:{zlib.crc32(covered.encode()):08x}"
