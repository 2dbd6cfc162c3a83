"""Finds what is clipped, crowded or too small in the scene as it stands."""

from functools import cache
from itertools import combinations
from urllib.parse import unquote

from PySide6.QtCore import QRectF, QSize, QUrl
from PySide6.QtGui import QBitmap, QRegion, QTransform
from PySide6.QtQml import QQmlExpression, qmlContext

from blackjack_mania.gui.art.pieces import drawing
from tests.ui.helpers import backend, is_control

_ON_THE_FELT = (
    "lesson-card",
    "-amount",
    "-stamp",
    "dealer-total",
    "dealer-line",
    "notice",
    "sitting",
)
_ON_THE_FELT += ("play-money",)
_FURNITURE = ("shoe", "tray", "rack", "limits-plaque")
_OUTLINE = 200  # Pixels across and down.
_ALIGNMENT = """Qt.point(
    {[Qt.AlignRight]: 1, [Qt.AlignHCenter]: 0.5}[effectiveHorizontalAlignment] ?? 0,
    {[Qt.AlignBottom]: 1, [Qt.AlignVCenter]: 0.5}[verticalAlignment] ?? 0)"""


def in_view(item, view, scrolls=False):
    """Each visible item, with the part of the window that it can show in."""
    for child in item.childItems():
        if child.isVisible() and child.isEnabled() and child.opacity():
            yield child, view, scrolls
            clips = child.clip()
            yield from in_view(child, view & area(child) if clips else view, scrolls or clips)


