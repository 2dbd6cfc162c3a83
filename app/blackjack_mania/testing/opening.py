import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import fontpkg_inter
from PySide6.QtCore import QLoggingCategory

from blackjack_mania.bridge.setup import Setup
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import parse_amount
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.rules import STARTING_PURSE
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.engine.tables import TableName, rules_from
from blackjack_mania.gui.display import application, has_display
from blackjack_mania.gui.game_window import GameWindow
from blackjack_mania.play.settings import Speed
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.terminal.config import load_config
from blackjack_mania.testing.clock import DrivenClock
from blackjack_mania.testing.driver import TableDriver

__all__ = ["TableDriver", "allow_headless", "open_table"]

AnyPath = str | os.PathLike[str]


def allow_headless() -> None:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if os.environ.get("QT_QPA_PLATFORM", "").startswith("offscreen"):
        # Off screen Qt misses the system's fonts and warns, which would fail a strict test.
        if sys.platform == "win32":
            os.environ.setdefault("QT_QPA_FONTDIR", str(fontpkg_inter.ROOT / "files"))
        if sys.platform == "darwin":
            QLoggingCategory.setFilterRules("qt.qpa.fonts.warning=false")
    os.environ.setdefault("QML_NO_TOUCH_COMPRESSION", "1")  # Or a drag's moves are merged.


@contextmanager
def _caught() -> Iterator[list[BaseException]]:
    """PySide only prints an exception raised in a slot; the driver raises it."""
    errors: list[BaseException] = []
    previous = sys.excepthook
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    try:
        yield errors
    finally:
        sys.excepthook = previous
    if errors:
        raise errors[0]


@contextmanager
def open_table(
    *,
    cards: str = "",
    purse: str | float | None = None,
    size: tuple[int, int] = (1280, 800),
    language: str | None = None,
    data_dir: AnyPath | None = None,
    speed: str = "instant",
    terminal: AnyPath | None = None,
    table: str | None = None,
    rules: Mapping[str, object] | None = None,
) -> Iterator[TableDriver]:
    """Open the real window. `cards` are the next ones drawn; after them the shoe is random."""
    if language not in (None, *LANGUAGES):
        raise BadInputError(f"{language!r} is not a language: use {' or '.join(LANGUAGES)}")
    if speed not in tuple(Speed):
        raise BadInputError(f"{speed!r} is not a speed: use {', '.join(Speed)}")
    allow_headless()
    application()
    with tempfile.TemporaryDirectory(prefix="blackjack-mania-") as scratch, _caught() as errors:
        folder, clock = Path(data_dir or scratch), DrivenClock()
        setup = Setup(
            folder,
            StackedShoe(parse_cards(cards), then=ShuffledShoe()),
            clock,
            None if terminal is None else load_config(Path(terminal)),
            STARTING_PURSE if purse is None else parse_amount(str(purse)),
            language,
            Speed(speed),
            export_folder=folder,
            rules=rules_from(table or TableName.MANIA, rules or {}) if table or rules else None,
        )
        window = GameWindow(setup, size)
        try:
            driver = TableDriver(window, clock, errors)
            driver.settle()
            yield driver
        finally:
            window.close()
