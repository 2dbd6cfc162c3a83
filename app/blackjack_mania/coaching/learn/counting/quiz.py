"""A counting chapter's questions, from the first card shown to the score."""

from collections.abc import Sequence
from enum import Enum, auto

from blackjack_mania.coaching.learn.counting.questions import Question
from blackjack_mania.engine.cards import Card


class QuizStep(Enum):
    READING = auto()  # The slides, before there is a quiz.
    WATCHING = auto()  # Cards go by.
    ASKED = auto()
    TOLD = auto()  # The answer and its reason are on show.
    FINISHED = auto()


class Pace(Enum):
    OWN = auto()
    STEADY = auto()
    QUICK = auto()

    @property
    def seconds_a_card(self) -> float | None:
        return {Pace.STEADY: 1.2, Pace.QUICK: 0.5}.get(self)


class Quiz:
    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = questions
        self.given: list[int] = []
        self.number = self.flash = 0
        self.step = self._first_step

    @property
    def question(self) -> Question:
        return self.questions[self.number]

    @property
    def marks(self) -> list[bool]:
        return [it == asked.answer for it, asked in zip(self.given, self.questions, strict=False)]

    @property
    def cards_on_show(self) -> Sequence[Card]:
        """Cards that have gone by come back only with the answer."""
        if self.step is QuizStep.WATCHING:
            return self.question.flashes[self.flash]
        return [] if self.step is QuizStep.ASKED and self._goes_by else self.question.cards

    def answer(self, option: int) -> None:
        if self.step is QuizStep.ASKED and option in self.question.options:
            self.given.append(option)
            self.step = QuizStep.TOLD

    def go_on(self) -> None:
        if self.step is QuizStep.WATCHING:
            if self.flash + 1 < len(self.question.flashes):
                self.flash += 1
            else:
                self.step = QuizStep.ASKED
        elif self.step is QuizStep.TOLD:
            if self.number + 1 < len(self.questions):
                self.number, self.flash = self.number + 1, 0
                self.step = self._first_step
            else:
                self.step = QuizStep.FINISHED

    @property
    def _goes_by(self) -> bool:
        return len(self.question.flashes) > 1

    @property
    def _first_step(self) -> QuizStep:
        return QuizStep.WATCHING if self._goes_by else QuizStep.ASKED
