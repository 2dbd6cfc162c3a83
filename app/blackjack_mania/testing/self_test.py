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
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.testing.opening import open_table
from blackjack_mania.testing.screen import allow_headless


def _play(language: str, words_seen: set[str]) -> Iterator[str]:
    cards = "8 6 8 10 10 10 K"
    with open_table(cards=cards, purse="100", language=language, strict=True) as table:
        table.stake("10")
        table.tap("deal")
        table.play("split stand stand")
        if "".join(filter(str.isdigit, table.text("purse"))) != "12000":
            yield f"in {language}, the purse reads {table.text('purse')!r}, not 120.00"
        # One word from each catalogue. Without its catalogue, a language would show English.
        for words in (table.text("repeat"), table.text("dealer-line")):
            if not words or words in words_seen:
                yield f"in {language}, {words!r} is not translated"
            words_seen.add(words)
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
    words_seen = set[str]()
    for language in LANGUAGES:
        yield from _play(language, words_seen)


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
