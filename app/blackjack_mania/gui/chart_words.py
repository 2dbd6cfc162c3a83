"""The scene's own words for a chart, so that screen, text and PDF cannot drift apart."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine

from blackjack_mania.bridge.typed.crossing import crossing
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.bridge.typed.view_model import record_object
from blackjack_mania.coaching.chart_sheet import Sheet, Square
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.tables import TableName, name_of
from blackjack_mania.gui.assets import asset

_SOURCE = "qml/BlackjackMania/learn/ChartSheet.qml"


class ChartWords(NamedTuple):
    """The properties of ChartSheet.qml."""

    game: str
    title: str
    summary: str
    kinds: list[str]
    shortKinds: list[str]
    letters: list[str]
    meanings: list[str]
    notes: str
    warning: str
    indexNote: str
    indices: list[str]
    moveLetters: list[str]

    def letters_in(self, square: Square, sheet: Sheet) -> str:
        letters = self.letters[sheet.key.index(square._replace(usual=None, turn=None))]
        return letters + "*" * (square.usual is not None)

    def change_in(self, square: Square) -> str:
        """As `CountWords.change`."""
        if (turn := square.turn) is None:
            return ""
        is_above = square.move is not turn.at_or_above
        letter = self.moveLetters[[*Move].index(turn.at_or_above if is_above else turn.below)]
        count = f"{turn.at:+}".replace("-", "\N{MINUS SIGN}") if turn.at else "0"
        return f"{letter}{'≥' if is_above else '<'}{count}"


def chart_words(rules: Rules, sheet: Sheet) -> ChartWords:
    """In the present language. The table must be solved, and the QML types registered."""
    engine = QQmlEngine()
    prime(engine)
    component = QQmlComponent(engine, QUrl.fromLocalFile(asset(_SOURCE)))
    given = {
        "sheet": record_object(sheet, component),
        "rules": record_object(rules, component),
        "table": crossing(TableName).to_qml(name_of(rules)),
    }
    source = component.createWithInitialProperties(given)
    if source is None:
        raise RuntimeError(f"the chart's words did not load: {component.errorString()}")
    words = ChartWords(*map(source.property, ChartWords._fields))
    for owner in (source, component, engine):  # Bindings must never see their engine gone.
        owner.deleteLater()
        QCoreApplication.sendPostedEvents(owner, QEvent.Type.DeferredDelete)
    return words
