"""Shows a stored round on the table, a move at a time. The round in progress is not touched."""

from itertools import islice
from typing import NamedTuple

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.activity import Activity, Mode, Table
from blackjack_mania.activities.remarks import Case, Remark, Ruling
from blackjack_mania.coaching.coach import mistakes
from blackjack_mania.coaching.practice import seat_before_move
from blackjack_mania.journal.rows import StoredRound
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.choreography import final_snapshot, steps
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.session.notices import Notice


class ReplayState(NamedTuple):
    round_id: int = 0
    time: float = 0  # Seconds since 1970.
    moves: int = 0
    position: int = 0  # How many moves have been shown.
    last_move: Action | None = None
    has_mistake: bool = False
    # The move that can be tried again, from 0: the one just shown or the next, if it was wrong.
    wrong_move: int | None = None


class RoundReplay(Activity):
    name = "replay"
    mode = Mode.REPLAY

    def __init__(self, stored: StoredRound, judged: bool) -> None:
        """With `judged` it stops at the mistakes, for which the round's table must be solved."""
        self.record = record = stored.record
        self._seat = seat_before_move(record, 0)
        self._events = record.replay().events
        # How many events there were after the deal and after each move.
        self._ends = [len(state.events) for state in record.states()]
        found = mistakes(record) if judged else []
        self._wrong = [number for number, mistake in enumerate(found) if mistake]
        self._empty = Snapshot(record.purse, rules=record.rules)
        self.state = ReplayState(stored.id, stored.time, len(record.moves), has_mistake=any(found))

    @property
    def seat(self) -> Seat:
        return self._seat

    @property
    def takes_input(self) -> bool:
        return False

    def begin(self, table: Table) -> None:
        super().begin(table)
        if self._wrong:
            self._cut_to(self._wrong[0])
        else:
            self.back()

    def forward(self) -> None:
        position = self.state.position
        if position < self.state.moves:
            self.table.skip_to_end()
            self._go_to(position + 1)
            happened = self._events[self._ends[position] : self._ends[position + 1]]
            self.table.play(steps(self.table.snapshot, happened))

    def back(self) -> None:
        """From the first position, the deal is shown again."""
        if self.state.position:
            self._cut_to(self.state.position - 1)
        else:
            self._go_to(0)
            self.table.cut_to(self._empty)
            self.table.play(steps(self._empty, self._events[: self._ends[0]]))

    def seat_to_try_again(self) -> Seat | None:
        number = self.state.wrong_move
        return None if number is None else seat_before_move(self.record, number)

    def _cut_to(self, position: int) -> None:
        self._go_to(position)
        self.table.cut_to(final_snapshot(self._empty, self._events[: self._ends[position]]))

    def _go_to(self, position: int) -> None:
        move = self.record.moves[position - 1] if position else None
        wrong = next((number for number in (position - 1, position) if number in self._wrong), None)
        last_move = Action(move) if move else None
        self.state = self.state._replace(position=position, last_move=last_move, wrong_move=wrong)
        if wrong is None:
            self._pin(None)
        elif wrong == position:
            self._pin(Remark(Notice.MISTAKE_AHEAD))
        else:
            before = next(islice(self.record.states(), wrong, None))
            self._pin(Remark.on(Case(Ruling.MISTAKE, before, move)))
