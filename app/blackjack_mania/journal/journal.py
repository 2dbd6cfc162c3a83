"""The journal as the game uses it. One thread owns it; others use a Reader."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import STARTING_PURSE, Refusal, refuse_if
from blackjack_mania.journal import queries, schema
from blackjack_mania.journal.errors import WriteFailedError
from blackjack_mania.journal.rows import LogEntry, RoundRow, StoredRound, sealed
from blackjack_mania.journal.state import Change, DesktopPlay, Meters, State, Visit
from blackjack_mania.journal.store import Statement, Store
from blackjack_mania.system.shapes import UNUSABLE

T = TypeVar("T")
SET_ASIDE = "set-aside "  # With a key after it, this names the copy of a value that was unusable.
LOG_ENTRIES_KEPT = 5000
_LONGEST_LOG_DETAIL = 500


class Journal:
    def __init__(self, store: Store) -> None:
        self.folder = store.folder
        self.on_set_aside: Callable[[str], object] = lambda _key: None
        self._store = store
        with store.reading() as database:
            self._state = queries.state(database)
            self._values = queries.values(database)
        self._last_round: StoredRound | None = None

    @classmethod
    def open(cls, folder: Path, starting_purse: int = STARTING_PURSE) -> "Journal":
        """`starting_purse` applies only where there is no journal yet."""
        store = Store(folder, starting_purse)
        try:
            return cls(store)
        except BaseException:
            store.close()
            raise

    def close(self) -> None:
        self._store.close()

    @property
    def purse(self) -> int:
        return self._state.purse

    @property
    def last_stake(self) -> int | None:
        return self._state.last_stake

    @property
    def last_stakes(self) -> tuple[int, ...]:
        """The latest round's, as in `Round.stakes`. Empty before the first round."""
        return self._state.last_stakes

    @property
    def last_round_id(self) -> int:
        return self._state.rounds

    @property
    def last_round(self) -> StoredRound | None:
        """The latest finished one. Only the first look after opening reads the file."""
        if self._last_round is None and self.last_round_id:
            self._last_round = self.round(self.last_round_id)
        return self._last_round

    @property
    def visit(self) -> Visit | None:
        return self._state.visit

    def meters(self) -> Meters:
        return self._state.meters

    def desktop_play(self) -> DesktopPlay:
        return DesktopPlay(self._state.desktop_rounds, self._state.desktop_loss)

    def unfinished_round(self) -> Round | None:
        if not self._state.unfinished:
            return None
        number = self.last_round_id + 1
        with self._store.reading() as database:
            (row,) = queries.rounds(database, number, number)
            return row.replay(finished=False)

    def record(self, played: Round, time: float) -> None:
        row = RoundRow.of(played, self.last_round_id + 1, time, self._state.visit_id)
        state = self._state.after_round(row, played.finished)
        self._advance(state, (schema.SAVE_ROUND, sealed(row)))
        if played.finished:
            self._last_round = row.stored()

    def top_up(self, amount: int, time: float) -> None:
        self._change_purse(Change.TOP_UP, amount, time)

    def begin_visit(self, purse: int, time: float) -> None:
        """Ends an open visit too."""
        self._change_purse(Change.VISIT_BEGUN, purse, time)

    def end_visit(self, time: float) -> None:
        """The purse from before the visit comes back, so a visit never spends a desktop's."""
        if self.visit is not None:
            self._change_purse(Change.VISIT_ENDED, 0, time)

    def round(self, id: int) -> StoredRound:
        if not 1 <= id <= self.last_round_id:
            raise KeyError(id)
        return self._rounds(id, id)[0]

    def rounds_before(self, id: int, limit: int, first_id: int = 1) -> list[StoredRound]:
        """Newest first, without `id` itself."""
        last = min(id - 1, self.last_round_id)
        return self._rounds(max(first_id, last - limit + 1), last)[::-1]

    def rounds_after(self, id: int, limit: int) -> list[StoredRound]:
        """Oldest first, without `id` itself."""
        return self._rounds(id + 1, min(id + limit, self.last_round_id))

    def value(self, key: str) -> str | None:
        """The unchecked text. To use a value, `read` it."""
        return self._values.get(key)

    def value_keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self._values if key.startswith(prefix))

    def read(self, key: str, parse: Callable[[str], T]) -> T | None:
        """The saved value, or None if there is none that `parse` accepts.

        `parse` checks the text with `system.shapes`, and raises if it is of no use. A copy of such
        a text is set aside, and `on_set_aside` is told the first time.
        """
        if (text := self.value(key)) is None:
            return None
        try:
            return parse(text)
        except UNUSABLE as error:
            if self.value(SET_ASIDE + key) != text:
                with suppress(WriteFailedError):
                    self.save_value(SET_ASIDE + key, text)
                self._values[SET_ASIDE + key] = text
                self.on_set_aside(key)
            return getattr(error, "usable", None)

    def save_value(self, key: str, text: str) -> None:
        if text != self.value(key):
            self._store.write((schema.SAVE_VALUE, sealed((key, text))))
            self._values[key] = text

    def log(self, kind: str, time: float, detail: str = "") -> None:
        with self._store.reading() as database:
            number = database.execute("SELECT ifnull(max(id), 0) + 1 FROM event_log").fetchone()[0]
        # A fault's text may quote a file name that is not valid Unicode.
        text = detail[:_LONGEST_LOG_DETAIL].encode(errors="replace").decode()
        self._store.write(
            (schema.SAVE_LOG_ENTRY, sealed((number, float(time), str(kind), text))),
            ("DELETE FROM event_log WHERE id <= ?", (number - LOG_ENTRIES_KEPT,)),
        )

    def log_entries(self, limit: int) -> list[LogEntry]:
        with self._store.reading() as database:
            return queries.log_entries(database, limit)

    def back_up_if_due(
        self, time: float, run_in_background: Callable[[Callable[[], None]], object]
    ) -> None:
        """The task may raise WriteFailedError. If it finds damage, the next write raises that."""
        self._store.back_up_if_due(time, run_in_background)

    def mark_damaged(self, problem: str) -> None:
        """For a failed full check: writes raise JournalDamagedError, and so does the next open."""
        self._store.mark_damaged(problem)

    def _rounds(self, first: int, last: int) -> list[StoredRound]:
        with self._store.reading() as database:
            return [row.stored() for row in queries.rounds(database, max(first, 1), last)]

    def _change_purse(self, kind: Change, amount: int, time: float) -> None:
        refuse_if(Refusal.ROUND_IN_PROGRESS if self._state.unfinished else None)
        change = self._state.next_change(kind, amount, time)
        self._advance(self._state.after_change(change), (schema.SAVE_PURSE_CHANGE, sealed(change)))

    def _advance(self, state: State, reason: Statement) -> None:
        self._store.write(reason, (schema.SAVE_STATE, sealed(state)))
        self._state = state
