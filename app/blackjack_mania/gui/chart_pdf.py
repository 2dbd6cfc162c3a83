"""Draws a table's chart on one page. Each move has its letter and its own shade of grey."""

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter, QPen

from blackjack_mania.coaching.chart_sheet import (
    OPEN_CARDS,
    Sheet,
    SheetRow,
    Square,
    rank_of,
    sheet_of,
)
from blackjack_mania.engine.rules import Rules
from blackjack_mania.gui.chart_words import ChartWords, chart_words

# Lengths are tenths of a millimetre, on A4.
_DOTS_PER_INCH = 254
_LEFT, _WIDTH, _TOP, _FOOT = 170, 1760, 410, 2380
_LABEL_WIDTH, _GAP = 400, 36
_CELL_WIDTH = (_WIDTH - _LABEL_WIDTH) / len(OPEN_CARDS)
_BLACK, _WHITE, _GREEN, _BRASS, _GREY = "#16130f", "#ffffff", "#0a3a2a", "#9a7428", "#555555"
_KEY_COLUMNS, _INDEX_COLUMNS = 4, 2
_INDEX_LINE, _INDEX_NOTE = 32, 76
_CENTRED = Qt.AlignmentFlag.AlignCenter
_FROM_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def chart_pdf(rules: Rules, with_indices: bool) -> bytes:
    """In the present language. The table must be solved, and the fonts and QML types loaded."""
    sheet = sheet_of(rules, with_indices)
    words, file = chart_words(rules, sheet), QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DOTS_PER_INCH)
    writer.setTitle(words.title)
    writer.setCreator(words.game)
    with QPainter(writer) as painter:
        _Page(painter, words, sheet).draw()
    return bytes(file.data().data())


class _Page:
    def __init__(self, painter: QPainter, words: ChartWords, sheet: Sheet) -> None:
        self._painter = painter
        self._words = words
        self._sheet = sheet
        self._index_lines = -(-len(sheet.indices) // _INDEX_COLUMNS)
        taken = _GAP + _INDEX_NOTE + self._index_lines * _INDEX_LINE if sheet.indices else 0
        self._foot = _FOOT - taken  # Of the tables.

    def draw(self) -> None:
        self._heading()
        parts = self._sheet.parts
        lines = sum(len(part.rows) + 1 for part in parts)
        height, top = (self._foot - _TOP - _GAP * (len(parts) - 1)) / lines, float(_TOP)
        for part, name in zip(parts, self._words.kinds, strict=True):
            self._table(name, part.rows, top, height)
            top += height * (len(part.rows) + 1) + _GAP
        self._indices()
        self._key()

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

    def _table(self, name: str, rows: tuple[SheetRow, ...], top: float, height: float) -> None:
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
            self._text(label, row.label, 36, _BLACK, 700)
            for column, square in enumerate(row.squares):
                self._square(place(line, column), square)

    def _square(self, place: QRectF, square: Square) -> None:
        self._box(place, square.ground)
        letters = self._words.letters_in(square, self._sheet)
        if change := self._words.change_in(square):
            parting = place.width() * 0.42
            self._text(place.adjusted(parting, 0, 0, 0), change, 23, square.ink, 600)
            place = place.adjusted(0, 0, parting - place.width() + 4, 0)
        self._text(place, letters, 28 if change else 34, square.ink, 700)

    def _indices(self) -> None:
        top, across = self._foot + _GAP, _WIDTH / _INDEX_COLUMNS
        note = QRectF(_LEFT, top, _WIDTH, _INDEX_NOTE)
        self._text(note, self._words.indexNote, 26, _BLACK, 600, align=None)
        for number, words in enumerate(self._words.indices):
            column, line = divmod(number, self._index_lines)
            place = QRectF(
                _LEFT + column * across, note.bottom() + line * _INDEX_LINE, across, _INDEX_LINE
            )
            self._text(place, words, 23, _BLACK, align=_FROM_LEFT)

    def _key(self) -> None:
        words, across = self._words, _WIDTH / _KEY_COLUMNS
        for place, (square, meaning) in enumerate(
            zip(self._sheet.key, words.meanings, strict=True)
        ):
            line, column = divmod(place, _KEY_COLUMNS)
            left, top = _LEFT + column * across, _FOOT + 30 + line * 70
            self._square(QRectF(left, top, 76, 56), square)
            name = QRectF(left + 88, top - 6, across - 96, 68)
            self._text(name, meaning, 26, _BLACK, 600, align=_FROM_LEFT)
        notes = f"{words.notes}\n{words.warning}"
        self._text(QRectF(_LEFT, top + 80, _WIDTH, 400), notes, 26, _BLACK, align=None)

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
