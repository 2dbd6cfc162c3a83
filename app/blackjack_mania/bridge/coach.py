"""Advice for the choice on the table, and a verdict on the move just made."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.rows import Row
from blackjack_mania.bridge.view_model import MAP, ViewModel, shown
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move

if TYPE_CHECKING:
    from blackjack_mania.coaching.coach import Advice


def _advise(played: Round) -> "Advice":
    # The odds stay unloaded for a player who never asks.
    from blackjack_mania.coaching.coach import advise

    return advise(played)


def _explanation(advice: "Advice") -> Row:
    return {
        "best": advice.best.value,
        "reason": advice.reason.value,
        "bust": advice.bust_chance,
        "dealerBust": advice.dealer_bust_chance,
        "dealerBlackjack": advice.dealer_blackjack_chance,
    }


def verdict(before: Round, move: Move) -> Row:
    from blackjack_mania.coaching.coach import judge

    mistake = judge(before, move)
    judged = {"move": move.value, "mistake": bool(mistake), "cost": mistake.cost if mistake else 0}
    return _explanation(_advise(before)) | judged


class Coach(ViewModel):
    changed = Signal()
    offersHints = shown(bool, "offersHints", changed)
    advice = shown(MAP, "advice", changed)  # Empty unless it is asked for.
    hinted = Signal()
    judged = Signal("QVariantMap", arguments=["verdict"])  # type: ignore[arg-type]

    def __init__(self, game: Game, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._preferences = preferences
        self._hinted_turn = -1
        for signal in (game.controlsChanged, game.turnChanged, preferences.changed):
            signal.connect(self._refresh)
        game.moved.connect(self._judge)
        self._refresh()

    def warm_up(self) -> None:
        """Load the odds while nothing moves, so that the first advice drops no frame."""
        if self._preferences.settings.coach != "off":
            from blackjack_mania.coaching.drill_table import drill_table
            from blackjack_mania.odds.chart import Cell

            table = drill_table(Cell("hard", 16, 10))
            table.deal()
            assert table.round is not None
            _advise(table.round)

    @Slot()
    def hint(self) -> None:
        self._hinted_turn = self._game.values["turn"]
        self._refresh()
        if self.values["advice"]:
            self.hinted.emit()

    @Slot()
    def _refresh(self) -> None:
        game, mode = self._game, self._preferences.settings.coach
        offered = game.is_practice or (game.is_live and mode != "off")
        always = game.is_live and mode == "always"
        wanted = offered and (always or self._hinted_turn == game.values["turn"])
        played, shown_advice = game.table.round, {}
        if wanted and game.takes_input and played and not played.finished:
            advice = _advise(played)
            shown_advice = _explanation(advice)
            shown_advice["values"] = {
                move.value: round(value * played.stake)
                for move, value in advice.values.items()
                if always or move is advice.best
            }
        self.publish(self.changed, offersHints=offered, advice=shown_advice)

    @Slot(object, object)
    def _judge(self, before: Round, move: Move) -> None:
        practising = self._game.is_practice
        if practising or self._preferences.settings.coach != "off":
            found = verdict(before, move)
            if practising or found["mistake"]:
                self.judged.emit(found)
