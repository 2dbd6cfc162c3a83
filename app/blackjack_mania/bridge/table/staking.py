"""The five chips and the spots."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.dealing import show_spot
from blackjack_mania.bridge.base.alarm import Hold
from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.rules import CHIPS, MOST_SPOTS, Refusal
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.playback.chips import Flight, Place
from blackjack_mania.sound.effects import Effect
from blackjack_mania.system.clock import Clock

_FIRST_CHIP = 500
# A held finger adds a chip after 0.6 s and then every 0.4 s, so it can stop on a wanted amount.
_FIRST_REPEAT, _REPEAT_EVERY = 6, 4


class Rack(NamedTuple):
    chips: tuple[int, ...] = CHIPS
    selected: int = _FIRST_CHIP
    spot: int = MIDDLE  # The arrow points at it. Space, a held finger and the pad stake there.


class Staking(ViewModel[Rack]):
    pointed = Signal()  # The player should be shown the spot.
    chosen = Signal(int)  # A chip, also if it was selected already.
    renewed = Signal()  # A new sitting has begun.

    def __init__(self, game: Game, notices: Notices, clock: Clock, parent: QObject) -> None:
        super().__init__(Rack(), parent)
        self._game = game
        self._notices = notices
        self._last_tapped: int | None = None
        self._hold = Hold(clock, self._repeat, self)
        game.changed.connect(self._follow_table)

    def begin_sitting(self) -> None:
        self._last_tapped = None
        self.show(Rack())
        self.renewed.emit()

    @slot
    def select(self, chip: int) -> None:
        if not self._pick_up(chip, None):
            return
        self.chosen.emit(chip)
        if chip == self._last_tapped and not self._game.seat.stake:
            self._notices.refuse(Refusal.SPOT_EMPTY)
            self.pointed.emit()
        self._last_tapped = chip

    @slot
    def point_at(self, spot: int) -> None:
        if self._game.activity.only_spot is None and 0 <= spot < MOST_SPOTS:
            self.show(self.state._replace(spot=spot))

    @slot
    def place(self, spot: int) -> bool:
        return self._place(self.state.selected, spot, Place.RACK)

    @slot
    def drop(self, chip: int, spot: int) -> None:
        self._place(chip, spot, Place.FINGER)

    @slot
    def press_spot(self, spot: int) -> None:
        if self.place(spot):
            self._hold.begin()

    @slot
    def release_spot(self) -> None:
        self._hold.end()

    def _follow_table(self) -> None:
        if (spot := self._game.activity.only_spot) is not None:
            self.show(self.state._replace(spot=spot))

    def _repeat(self, beats: int) -> bool:
        due = beats >= _FIRST_REPEAT and (beats - _FIRST_REPEAT) % _REPEAT_EVERY == 0
        game, spot = self._game, self.state.spot
        return game.takes_chips and bool(game.seat.stakes[spot]) and (not due or self.place(spot))

    def _pick_up(self, chip: int, spot: int | None) -> bool:
        """A chip that cannot be placed is not selected, and the player is told why."""
        game = self._game
        if not (game.takes_chips and game.allows(game.seat.chip_refusal(chip, spot))):
            return False
        self.show(self.state._replace(selected=chip))
        return True

    def _place(self, chip: int, spot: int, source: Place) -> bool:
        if (only := self._game.activity.only_spot) is not None:
            spot = only
        if not self._pick_up(chip, spot):
            return False
        self._last_tapped = None
        self.point_at(spot)
        seat = self._game.seat
        sound = Effect.CHIP_CHIPS if seat.stakes[spot] else Effect.CHIP_FELT
        seat.place(chip, spot)
        show_spot(self._game.place, seat, sound, (Flight(source, Place.SPOT, (chip,), spot),))
        return True
