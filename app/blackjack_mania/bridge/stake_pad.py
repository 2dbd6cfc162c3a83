"""The pad that takes any stake."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.dealing import flights_between, show_spot
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.rules import Refusal
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.play.typed_amount import TypedAmount, half_stake
from blackjack_mania.playback.chips import Place
from blackjack_mania.sound.effects import Effect


class EntryState(NamedTuple):
    euros: str = ""
    decimals: str = ""
    has_point: bool = False
    spot: int = MIDDLE
    on_spot: int = 0
    last_stake: int = 0
    refusal: Refusal | None = None
    acceptable: bool = False
    can_scale: bool = False  # There is an amount to halve or double.


class StakeEntry(ViewModel[EntryState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(EntryState(), parent)
        self._game = parts.game
        self._staking = parts.staking
        self._navigation = parts.navigation
        self._typed = TypedAmount()
        self._is_shortcut = False  # A digit then starts a new amount.
        parts.navigation.before_showing(Page.STAKE_PAD, self._open)

    def _open(self) -> None:
        self._show(TypedAmount())

    @slot
    def choose_spot(self, spot: int) -> None:
        """What has been typed stays, and is judged for that spot."""
        self._staking.point_at(spot)
        self._show(self._typed, self._is_shortcut)

    @slot
    def type_digit(self, digit: int) -> None:
        self._show((TypedAmount() if self._is_shortcut else self._typed).with_digit(digit))

    @slot
    def type_point(self) -> None:
        self._show((TypedAmount() if self._is_shortcut else self._typed).with_point())

    @slot
    def erase(self) -> None:
        self._show(self._typed.erased())

    @slot
    def take_last(self) -> None:
        self._shortcut(self.state.last_stake)

    @slot
    def take_twice(self) -> None:
        self._shortcut(self._base() * 2)

    @slot
    def take_half(self) -> None:
        self._shortcut(half_stake(self._base()))

    @slot
    def confirm(self) -> None:
        game, seat = self._game, self._game.seat
        if self._typed.is_empty:
            self._navigation.close()
        elif refusal := self._refusal(self._typed):
            self.show(self.state._replace(refusal=refusal))
        else:
            before = seat.stakes
            seat.set_stake(self._typed.cents, self._spot)
            self._navigation.close()
            chips = flights_between(before, seat.stakes, Place.PURSE)
            show_spot(game.place, seat, Effect.CHIP_CHIPS, chips)

    @property
    def _spot(self) -> int:
        return self._staking.state.spot

    def _last_stake(self) -> int:
        """This spot's in the last round, or the largest of that round if it had none."""
        stakes = self._game.seat.last_stakes
        return stakes[self._spot] or max(stakes)

    def _base(self) -> int:
        """The amount on the pad's display, or else the last stake."""
        return self._typed.cents or self._game.seat.stakes[self._spot] or self._last_stake()

    def _shortcut(self, cents: int) -> None:
        if cents:
            self._show(TypedAmount.of(cents), is_shortcut=True)
        else:
            self.show(self.state._replace(refusal=Refusal.NOTHING_TO_REPEAT))

    def _refusal(self, typed: TypedAmount) -> Refusal | None:
        if typed.is_past_cents:
            return Refusal.OFF_STEP
        return self._game.seat.stake_refusal(typed.cents, self._spot)

    def _show(self, typed: TypedAmount, is_shortcut: bool = False) -> None:
        self._typed, self._is_shortcut = typed, is_shortcut
        seat, refusal = self._game.seat, self._refusal(typed)
        self.show(
            EntryState(
                euros=typed.euros,
                decimals=typed.decimals or "",
                has_point=typed.decimals is not None,
                spot=self._spot,
                on_spot=seat.stakes[self._spot],
                last_stake=self._last_stake(),
                refusal=refusal if typed.cents else None,  # "0." is on its way to 0.50.
                acceptable=refusal is None,
                can_scale=bool(self._base()),
            )
        )
