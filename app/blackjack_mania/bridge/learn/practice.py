"""Flash cards: one choice a hand, with no play after it."""

from collections.abc import Iterator
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.coach import Case, Coach, Ruling
from blackjack_mania.bridge.game import Game, Mode
from blackjack_mania.bridge.learn.pupil import Pupil
from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.coach import judge
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.play.seat import Seat


class Exercise(Enum):
    DRILL = auto()
    REVIEW = auto()
    DAILY_TEST = auto()  # It has no hints and no second try.
    RETRY = auto()  # Of a stored round's mistake. The answer is too fresh to count as progress.


class Mark(Enum):
    RIGHT = auto()
    WRONG = auto()
    HINTED = auto()


class PracticeState(NamedTuple):
    exercise: Exercise | None = None
    length: int = 0  # 0 if it goes on until the player leaves.
    marks: tuple[Mark, ...] = ()  # The latest answers.
    made: int = 0  # Without the hinted ones.
    right: int = 0
    paused: bool = False  # The player reads a verdict.
    finished: bool = False


_MOST_MARKS = 20


class Practice(ViewModel[PracticeState]):
    def __init__(
        self, game: Game, coach: Coach, pupil: Pupil, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(PracticeState(), parent)
        self._game = game
        self._coach = coach
        self._pupil = pupil
        self._notices = notices
        self._hands: Iterator[Seat] = iter(())
        self._test_day: date | None = None
        self._wrong: Move | None = None  # The first answer to this hand.
        game.changed.connect(self._end_with_the_mode)

    def start(self, exercise: Exercise, hands: Iterator[Seat], length: int = 0) -> None:
        self._test_day = None
        self._begin(PracticeState(exercise, length), hands)

    def start_test(self, day: date, so_far: list[bool], hands: list[Seat]) -> None:
        """A test goes on where it was left, so no hand can be answered twice."""
        marks = tuple(Mark.RIGHT if right else Mark.WRONG for right in so_far)
        state = PracticeState(Exercise.DAILY_TEST, len(hands), marks, len(so_far), sum(so_far))
        self._test_day = day
        self._begin(state, iter(hands[len(so_far) :]))

    @slot
    def go_on(self) -> None:
        if not self.state.paused or self._game.guarded:
            return
        if self.state.finished:
            self._game.back_to_play()
        else:
            self._deal(next(self._hands))

    def _begin(self, state: PracticeState, hands: Iterator[Seat]) -> None:
        if first := next(hands, None):
            self._hands = hands
            self._game.start_practice(first, self._answer)
            self.show(state)
            self._coach.begin_flash_cards(with_hints=state.exercise is not Exercise.DAILY_TEST)
            self._deal(first)

    def _deal(self, seat: Seat) -> None:
        self._wrong = None
        self.show(self.state._replace(paused=False))
        self._coach.pin(None)
        self._game.show_flash_card(seat)

    def _answer(self, move: Move) -> None:
        before = self._game.seat.round
        assert before is not None
        right = judge(before, move) is None
        if self._wrong is move:
            return
        if self._wrong is not None:
            self._pause(Case(Ruling.MENDED if right else Ruling.MISTAKE, before, self._wrong))
            return
        hinted = self._coach.hinted is before
        self._score(before, move, Mark.HINTED if hinted else Mark.RIGHT if right else Mark.WRONG)
        if self.state.exercise is None:
            return  # Saving the answer met a fault that ended the sitting.
        if right:
            verdict = Case(Ruling.HINTED if hinted else Ruling.RIGHT, before, move)
            if self._is_complete():
                self._pause(verdict)
            else:
                self._deal(next(self._hands))
                self._coach.tell(verdict)
        elif hinted or self.state.exercise is Exercise.DAILY_TEST:
            self._pause(Case(Ruling.MISTAKE, before, move))
        else:
            self._wrong = move
            self._game.ask(set(Move) - {move})
            self._coach.pin(Notice.TRY_AGAIN)
        if self._pupil.unsaved:
            self._notices.tell(self._pupil.unsaved)

    def _score(self, before: Round, move: Move, mark: Mark) -> None:
        state, counts = self.state, mark is not Mark.HINTED
        self.show(
            state._replace(
                marks=(*state.marks, mark)[-_MOST_MARKS:],
                made=state.made + counts,
                right=state.right + (mark is Mark.RIGHT),
            )
        )
        if counts and state.exercise is not Exercise.RETRY:
            self._pupil.answer(before, move, self._test_day)

    def _is_complete(self) -> bool:
        return 0 < self.state.length <= len(self.state.marks)

    def _pause(self, verdict: Case) -> None:
        self._game.ask(())
        self.show(self.state._replace(paused=True, finished=self._is_complete()))
        self._coach.pin(Notice.VERDICT, verdict)

    def _end_with_the_mode(self) -> None:
        if self._game.state.mode is not Mode.PRACTICE:
            self.show(PracticeState())
