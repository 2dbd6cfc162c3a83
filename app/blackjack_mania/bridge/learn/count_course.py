"""A counting chapter: its slides, its questions, and the way on."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.table.felt import Face
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.by_count import taught_indices
from blackjack_mania.coaching.chart_sheet import SheetIndex
from blackjack_mania.coaching.learn.counting.chapters import (
    COUNT_SLIDES,
    CountChapter,
    CountedShoe,
    CountPoint,
)
from blackjack_mania.coaching.learn.counting.index_hands import CHAPTER_INDICES, chapter_cards
from blackjack_mania.coaching.learn.counting.questions import questions
from blackjack_mania.coaching.learn.counting.quiz import Pace, Quiz, QuizStep
from blackjack_mania.coaching.learn.course_record import note_mastered
from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.count import USUAL_RAMP, Ramp, running_count
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.odds.indices import indices_at


class CardGroup(NamedTuple):
    faces: tuple[Face, ...]
    adds: int  # To the running count.

    @classmethod
    def of(cls, *cards: Card) -> "CardGroup":
        return cls(tuple(map(Face.of, cards)), running_count(cards))


class CountSlideState(NamedTuple):
    point: CountPoint | None = None
    number: int = 0
    slides: int = 0
    groups: tuple[CardGroup, ...] = ()
    shoes: tuple[CountedShoe, ...] = ()
    indices: tuple[SheetIndex, ...] = ()


class QuizState(NamedTuple):
    number: int = 0
    length: int = 0
    flash: int = 0
    flashes: int = 0
    cards: tuple[CardGroup, ...] = ()  # One card in each.
    shoe: CountedShoe = CountedShoe()
    is_helped: bool = False
    options: tuple[int, ...] = ()
    answer: int = 0
    given: int = 0
    right: int = 0

    @classmethod
    def of(cls, quiz: Quiz) -> "QuizState":
        question = quiz.question
        return cls(
            quiz.number,
            len(quiz.questions),
            quiz.flash,
            len(question.flashes),
            tuple(map(CardGroup.of, quiz.cards_on_show)),
            question.shoe,
            question.is_helped,
            question.options,
            question.answer,
            quiz.given[-1] if quiz.given else 0,
            sum(quiz.marks),
        )


class CountCourseState(NamedTuple):
    chapter: CountChapter | None = None
    following: CountChapter | None = None
    step: QuizStep = QuizStep.READING
    waiting: bool = False  # For the table's indices.
    pace: Pace = Pace.OWN
    is_newly_mastered: bool = False
    rules: Rules = RULE_BOOK
    ramp: Ramp = USUAL_RAMP
    slide: CountSlideState = CountSlideState()
    quiz: QuizState = QuizState()


def count_slide_state(chapter: CountChapter, number: int, rules: Rules) -> CountSlideState:
    """For the last chapter, the table must be solved with a lasting shoe."""
    point, groups, shoes = COUNT_SLIDES[chapter][number]
    indices = []
    if point is CountPoint.INSURANCE:
        indices = indices_at(rules).of(None)
    elif point is CountPoint.CLOSE_CHOICE:
        # A fresh shoe counts 0, so an index of 0 or less would seem to contradict the chart.
        indices = [it for it in taught_indices(rules) if it.cell and it.true_count > 1][:1]
    elif point is CountPoint.FEW_MATTER:
        indices = taught_indices(rules)[:CHAPTER_INDICES]
    return CountSlideState(
        point,
        number,
        len(COUNT_SLIDES[chapter]),
        tuple(CardGroup.of(*parse_cards(cards)) for cards in groups),
        shoes,
        tuple(map(SheetIndex.of, indices)),
    )


class CountCourse(ViewModel[CountCourseState]):
    stepped = Signal()  # Another slide, card or question is on show, though it may look the same.

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(CountCourseState(), parent)
        self._parts = parts
        self._quiz: Quiz | None = None
        self._next_cards = Alarm(parts.session.clock, self._move_cards_on, self)
        parts.solver.solved.connect(self._end_waiting)
        parts.navigation.before_showing(Page.COUNT_CHAPTER, self._time_cards)

    @slot
    def open(self, chapter: CountChapter) -> None:
        if progress := self._parts.pupil.progress:
            self._quiz, rules, pace = None, progress.rules, self.state.pace
            ramp = self._parts.preferences.state.ramp
            self.show(
                CountCourseState(chapter, chapter.following, pace=pace, rules=rules, ramp=ramp)
            )
            self._turn_to(0)
            self._parts.navigation.open(Page.COUNT_CHAPTER)

    @slot
    def choose_pace(self, pace: Pace) -> None:
        self.show(self.state._replace(pace=pace))

    @slot
    def go_back(self) -> None:
        if self.state.step is QuizStep.FINISHED:
            self._quiz = None
            self._turn_to(self.state.slide.number)
        elif self._quiz is None and self.state.slide.number:
            self._turn_to(self.state.slide.number - 1)

    @slot
    def go_on(self) -> None:
        state = self.state
        if state.chapter is None or state.waiting or state.step is QuizStep.ASKED:
            return
        if state.step is QuizStep.FINISHED and state.following:
            self.open(state.following)
        elif self._quiz:
            self._quiz.go_on()
            self._show_quiz(self._quiz)
        elif state.slide.number + 1 < state.slide.slides:
            self._turn_to(state.slide.number + 1)
        else:
            self._begin_exercise(state.chapter)

    @slot
    def answer(self, option: int) -> None:
        if self._quiz and self.state.step is QuizStep.ASKED:
            self._quiz.answer(option)
            self._show_quiz(self._quiz)

    def _turn_to(self, number: int) -> None:
        state, solver = self.state, self._parts.solver
        assert state.chapter
        needs_indices = state.chapter is CountChapter.INDICES
        waiting = needs_indices and not solver.request(state.rules.with_lasting_shoe)
        slide = (
            CountSlideState() if waiting else count_slide_state(state.chapter, number, state.rules)
        )
        self.show(state._replace(step=QuizStep.READING, waiting=waiting, slide=slide))
        self.stepped.emit()

    def _end_waiting(self) -> None:
        if self.state.waiting:
            self._turn_to(0)

    def _begin_exercise(self, chapter: CountChapter) -> None:
        parts, rules, random = self._parts, self.state.rules, self._parts.session.random
        if chapter is CountChapter.INDICES:
            cards = [*chapter_cards(taught_indices(rules), rules, random)]
            parts.navigation.close()  # To Learn, which practice then returns to.
            parts.pupil.practise(PracticeState(Exercise.INDICES, len(cards)), iter(cards))
        else:
            self._quiz = Quiz(questions(chapter, rules.decks, self.state.ramp, random))
            self._show_quiz(self._quiz)

    def _show_quiz(self, quiz: Quiz) -> None:
        shown = self.state._replace(step=quiz.step, quiz=QuizState.of(quiz))
        self.show(shown._replace(is_newly_mastered=False))
        self._time_cards()
        if quiz.step is QuizStep.FINISHED:
            self._parts.session.attempt(lambda: self._note_end(all(quiz.marks)))
        self.stepped.emit()

    def _note_end(self, is_flawless: bool) -> None:
        chapter, journal = self.state.chapter, self._parts.session.journal
        if chapter and journal and (progress := self._parts.pupil.progress):
            progress.finish(chapter)
            if is_flawless and note_mastered(journal, chapter.value):
                self.show(self.state._replace(is_newly_mastered=True))

    def _time_cards(self) -> None:
        self._next_cards.stop()
        if self.state.step is QuizStep.WATCHING and (seconds := self.state.pace.seconds_a_card):
            self._next_cards.start(seconds * len(self.state.quiz.cards))

    def _move_cards_on(self) -> None:
        """Under a more urgent page the cards wait, and their time begins again afterwards."""
        if self._parts.navigation.shows(Page.COUNT_CHAPTER):
            self.go_on()
