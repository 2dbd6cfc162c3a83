"""Draws a table's chart on one page. Each move has its letter and its own shade of grey."""

from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QMarginsF, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter, QPen
from PySide6.QtQml import QQmlComponent, QQmlEngine

from blackjack_mania.bridge.typed.crossing import crossing
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.bridge.typed.view_model import record_object
from blackjack_mania.coaching.chart_rows import OPEN_CARDS, Row, Square, label_of, rank_of, rows_of
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.tables import TableName, name_of
from blackjack_mania.gui.assets import asset
from blackjack_mania.odds.chart import ROWS, Kind

_SHEET = "qml/BlackjackMania/words/ChartSheet.qml"
# Lengths are tenths of a millimetre, on A4.
_DOTS_PER_INCH = 254
_LEFT, _WIDTH, _TOP, _FOOT = 170, 1760, 410, 2500
_LABEL_WIDTH, _GAP = 400, 36
_CELL_WIDTH = (_WIDTH - _LABEL_WIDTH) / len(OPEN_CARDS)
_BLACK, _WHITE, _GREEN, _BRASS, _GREY = "#16130f", "#ffffff", "#0a3a2a", "#9a7428", "#555555"
# Each move's ground and ink, from the lightest ground to the darkest.
# ChartSheet.qml lists the moves' names in this same order.
COLOURS = {
    Move.HIT: (_WHITE, _BLACK),
    Move.STAND: ("#f6cfc4", _BLACK),
    Move.DOUBLE: ("#dc9c28", _BLACK),
    Move.SPLIT: ("#2f66b3", _WHITE),
    Move.SURRENDER: ("#2e1a45", _WHITE),
}
_CENTRED = Qt.AlignmentFlag.AlignCenter
_FROM_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class _Words(NamedTuple):
    """The properties of ChartSheet.qml."""

    game: str
    title: str
    summary: str
    kinds: list[str]
    names: list[str]
    initials: list[str]
    notes: str
    warning: str


def chart_pdf(rules: Rules) -> bytes:
    """In the present language. The table must be solved, and the fonts and QML types loaded."""
    words, file = _words(rules), QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DOTS_PER_INCH)
    writer.setTitle(words.title)
    writer.setCreator(words.game)
    with QPainter(writer) as painter:
        _Page(painter, words).draw({kind: rows_of(kind, rules) for kind in ROWS})
    return bytes(file.data().data())


def _words(rules: Rules) -> _Words:
    """The scene's own wording, so that the page and the screen cannot drift apart."""
    engine = QQmlEngine()
    prime(engine)
    component = QQmlComponent(engine, QUrl.fromLocalFile(asset(_SHEET)))
    table = crossing(TableName).to_qml(name_of(rules))
    given = {"rules": record_object(rules, component), "table": table}
    sheet = component.createWithInitialProperties(given)
    if sheet is None:
        raise RuntimeError(f"the chart's words did not load: {component.errorString()}")
    words = _Words(*map(sheet.property, _Words._fields))
    for owner in (sheet, component, engine):  # Bindings must never see their engine gone.
        owner.deleteLater()
        QCoreApplication.sendPostedEvents(owner, QEvent.Type.DeferredDelete)
    return words


