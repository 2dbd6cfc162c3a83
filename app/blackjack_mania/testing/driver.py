import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QCoreApplication, QPoint, QSize, Qt
from PySide6.QtGui import QImage, QWindow
from PySide6.QtQuick import QQuickItem, QQuickWindow
from PySide6.QtTest import QTest

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import format_amount
from blackjack_mania.engine.rules import CHIPS, MAXIMUM_STAKE, stake_refusal
from blackjack_mania.gui.game_window import GameWindow
from blackjack_mania.testing import arguments, fingers, names, run
from blackjack_mania.testing.evidence import Evidence
from blackjack_mania.testing.game import ShownGame, round_on_show, surroundings
from blackjack_mania.testing.obstacles import why_unavailable, why_unreachable
from blackjack_mania.testing.scene import SceneSearch
from blackjack_mania.testing.waiting import Waiter

__tracebackhide__ = True  # pytest then points at the test's own line.

_DRAG_MOVES = 8
_WATCHED_PAUSE = 0.5  # Seconds between two steps while a person watches.


class TableDriver:
    """docs/automation.md describes every public method."""

    def __init__(self, table: GameWindow, waiter: Waiter, evidence: Evidence, strict: bool) -> None:
        self._table = table
        self._backend = table.backend
        self._waiter = waiter
        self._evidence = evidence
        self._strict = strict
        self._in_step = False
        self._search = SceneSearch(table)
        evidence.follow(self._look)
        waiter.settle()
        self._game = ShownGame(table.backend)
        if strict:
            nothing_to_open = table.backend.pages.files.nothing_to_open
            nothing_to_open.connect(lambda pattern: waiter.fail(f"there is no file like {pattern}"))

    @property
    def window(self) -> QQuickWindow:
        self._waiter.require_open()
        return self._table.window

    @property
    def game(self) -> ShownGame:
        return self._game

    @property
    def state(self) -> dict[str, Any]:
        words = {"dealer_line": self._words("dealer-line"), "notice": self._words("notice")}
        return round_on_show(self._backend) | surroundings(self._backend) | words

    def tap(self, name: str, wait: bool = True, *, force: bool = False) -> None:
        with self._step("tap", name, wait=wait):
            self._press(fingers.tap, name, force)

    def click(self, name: str, wait: bool = True, *, force: bool = False) -> None:
        with self._step("click", name, wait=wait):
            self._press(fingers.click, name, force)

    def key(self, key: Qt.Key, wait: bool = True) -> None:
        if not (isinstance(key, int) or (isinstance(key, str) and _is_one_letter(key))):
            raise BadInputError(f"key: {key!r} is not a Qt.Key, such as Qt.Key.Key_H")
        with self._step("key", getattr(key, "name", key), wait=wait):
            if not self.window.isActive():  # Another table, or a test's own widget, has the keys.
                self.window.requestActivate()
                if not QTest.qWaitForWindowActive(self.window) and self._strict:
                    raise AssertionError("the system would not give the table's window the keys")
            QTest.keyClick(self.window, Qt.Key(key) if isinstance(key, int) else key)

    def stake(self, amount: str | float, spot: int | None = None) -> None:
        wanted, place = arguments.amount("amount", amount), arguments.spot(spot)
        if refusal := stake_refusal(wanted, MAXIMUM_STAKE):
            raise BadInputError(f"amount: {amount!r} cannot be a stake, as it is {refusal}")
        with self._step("stake", amount, *([] if spot is None else [spot])):
            self.settle()
            game = self._backend.game
            lying, own = game.seat.stakes, game.activity.only_spot
            if lying[place if own is None else own] and self.available("clear"):
                self.tap("clear")  # It empties the player's spots, so the others are built again.
                for other in range(len(lying) if own is None else 0):
                    self._build(lying[other] * (other != place), other)
            self._build(wanted, place)

    def play(self, moves: str | Iterable[str], wait: bool = True) -> None:
        *first, last = arguments.moves(moves)
        for move in first:
            self.tap(move.value)
        self.tap(last.value, wait)

    def hold(self, name: str, seconds: float, *, force: bool = False) -> None:
        length = arguments.seconds(seconds)
        with self._step("hold", name, seconds):
            if (point := self._reach(name, force)) is not None:
                with self._waiter.frozen():
                    fingers.press(self.window, point)
                    self._waiter.advance(length)
                    fingers.release(self.window, point)

    def drag(self, name: str, onto: str, *, force: bool = False) -> None:
        with self._step("drag", name, onto):
            start = self._reach(name, force)
            target = self.item(onto)
            if self._strict and not force and not target.isVisible():
                raise AssertionError(f"{onto!r} {why_unavailable(self._backend, target)}")
            if start is not None:
                end = self._search.middle(target)
                with self._waiter.frozen():
                    fingers.press(self.window, start)
                    for step in range(1, _DRAG_MOVES + 1):
                        fingers.move(self.window, start + (end - start) * (step / _DRAG_MOVES))
                        if run.current.watched:
                            self._waiter.pause(_WATCHED_PAUSE / _DRAG_MOVES)
                    fingers.release(self.window, end)

    def settle(self) -> None:
        self._waiter.require_open()
        self._waiter.settle()

    def advance(self, seconds: float) -> None:
        length = arguments.seconds(seconds)
        with self._step("advance", seconds):
            self._waiter.advance(length)

    def text(self, name: str) -> str:
        words = self._words(name)
        return "" if self._strict and not self.item(name).isVisible() else words

    def checked(self, name: str) -> bool:
        item = self.item(name)
        if (is_on := self._search.is_checked(item)) is None:
            raise LookupError(f"{name!r} is neither a switch nor a choice")
        if self._strict and not item.isVisible():
            raise AssertionError(f"{name!r} {why_unavailable(self._backend, item)}")
        return is_on

    def available(self, name: str) -> bool:
        item = self._find_in_place(name)
        if item is None or why_unavailable(self._backend, item):
            return False
        if self._backend.navigation.state.page is Page.ATTRACT and self._backend.game.guarded:
            return name == "operator-corner"  # A visit has only just ended, so none can begin.
        if not self._backend.navigation.guarded:
            return True
        # A page has just opened, and is shielded where the finger that opened it might bounce.
        return self._search.cover(item, self._search.middle(item)) is None

    def item(self, name: str) -> QQuickItem:
        if (item := self._find(name)) is not None:
            return item
        if names.is_public(name):
            raise LookupError(f"the scene has no item named {name!r} now")
        raise names.unknown(name)

    def resize(self, width: int, height: int) -> None:
        wanted = QSize(*arguments.size((width, height))).expandedTo(self.window.minimumSize())
        self._evidence.note(f"resize({width}, {height})")
        if self.window.visibility() != QWindow.Visibility.Windowed:
            self.window.showNormal()
            self._waiter.draw()
        self._table.geometry.resize(wanted)
        self._waiter.until(lambda: self.window.contentItem().size().toSize() == wanted)
        self._waiter.draw()

    def screenshot(self, path: str | os.PathLike[str]) -> None:
        file, stage = arguments.path("path", path), self._backend.stage
        self._waiter.require_open()
        if stage.state.pace and not stage.playing:  # A sparkle or a pulse outlasts the playback.
            self._waiter.until(lambda: not self._search.is_animating())
        # The software renderer repaints only what changed, and edges then differ by a shade.
        for opacity in (0.99, 1):
            self.window.contentItem().setOpacity(opacity)
            self._waiter.draw()
        if not self.window.grabWindow().save(str(file)):
            raise OSError(f"could not write {file}")

    @contextmanager
    def _step(self, method: str, *given: object, wait: bool = True) -> Iterator[None]:
        """One line of a failure's report. The taps inside a shorthand get no lines of their own."""
        self._waiter.require_open()
        is_outer, self._in_step = not self._in_step, True
        if is_outer:
            spelt = ", ".join(map(repr, given)) + ("" if wait else ", wait=False")
            self._evidence.note(f"{method}({spelt})")
        try:
            yield
        finally:
            self._in_step = not is_outer
        if wait:
            self.settle()
            if run.current.watched:
                self._waiter.pause(_WATCHED_PAUSE)
        else:
            QCoreApplication.processEvents()
            if self._strict:
                self._waiter.raise_errors()

    def _press(self, press: Callable[[QWindow, QPoint], None], name: str, force: bool) -> None:
        if (point := self._reach(name, force)) is not None:
            press(self.window, point)
        # A finger is asked before money is added. One `tap("top-up")` stands for both taps.
        if name == "top-up" and self._backend.navigation.state.page is Page.TOP_UP:
            self.settle()
            press(self.window, self._reach_or_fail("top-up-confirm"))

    def _words(self, name: str) -> str:
        text = self.item(name).property("text")
        if text is None:
            raise LookupError(f"{name!r} has no text")
        return str(text).replace("\u00a0", " ").replace("\u202f", " ")

    def _build(self, cents: int, spot: int) -> None:
        for chip in sorted(CHIPS, reverse=True):
            count, cents = divmod(cents, chip)
            label = format_amount(chip).removesuffix(".00")
            for name in [f"chip-{label}", *[names.SPOTS[spot]] * count] if count else ():
                fingers.tap(self.window, self._reach_or_fail(name))

    def _find(self, name: str) -> QQuickItem | None:
        self._waiter.require_open()
        if not isinstance(name, str):
            raise BadInputError(f"name: {name!r} is not text, such as 'hit'")
        item = self._search.find(names.ALIASES.get(name, name)) if name else None
        if item is None and self._strict and not names.is_public(name):
            raise names.unknown(name)
        return item

    def _find_in_place(self, name: str) -> QQuickItem | None:
        """A page that has just opened is laid out before the search, as drawing can close it."""
        self._waiter.require_open()
        if self._backend.navigation.guarded:
            self._waiter.draw()
        return self._find(name)

    def _reach(self, name: str, force: bool) -> QPoint | None:
        if self._strict and not force:
            return self._reach_or_fail(name)
        item, backend = self._find_in_place(name), self._backend
        if item is None:
            if not names.is_public(name):
                raise names.unknown(name)
            return None
        # A control that has just gone is still touched in its place, as by a bouncing finger.
        bouncing = backend.game.guarded or backend.stage.playing
        if item.isVisible() or bouncing or backend.navigation.state.page is Page.ATTRACT:
            return self._search.reveal(item)
        return None

    def _reach_or_fail(self, name: str) -> QPoint:
        waiter = self._waiter
        if (waiter.is_busy or waiter.is_guarded) and not self.available(name):
            waiter.settle()
        item = self._find(name)
        reason = why_unavailable(self._backend, item)
        if item is not None and reason is None:
            point = self._search.reveal(item)
            if (reason := why_unreachable(self._search, item, point)) is None:
                return point
        raise AssertionError(f"{name!r} {reason}")

    def _look(self) -> tuple[dict[str, Any], QImage]:
        return self.state, self.window.grabWindow()


def _is_one_letter(text: str) -> bool:
    """Qt aborts on a character that it cannot turn into a key."""
    return len(text) == 1 and text.isascii() and text.isprintable()