def area(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def upright(card):
    """A card's place without the degree or two by which it lies askew."""
    box = area(card)
    scale = card.mapToScene(card.mapFromItem(card.property("parent"), 1, 0)).x()
    scale -= card.mapToScene(card.mapFromItem(card.property("parent"), 0, 0)).x()
    sides = (card.width() * scale, card.height() * scale)
    place = QRectF(0, 0, *(sides[::-1] if abs(card.rotation()) > 45 else sides))
    place.moveCenter(box.center())
    return place


def inside(box, view, scrolls):
    view = view.adjusted(-1, -1e6 if scrolls else -1, 1, 1e6 if scrolls else 1)
    return view.contains(box)


def overlap(first, second):
    shared = first & second
    return min(shared.width(), shared.height()) > 0.5


def inked(label):
    """Where a label's letters are, less the blank above and below them."""
    across, down = label.property("contentWidth"), label.property("contentHeight")
    shares = QQmlExpression(qmlContext(label), label, _ALIGNMENT).evaluate()[0]
    left, top = (label.width() - across) * shares.x(), (label.height() - down) * shares.y()
    blank = label.property("font").pixelSize() * 0.25
    return label.mapRectToScene(QRectF(left, top + blank, across, down - blank * 2))


def overprints(labels):
    """`labels` come with their places, which are quicker to compare than their letters."""
    labels = sorted(labels, key=lambda label: label[0].top())
    for number, (place, one) in enumerate(labels, 1):
        for other_place, other in labels[number:]:
            if other_place.top() >= place.bottom():
                break
            if place.intersects(other_place) and overlap(inked(one), inked(other)):
                yield f"{one.property('text')!r} runs into {other.property('text')!r}"


def text_faults(item, view, scrolls):
    text = item.property("text")
    if item.property("contentWidth") > item.width() + 1 or item.property("truncated"):
        yield f"{text!r} is wider than its place"
    if item.property("contentHeight") > item.height() + 4:
        yield f"{text!r} is taller than its place"
    if not inside(area(item), view, scrolls):
        yield f"{text!r} is cut off"
    if item.property("font").pixelSize() < 12:
        yield f"{text!r} is under 12 px"


def card_faults(cards, others, window):
    """`others` are the controls and labels, none of which may lie on a card."""
    hands = {}
    for card in cards:
        hands.setdefault(card.objectName().partition("-card")[0], []).append(card)
        if card.height() < 56:
            yield f"a card is {card.height()} px high"
    places = {name: QRectF() for name in hands}
    for name, hand in hands.items():
        for card in hand:
            places[name] |= upright(card)
        for under, over in combinations(hand, 2):
            across, down = abs(over.x() - under.x()), abs(over.y() - under.y())
            if across < under.width() * 0.26 and down < under.height() * 0.36:
                yield f"an index in {name} is covered"
        if not window.adjusted(-1, -1, 1, 1).contains(places[name]):
            yield f"{name} leaves the window"
        # On the shortest felt a long notice may reach the foot of a card, never its index.
        top = QRectF(places[name].topLeft(), places[name].size() * 0.5)
        lying = [(other, box) for other, box in others if other != "notice" or overlap(box, top)]
        yield from (f"{other} lies on {name}" for other, box in lying if overlap(box, places[name]))
    for (one, first), (two, second) in combinations(places.items(), 2):
        if first.intersects(second):
            yield f"{one} and {two} overlap"


@cache
def _outline(request):
    """The solid part of a drawing, which leaves out its shadow."""
    picture = drawing(QSize(_OUTLINE, _OUTLINE), *map(unquote, request.split("/")[2:]))
    return QRegion(QBitmap.fromImage(picture.createAlphaMask()))


def furniture_faults(furniture, others):
    for piece in furniture:
        place, source = area(piece), piece.property("source")
        request = source and source.path(QUrl.ComponentFormattingOption.FullyEncoded)
        outline = request and _outline(request)
        if piece.objectName() == "rack" and not request:  # A logo is there, and counts as solid.
            place = area(piece.childItems()[0])
        onto = QTransform.fromScale(_OUTLINE / place.width(), _OUTLINE / place.height())
        for name, box in others:
            within = onto.mapRect(box.translated(-place.topLeft())).toRect()
            if overlap(box, place) and (not outline or outline.intersects(within)):
                yield f"{name} and the {piece.objectName()} overlap"


def _is_label(name):
    return name.endswith(_ON_THE_FELT) or (name.startswith("box-") and name[4:].isdigit())


def faults(table):
    window = QRectF(0, 0, table.window.width(), table.window.height())
    apart, cards, texts, furniture = [], [], [], []
    for item, view, scrolls in in_view(table.window.contentItem(), window):
        name = item.objectName()
        if item.inherits("QQuickText") and item.property("text"):
            yield from text_faults(item, view, scrolls)
            texts.append((area(item) & view, item))
        if name == "coach-card":  # Its place is that of the notice within it.
            if max(child.height() for child in item.childItems()) < 48:
                yield f"{name} is too low to tap"
        elif is_control(item):
            box = area(item)
            apart.append((name, box & view))
            if min(item.width(), item.height()) < 48:
                yield f"{name} is {item.width()} by {item.height()}"
            if not inside(box, view, scrolls):
                yield f"{name} is cut off"
        elif name in _FURNITURE:
            furniture.append(item)
        elif "-card-" in name:
            cards.append(item)
        elif _is_label(name) and not name.startswith("pad-"):
            apart.append((name, area(item)))
            if not inside(area(item), view, scrolls):
                yield f"{name} is cut off"
    for (one, first), (two, second) in combinations(apart, 2):
        if overlap(first, second) and one != f"{two}-stamp":  # A ribbon begins under its total.
            yield f"{one} and {two} overlap"
    yield from overprints(texts)
    yield from card_faults(cards, apart, window)
    yield from furniture_faults(furniture, apart + [(it.objectName(), upright(it)) for it in cards])


def ask(table, expression):
    """The value of a QML expression in the table's own file."""
    felt = table.item("table").childItems()[0]
    asked = QQmlExpression(qmlContext(felt), felt, expression)
    value = asked.evaluate()[0]
    assert not asked.hasError(), asked.error()
    return value


def faults_at(table, size):
    table.window.contentItem().setOpacity(0)  # It is laid out all the same, and far sooner.
    table.resize(*size)
    return [f"{size}: {fault}" for fault in faults(table)]


def faults_with_large_text(table, size, percent):
    preferences = backend(table).preferences
    preferences.edit("text_size", percent)
    found = [f"{percent}% {fault}" for fault in faults_at(table, size)]
    preferences.edit("text_size", 100)
    table.resize(*size)  # Rows and columns find their places again.
    return found
