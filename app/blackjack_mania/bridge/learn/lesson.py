"""Leads a beginner through the first lesson, on the practice table."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.actions import Action
from blackjack_mania.bridge.game import Game, Mode
from blackjack_mania.bridge.navigation import Navigation
from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.learn.lesson import STEPS, LessonPoint
from blackjack_mania.coaching.practice import staked_seat
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.rules import Move
from blackjack_mania.play.settings import CoachMode


class LessonState(NamedTuple):
    point: LessonPoint | None = None  # None outside the lesson.
    step: int = 0
    steps: int = len(STEPS)
    wanted: Action | None = None  # Without one, the player reads and goes on.


class Lesson(ViewModel[LessonState]):
    def __init__(
        self,
        game: Game,
        stage: Stage,
        navigation: Navigation,
        preferences: Preferences,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(LessonState(), parent)
        self._game = game
        self._stage = stage
        self._navigation = navigation
        self._preferences = preferences
        self._notices = notices
        self._step = 0
        stage.settled.connect(self._show_step)
        game.changed.connect(self._end_with_the_mode)

    @slot
    def start(self) -> None:
        self.decline()
        self._navigation.close()
        if not self._navigation.state.covered:
            self._enter(0)
            self.show(LessonState(STEPS[0].point))

    @slot
    def decline(self) -> None:
        """The invitation never comes back. The lesson stays behind the Learn button."""
        if self._preferences.state.offer_lesson:
            self._preferences.edit("offer_lesson", False)

    @slot
    def go_on(self) -> None:
        if self._is_read() and self.state.point is not LessonPoint.END:
            self._enter(self._step + 1)

    @slot
    def finish(self, with_coach: bool) -> None:
        if self._is_read() and self.state.point is LessonPoint.END:
            if with_coach and self._preferences.state.coach is CoachMode.OFF:
                self._preferences.edit("coach", CoachMode.MISTAKES)
            self._game.back_to_play()

    def _is_read(self) -> bool:
        game, waits = self._game, self.state.point and not self.state.wanted
        return bool(waits) and game.takes_input and not game.guarded

    def _answer(self, move: Move) -> None:
        if move is STEPS[self._step].move:
            self._enter(self._step + 1, move)
        else:
            self._notices.tell(Notice.NOT_THIS_STEP)

    def _enter(self, number: int, made: Move | None = None) -> None:
        game, (_, move, deal) = self._game, STEPS[number]
        if deal:
            rules = game.seat.rules
            seat = staked_seat(parse_cards(deal.in_order(rules.hole_card)), rules)
            game.start_practice(seat, self._answer)
        self._step = number
        game.ask([move] if move else [])
        if deal or made:
            game.play_in_practice(made)
        self._show_step()

    def _show_step(self) -> None:
        """The words wait for the cards, so that they give nothing away."""
        if self.state.point and not self._stage.playing:
            point, move, _ = STEPS[self._step]
            self.show(LessonState(point, self._step, wanted=Action(move) if move else None))

    def _end_with_the_mode(self) -> None:
        if self._game.state.mode is not Mode.PRACTICE:
            self.show(LessonState())
