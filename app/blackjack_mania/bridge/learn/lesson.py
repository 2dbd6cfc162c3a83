"""Starts the first lesson, and shows its step."""

from PySide6.QtCore import QObject

from blackjack_mania.activities.lesson import FirstLesson, LessonState
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.learn.course_record import LESSON, note_done
from blackjack_mania.play.settings import CoachMode


class Lesson(ViewModel[LessonState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(LessonState(), parent)
        self._session = parts.session
        self._game = parts.game
        self._navigation = parts.navigation
        self._preferences = parts.preferences
        parts.stage.settled.connect(self._refresh)
        parts.game.progressed.connect(self._refresh)

    @slot
    def start(self) -> None:
        self.decline()
        self._navigation.close()
        if not self._navigation.state.covered:
            self._game.begin(FirstLesson(self._game.live.seat.rules))

    @slot
    def decline(self) -> None:
        """The invitation never comes back. The lesson stays behind the Learn button."""
        if self._preferences.state.offer_lesson:
            self._preferences.edit("offer_lesson", False)

    @slot
    def go_on(self) -> None:
        if self._lesson and self._game.takes_presses:
            self._lesson.go_on()
            if self._lesson.is_at_end and (journal := self._session.journal):
                self._session.attempt(lambda: note_done(journal, LESSON))

    @slot
    def finish(self, with_coach: bool) -> None:
        if self._lesson and self._lesson.is_at_end and self._game.takes_presses:
            if with_coach and self._preferences.state.coach is CoachMode.OFF:
                self._preferences.edit("coach", CoachMode.MISTAKES)
            self._game.back_to_play()

    @property
    def _lesson(self) -> FirstLesson | None:
        return self._game.activity if isinstance(self._game.activity, FirstLesson) else None

    def _refresh(self) -> None:
        """After the first step the words wait for the cards, so that they give nothing away."""
        if self._lesson is None:
            self.show(LessonState())
        elif self._game.takes_input or self.state.point is None:
            self.show(self._lesson.state)
