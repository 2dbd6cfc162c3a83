import os
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QCursor, QGuiApplication

from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.notation import spaced
from blackjack_mania.engine.rules import STARTING_PURSE
from blackjack_mania.engine.shoe import CardsLeft, ShuffledShoe, StackedShoe
from blackjack_mania.gui.display import application
from blackjack_mania.gui.game_window import GameWindow
from blackjack_mania.gui.qml_window import table_scene
from blackjack_mania.play.settings import Speed
from blackjack_mania.session.setup import Setup
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.terminal.machine import Machine
from blackjack_mania.testing import arguments, run
from blackjack_mania.testing.clock import DrivenClock
from blackjack_mania.testing.driver import TableDriver
from blackjack_mania.testing.evidence import Evidence
from blackjack_mania.testing.screen import allow_headless
from blackjack_mania.testing.waiting import Waiter

__all__ = ["TableDriver", "open_table"]

AnyPath = str | os.PathLike[str]


class _Overdraft(ShuffledShoe):
    """Follows a strict table's cards. It still deals, so that the game is left whole."""

    def __init__(self, given: int, errors: list[BaseException]) -> None:
        super().__init__()
        self._given = given
        self._errors = errors

    def draw(self, dealt: Sequence[Card], left: CardsLeft) -> Card:
        message = f"too few cards: all {self._given} in `cards` are used, and the round needs more"
        if not any(str(error).startswith(message) for error in self._errors):
            so_far = spaced(dealt) or "none"
            self._errors.append(AssertionError(f"{message} (its cards so far: {so_far})"))
        return super().draw(dealt, left)


def _put_pointer_away() -> None:
    """Off screen the pointer begins over the first button, whose tip would show after a while."""
    if QGuiApplication.platformName() == "offscreen":
        QCursor.setPos(-1000, -1000)


def _start_qt() -> None:
    if threading.current_thread() is not threading.main_thread():
        raise RuntimeError("a table must be opened on the main thread")
    existing = QCoreApplication.instance()
    if existing is None:
        allow_headless()
        # The kind that pytest-qt makes. With any other, its first widget would abort the run.
        from PySide6.QtWidgets import QApplication

        application(QApplication)
    elif not isinstance(existing, QGuiApplication):
        raise RuntimeError("this process has a QCoreApplication, which cannot show a table")
    os.environ.setdefault("QML_NO_TOUCH_COMPRESSION", "1")  # Or a drag's moves are merged.


@contextmanager
def _caught() -> Iterator[list[BaseException]]:
    """PySide only prints an exception raised in a slot; the driver raises it."""
    __tracebackhide__ = True
    errors: list[BaseException] = []

    def catch(_kind: object, error: BaseException, _trace: object) -> None:
        errors.append(error)

    previous, sys.excepthook = sys.excepthook, catch
    try:
        yield errors
    finally:
        if sys.excepthook is catch:  # pytest-qt swaps it between tests.
            sys.excepthook = previous
    if errors:
        raise errors[0]


@contextmanager
def open_table(
    *,
    cards: str | Iterable[str | int] | None = None,
    purse: str | float | None = None,
    size: tuple[int, int] | str = (1280, 800),
    language: str | None = None,
    data_dir: AnyPath | None = None,
    speed: str = "instant",
    terminal: AnyPath | None = None,
    table: str | None = None,
    rules: Mapping[str, object] | None = None,
    strict: bool | None = None,
    now: str | date | float | None = None,
    seed: int | None = None,
    machine: Machine | None = None,
) -> Iterator[TableDriver]:
    """Open the real window. `cards` are the next ones drawn. See docs/automation.md."""
    __tracebackhide__ = True
    stacked, pace = arguments.cards(cards), Speed(arguments.choice("speed", speed, Speed))
    sides = None if size is None else arguments.size(size)
    strict = run.current.strict if strict is None else arguments.switch("strict", strict)
    with tempfile.TemporaryDirectory(prefix="blackjack-mania-") as scratch, _caught() as errors:
        folder = arguments.folder(data_dir or scratch)
        clock = DrivenClock(None if now is None else arguments.moment(now))
        then = _Overdraft(len(stacked), errors) if strict and stacked else ShuffledShoe()
        setup = Setup(
            folder,
            StackedShoe(stacked, then),
            clock,
            None if terminal is None else arguments.terminal(terminal, folder, machine is not None),
            STARTING_PURSE if purse is None else arguments.amount("purse", purse),
            None if language is None else arguments.choice("language", language, LANGUAGES),
            Speed.NORMAL if run.current.watched else pace,
            export_folder=folder,
            rules=None if table is None and not rules else arguments.rules(table, rules),
            seed=None if seed is None else arguments.seed(seed),
            machine=machine,
        )
        _start_qt()
        _put_pointer_away()
        window = GameWindow(table_scene(), setup, sides)
        waiter = Waiter(window, clock, errors)
        evidence = Evidence(f"Cards: {spaced(stacked) or 'random'}")
        if run.current.evidence is not None:
            run.current.evidence.append(evidence)
        try:
            yield TableDriver(window, waiter, evidence, strict)
        finally:
            if run.current.evidence is not None:
                evidence.take_last_look()
            evidence.close()
            waiter.close()
            window.close()
