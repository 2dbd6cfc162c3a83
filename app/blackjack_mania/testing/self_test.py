"""Checks that an installed game is whole, by playing it."""

from collections.abc import Iterator

from PySide6.QtCore import QMessageLogContext, QSize, QtMsgType, qInstallMessageHandler

from blackjack_mania.engine.cards import DECK
from blackjack_mania.gui.art.canvas import DRAWN
from blackjack_mania.gui.art.pieces import card
from blackjack_mania.gui.assets import IN_CHECKOUT, asset
from blackjack_mania.gui.display import application
from blackjack_mania.gui.fonts import load_fonts
from blackjack_mania.sound.speaker import missing_sounds
from blackjack_mania.testing.opening import allow_headless, open_table

_EXPECTED = {
    "en": {"stand": "Stand", "purse": "€120.00", "dealer-line": "win"},
    "sk": {"stand": "Stačí", "purse": "120,00 €", "dealer-line": "vyhrávate"},
}


def _play(language: str) -> Iterator[str]:
    with open_table(cards="8 6 8 10 10 10 K", purse="100", language=language) as table:
        for name in ("chip-10", "spot", "deal", "split", "stand", "stand"):
            table.tap(name)
        for name, expected in _EXPECTED[language].items():
            if expected not in table.text(name):
                yield f"in {language}, {name} reads {table.text(name)!r}, not {expected!r}"
        for panel in ("settings", "info", "history", "statistics"):
            table.tap(panel)
            if not table.available("close"):
                yield f"the {panel} panel did not open"
            table.tap("close")


def _checks() -> Iterator[str]:
    if not IN_CHECKOUT:
        shipped = asset("manifest.txt").read_text(encoding="utf-8").splitlines()
        yield from (f"{name} is missing" for name in shipped if not asset(name).is_file())
    yield from (f"the font {f} is missing" for f in ("Inter", "Cinzel") if f not in load_fonts())
    if not (DRAWN / "grain.png").is_file():
        yield "the felt's grain is missing"
    for face in DECK:
        picture = card(QSize(58, 78), str(face), "#000", "classic")
        if picture.pixelColor(29, 39).alpha() == 0:
            yield f"the card {face} draws nothing"
    yield from missing_sounds(asset("resources/audio"))
    for language in _EXPECTED:
        yield from _play(language)


def faults() -> list[str]:
    found: list[str] = []

    def note(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        # A desktop's own plugins warn of many things; only the scene's warnings are the game's.
        from_scene = ".qml" in text or (context.category or "").startswith(("qt.svg", "qt.qml"))
        if from_scene and kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
            found.append(f"Qt warned: {text}")

    allow_headless()
    application()
    previous = qInstallMessageHandler(note)
    try:
        found.extend(_checks())
    except Exception as error:
        found.append(f"{type(error).__name__}: {error}")
    finally:
        qInstallMessageHandler(previous)
    return found
