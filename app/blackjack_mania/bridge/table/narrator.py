"""Tells a screen reader what has changed, each time that the table comes to rest."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.activity import Activity
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.table.narration import Narration, Phrase, Topic
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.bridge.table.staking import Staking
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.engine.rules import Rules
from blackjack_mania.playback.snapshot import Phase

# These are nearly always open, so their keys are named only until the player knows them.
_EVERYDAY = (Action.HIT, Action.STAND, Action.DEAL, Action.REPEAT)
_TIMES_NAMED = 3


class Spoken(NamedTuple):
    phrases: tuple[Phrase, ...] = ()


class Narrator(ViewModel[Spoken]):
    spoke = Signal()  # Read `phrases` now. They may be the same as the last time.

    def __init__(self, game: Game, stage: Stage, staking: Staking, parent: QObject) -> None:
        super().__init__(Spoken(), parent)
        self._game = game
        self._stage = stage
        self._narration = Narration()
        self._named = Counter[Action]()
        self._cards = 0
        self._awake = False
        self._has_come_back = False
        self._rules: Rules | None = None  # Of the real table that the player was last told of.
        game.activity_changed.connect(self._follow_activity)
        stage.changed.connect(self._follow_cards)
        stage.settled.connect(self._tell_news)
        staking.chosen.connect(self._tell_chip)

    def start(self) -> None:
        """Until the window is up, nobody would hear."""
        self._awake = True
        self._tell_news()

    def begin_sitting(self) -> None:
        self._named.clear()
        self._rules = None

    def _follow_activity(self, ended: Activity) -> None:
        self._has_come_back = self._game.is_live and ended is not self._game.live

    def _follow_cards(self) -> None:
        """Cards leave the felt only when another round takes their place."""
        before, self._cards = self._cards, len(self._stage.state.felt.cards)
        if self._cards < before:
            self._narration.forget_round()

    def _tell_chip(self, cents: int) -> None:
        self._say([Phrase(Topic.CHIP, cents=cents)])

    def _tell_news(self) -> None:
        if not self._awake:
            return
        felt = self._stage.state.felt
        news = self._narration.news(felt, self._game.state.offer)
        if self._has_come_back:
            # A finished round's result is old news by now.
            self._has_come_back = False
            news = [Phrase(Topic.BACK), *([] if felt.phase is Phase.FINISHED else news)]
        if news := [*self._arrival(), *news]:
            keys = self._keys_to_name(felt.phase)
            self._say([*news, Phrase(Topic.KEYS, actions=keys)] if keys else news)

    def _arrival(self) -> list[Phrase]:
        seat = self._game.live.seat
        if not self._game.is_live or seat.rules == self._rules:
            return []
        is_first, self._rules = self._rules is None, seat.rules
        return [
            Phrase(Topic.WELCOME if is_first else Topic.TABLE, cents=self._stage.snapshot.purse)
        ]

    def _keys_to_name(self, phase: Phase) -> tuple[Action, ...]:
        activity = self._game.activity
        if not activity.takes_input:
            return ()
        wanted = (Action.DEAL, Action.REPEAT) if phase in (Phase.BETTING, Phase.FINISHED) else MOVES
        keys = tuple(
            action
            for action in activity.open_actions
            if action in wanted and activity.refusal(action) is None
            if action not in _EVERYDAY or self._named[action] < _TIMES_NAMED
        )
        self._named.update(keys)
        return keys

    def _say(self, phrases: list[Phrase]) -> None:
        self.show(Spoken(tuple(phrases)))
        self.spoke.emit()
