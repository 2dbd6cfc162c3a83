"""Flash cards: one choice a hand, with no play after it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.activity import LONG_GUARD, Activity, Coaching, Table
from blackjack_mania.activities.remarks import Case, Remark, Ruling
from blackjack_mania.coaching.causes import Gravity
from blackjack_mania.coaching.coach import Mistake, judge
from blackjack_mania.coaching.learn.course import Chapter
from blackjack_mania.coaching.learn.misses import Miss
from blackjack_mania.coaching.practice import FlashCard
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Refusal
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.choreography import final_snapshot
from blackjack_mania.playback.snapshot import LaidBox, Phase, Snapshot
from blackjack_mania.playback.step import Beat, Step
from blackjack_mania.session.notices import Notice
from blackjack_mania.sound.effects import Effect

_MOST_MARKS = 20
_LANDING_GUARD = 0.35  # Seconds. As long as the cards take to land.

# Counts an answer into the player's progress. Returns the notice of why it was not saved, if so.
KeepAnswer = Callable[[Round, Move, FlashCard | None], Notice | None]


class Exercise(Enum):
    DRILL = auto()
    REVIEW = auto()
    DAILY_TEST = auto()  # It has no hints and no second try.
    CHAPTER = auto()
    DIFFERENCES = auto()  # Between this table's chart and the last one's.
    INDICES = auto()  # The counting course's last chapter.
    # Of a stored round's mistake, and of what an exercise has just missed. Such answers are too
    # fresh to count as progress.
    RETRY = auto()
    AGAIN = auto()


class Mark(Enum):
    RIGHT = auto()
    CLOSE = auto()  # It is scored as wrong, but was too close to be called a mistake.
    WRONG = auto()
    HINTED = auto()


class Narrowing(Enum):
    """Why a hand has fewer moves than the chart assumes."""

    THREE_CARDS = auto()
    NO_FUNDS = auto()


class PracticeState(NamedTuple):
    exercise: Exercise | None = None
    length: int = 0  # 0 if it goes on until the player leaves.
    marks: tuple[Mark, ...] = ()  # The latest answers.
    made: int = 0  # Without the hinted ones.
    right: int = 0
    paused: bool = False  # The player reads a verdict.
    finished: bool = False
    missed: int = 0
    chapter: Chapter | None = None
    closed: Narrowing | None = None
    true_count: int | None = None

    @classmethod
    def of_test(cls, length: int, so_far: Sequence[bool]) -> "PracticeState":
        marks = tuple(Mark.RIGHT if right else Mark.WRONG for right in so_far)
        return cls(Exercise.DAILY_TEST, length, marks, len(so_far), sum(so_far))


def _mark_for(mistake: Mistake | None) -> Mark:
    if mistake is None:
        return Mark.RIGHT
    return Mark.CLOSE if Gravity.of(mistake.loss) is Gravity.CLOSE_CALL else Mark.WRONG


def _mark_by_count(card: FlashCard, move: Move) -> Mark:
    right, other = card.turn.sides(card.true_count)
    if move is right:
        return Mark.RIGHT
    return Mark.CLOSE if move is other and card.turn.is_next_to(card.true_count) else Mark.WRONG


def _closed(played: Round) -> Narrowing | None:
    if Refusal.NO_FUNDS in map(played.refusal, (Move.DOUBLE, Move.SPLIT)):
        return Narrowing.NO_FUNDS
    return Narrowing.THREE_CARDS if len(played.active_box.cards) > 2 else None


class FlashCards(Activity):
    name = "practice"
    may_hide_totals = True

    def __init__(
        self,
        state: PracticeState,
        first: Seat | FlashCard,
        later: Iterator[Seat | FlashCard],
        keep: KeepAnswer,
    ) -> None:
        self.state = state
        self.misses: list[Miss] = []
        self.coaching = Coaching.NONE if state.exercise is Exercise.DAILY_TEST else Coaching.HINTS
        self._hand = first
        self._later = later
        self._keep = keep
        self._wrong: Move | None = None  # The first answer to this hand.
        self._has_left = False

    @property
    def seat(self) -> Seat:
        return self._hand.seat if isinstance(self._hand, FlashCard) else self._hand

    @property
    def _card(self) -> FlashCard | None:
        return self._hand if isinstance(self._hand, FlashCard) else None

    @property
    def open_actions(self) -> Collection[Action]:
        untried = [action for action, move in MOVES.items() if move is not self._wrong]
        return [] if self.state.paused else untried

    def begin(self, table: Table) -> None:
        super().begin(table)
        seat = self.seat
        table.cut_to(Snapshot(rules=seat.rules).betting(seat.purse, seat.stake))
        self._deal(self._hand)

    def leave(self) -> None:
        self._has_left = True

    def go_on(self) -> None:
        if self.state.paused and not self.state.finished:
            self._deal(next(self._later))

    def act(self, action: Action) -> None:
        before, move = self.seat.round, MOVES[action]
        assert before is not None
        if card := self._card:
            mark = _mark_by_count(card, move)
        else:
            mark = _mark_for(judge(before, move))
        if self._wrong is None:
            self._take_first_answer(before, move, mark)
        elif self._wrong is not move:
            ruling = Ruling.MENDED if mark is Mark.RIGHT else Ruling.MISTAKE
            self._pause(Case(ruling, before, self._wrong, self.stated_count))

    def _take_first_answer(self, before: Round, move: Move, mark: Mark) -> None:
        hinted, right = self.hinted is before, mark is Mark.RIGHT
        if not right:
            self.misses = [*self.misses, Miss(before, move, self._card)][-_MOST_MARKS:]
        unsaved = self._score(before, move, Mark.HINTED if hinted else mark)
        if self._has_left:
            return  # Saving the answer met a fault that ended the sitting.
        if right:
            verdict = Case(
                Ruling.HINTED if hinted else Ruling.RIGHT, before, move, self.stated_count
            )
            if self._is_complete():
                self._pause(verdict)
            else:
                self._deal(next(self._later))
                self.table.comment(verdict)
        elif hinted or self.state.exercise is Exercise.DAILY_TEST:
            self._pause(Case(Ruling.MISTAKE, before, move, self.stated_count))
        else:
            self._wrong = move
            self.table.guard(LONG_GUARD)
            self._pin(Remark(Notice.TRY_AGAIN))
        if unsaved:
            self.table.tell(unsaved)

    def _deal(self, hand: Seat | FlashCard) -> None:
        """Lays out a round in play all at once. The dealer calls no total: it may be hidden."""
        self._hand, self._wrong = hand, None
        seat, played = self.seat, self.seat.round
        assert played is not None
        self.stated_count = count = self._card.true_count if self._card else None
        self.state = self.state._replace(paused=False, closed=_closed(played), true_count=count)
        empty = Snapshot(played.purse_before, rules=seat.rules, phase=Phase.DEALING, line=None)
        dealt = final_snapshot(empty, played.events)._replace(line=None)
        uncounted = tuple(LaidBox(number=box.number) for box in dealt.boxes)
        landing = Step(empty._replace(cards=dealt.cards, boxes=uncounted), Beat.LAND, Effect.SLIDE)
        self.table.guard(_LANDING_GUARD)
        self._pin(None)
        self.table.play([Step(empty), landing, Step(dealt)])

    def _score(self, before: Round, move: Move, mark: Mark) -> Notice | None:
        state, counts = self.state, mark is not Mark.HINTED
        self.state = state._replace(
            marks=(*state.marks, mark)[-_MOST_MARKS:],
            made=state.made + counts,
            right=state.right + (mark is Mark.RIGHT),
            missed=len(self.misses),
        )
        is_fresh = state.exercise in (Exercise.RETRY, Exercise.AGAIN)
        return self._keep(before, move, self._card) if counts and not is_fresh else None

    def _is_complete(self) -> bool:
        return 0 < self.state.length <= len(self.state.marks)

    def _pause(self, verdict: Case) -> None:
        self.state = self.state._replace(paused=True, finished=self._is_complete())
        self.table.guard(LONG_GUARD)
        self._pin(Remark.on(verdict))