class _Page:
    def __init__(self, painter: QPainter, words: _Words) -> None:
        self._painter = painter
        self._words = words
        self._initials = dict(zip(COLOURS, words.initials, strict=True))

    def draw(self, tables: dict[Kind, list[Row]]) -> None:
        self._heading()
        lines = sum(len(rows) + 1 for rows in tables.values())
        height, top = (_FOOT - _TOP - _GAP * (len(tables) - 1)) / lines, float(_TOP)
        for (kind, rows), name in zip(tables.items(), self._words.kinds, strict=True):
            self._table(kind, name, rows, top, height)
            top += height * (len(rows) + 1) + _GAP
        self._key([square for rows in tables.values() for row in rows for square in row.squares])

    def _heading(self) -> None:
        words, painter, middle = self._words, self._painter, _LEFT + _WIDTH / 2
        self._text(QRectF(_LEFT, 120, _WIDTH, 50), words.game, 36, _BRASS, 700, "Cinzel")
        self._text(QRectF(_LEFT, 175, _WIDTH, 100), words.title, 74, _GREEN, 700, "Cinzel")
        self._text(QRectF(_LEFT, 290, _WIDTH, 90), words.summary, 29, _GREY)
        painter.setPen(QPen(QColor(_BRASS), 3))
        painter.setBrush(QColor(_BRASS))
        for side in (-1, 1):
            x = middle + side * 250
            painter.drawLine(QPointF(x, 145), QPointF(middle + side * _WIDTH / 2, 145))
            corners = ((-16, 0), (0, -9), (16, 0), (0, 9))
            painter.drawPolygon([QPointF(x + across, 145 + down) for across, down in corners])

    def _table(self, kind: Kind, name: str, rows: list[Row], top: float, height: float) -> None:
        def place(line: int, column: int) -> QRectF:
            left = _LEFT + _LABEL_WIDTH + column * _CELL_WIDTH
            return QRectF(left, top + line * height, _CELL_WIDTH, height)

        self._box(QRectF(_LEFT, top, _WIDTH, height), _GREEN)
        self._text(QRectF(_LEFT, top, _LABEL_WIDTH, height), name, 34, _WHITE, 700, "Cinzel")
        for column, up in enumerate(OPEN_CARDS):
            self._text(place(0, column), rank_of(up), 36, _WHITE, 700)
        for line, row in enumerate(rows, 1):
            label = QRectF(_LEFT, top + line * height, _LABEL_WIDTH, height)
            self._box(label, _WHITE)
            self._text(label, label_of(kind, row), 36, _BLACK, 700)
            for column, square in enumerate(row.squares):
                self._square(place(line, column), square)

    def _square(self, place: QRectF, square: Square) -> None:
        ground, ink = COLOURS[square.move]
        letters = self._initials[square.move]
        letters += self._initials[Move.STAND].lower() * square.else_stand
        self._box(place, ground)
        if square.usual is None:
            self._text(place, letters, 36, ink, 700)
        else:
            self._text(place.adjusted(0, 0, -46, 0), letters, 36, ink, 700)
            self._text(place.adjusted(66, 0, 0, 0), f"({self._initials[square.usual]})", 26, ink)

    def _key(self, squares: list[Square]) -> None:
        used = {square.move for square in squares}
        names = dict(zip(COLOURS, self._words.names, strict=True))
        for place, move in enumerate(filter(used.__contains__, COLOURS)):
            left = _LEFT + place * _WIDTH / len(used)
            self._square(QRectF(left, _FOOT + 40, 70, 56), Square(move, False, None))
            name = QRectF(left + 86, _FOOT + 40, 270, 56)
            self._text(name, names[move], 30, _BLACK, 600, align=_FROM_LEFT)
        differs = any(square.usual for square in squares)
        notes = f"{self._words.notes} {self._words.warning * differs}"
        self._text(QRectF(_LEFT, _FOOT + 130, _WIDTH, 220), notes, 29, _BLACK, align=None)

    def _box(self, place: QRectF, ground: str) -> None:
        self._painter.setPen(QPen(QColor(_GREY), 2))
        self._painter.setBrush(QColor(ground))
        self._painter.drawRect(place)

    def _text(
        self,
        place: QRectF,
        text: str,
        size: int,
        ink: str,
        weight: int = 450,
        family: str = "Inter",
        align: Qt.AlignmentFlag | None = _CENTRED,
    ) -> None:
        font = QFont(family)
        font.setPixelSize(size)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setVariableAxis(QFont.Tag("wght"), weight)
        font.setFeature(QFont.Tag("calt"), 0)  # Its dashes and colons cannot be searched or copied.
        self._painter.setFont(font)
        self._painter.setPen(QColor(ink))
        self._painter.drawText(place, int(align or 0) | Qt.TextFlag.TextWordWrap, text)
