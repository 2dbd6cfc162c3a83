"""The PIN pad, and the menu behind it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.kiosk import Kiosk
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.view_model import LIST, MAP, ViewModel, shown
from blackjack_mania.journal.errors import JournalDamagedError

if TYPE_CHECKING:
    from concurrent.futures import Future

    from blackjack_mania.journal.check import CheckResult
    from blackjack_mania.terminal.pin import PinGate

CLOSED, PIN, MENU = "", "pin", "menu"
_CLOSES_AFTER = {PIN: 30, MENU: 120}  # Idle seconds, so that neither is left open for a visitor.
_SAVE_LOCKOUT_EVERY = 5
_LOG_ENTRIES = 200


class Operator(ViewModel):
    stateChanged = Signal()
    state = shown(str, "state", stateChanged)
    padChanged = Signal()
    typed = shown(int, "typed", padChanged)
    wrong = shown(bool, "wrong", padChanged)
    lockedSeconds = shown(int, "lockedSeconds", padChanged)
    menuChanged = Signal()
    meters = shown(MAP, "meters", menuChanged)
    log = shown(LIST, "log", menuChanged)
    checkChanged = Signal()
    check = shown(MAP, "check", checkChanged)
    exitAsked = Signal()

    def __init__(self, session: Session, kiosk: Kiosk, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._kiosk = kiosk
        self._game = game
        self._digits = ""
        self._gate_saved = 0.0
        self._gate: PinGate | None = None
        self.values["state"] = CLOSED
        if session.setup.terminal:
            from blackjack_mania.terminal import pin

            self._gate = pin.PinGate(session.setup.folder, session.clock)
            self._longest = pin.LONGEST_PIN

    @property
    def in_menu(self) -> bool:
        return bool(self.values["state"] == MENU)

    def tick(self) -> None:
        if self._gate is None:
            return
        now, state = self._session.clock.monotonic(), self.values["state"]
        if now - self._gate_saved >= _SAVE_LOCKOUT_EVERY:
            self._gate_saved = now
            self._gate.tick()
        if state == PIN:
            self.publish(self.padChanged, lockedSeconds=self._gate.seconds_locked())
        if state != CLOSED and self._kiosk.idle_seconds >= _CLOSES_AFTER[state]:
            self.close()

    @Slot()
    def askPin(self) -> None:
        from blackjack_mania.terminal.pin import has_pin

        if self._gate is None or self.values["state"] != CLOSED:
            return
        if has_pin(self._session.setup.folder):
            self._show_pad("")
            self.publish(self.stateChanged, state=PIN)
        else:
            self._session.told.emit("no-pin", "")

    @Slot(str)
    def press(self, key: str) -> None:
        """`key` is a digit, "erase" or "enter"."""
        gate = self._gate
        if gate is None or self.values["state"] != PIN or gate.seconds_locked():
            return
        if key == "erase":
            self._show_pad(self._digits[:-1])
        elif key != "enter":
            self._show_pad((self._digits + key)[: self._longest])
        elif self._digits:
            accepted = gate.try_pin(self._digits)
            self._session.log("menu" if accepted else "wrong-pin")
            self._show_pad("", wrong=not accepted)
            if accepted:
                self._game.backToPlay()
                self.publish(self.checkChanged, check={})
                self.publish(self.stateChanged, state=MENU)

    @Slot()
    def close(self) -> None:
        self._digits = ""
        if self.in_menu:
            self._game.backToPlay()  # A recalled round may be another visitor's.
        self.publish(self.stateChanged, state=CLOSED)

    @Slot()
    def read(self) -> None:
        journal = self._session.journal
        self.publish(self.menuChanged, meters={}, log=[])
        if journal and self.in_menu:
            self._session.attempt(
                lambda: self.publish(
                    self.menuChanged,
                    meters=journal.meters()._asdict(),
                    log=[entry._asdict() for entry in journal.log_entries(_LOG_ENTRIES)],
                )
            )

    @Slot()
    def checkJournal(self) -> None:
        from blackjack_mania.journal.check import check

        if self.in_menu and not self.values["check"].get("running"):
            self.publish(self.checkChanged, check={"running": True})
            self._session.workers.run(lambda: check(self._session.setup.folder), self._checked)

    @Slot()
    def exit(self) -> None:
        if self.in_menu:
            if not self._session.sitting.seat.in_round:
                self._kiosk.endVisit()
            self._session.log("exit")
            self.exitAsked.emit()

    def _checked(self, done: "Future[CheckResult]") -> None:
        self.publish(self.checkChanged, check={})
        result = done.result()
        self.publish(self.checkChanged, check={"ok": result.ok, "rounds": result.rounds})
        if result.ok:
            self._session.log("check")
        else:
            self._session.stop_for_damage(JournalDamagedError(result.problem))
        self.read()

    def _show_pad(self, digits: str, wrong: bool = False) -> None:
        assert self._gate is not None
        self._digits, locked = digits, self._gate.seconds_locked()
        self.publish(self.padChanged, typed=len(digits), wrong=wrong, lockedSeconds=locked)
