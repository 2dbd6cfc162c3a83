"""Finds the scene's items, and tells whether a finger could reach one."""

from collections.abc import Iterator

import shiboken6
from PySide6.QtCore import QMetaObject, QObject, QPoint, QPointF, QRect, QUrl
from PySide6.QtQml import QQmlComponent
from PySide6.QtQuick import QQuickItem

from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.game_window import GameWindow


def descendants(item: QQuickItem) -> Iterator[QQuickItem]:
    """`findChildren` would miss a Repeater's delegates."""
    for child in item.childItems():
        yield child
        yield from descendants(child)


def lineage(item: QQuickItem | None) -> Iterator[QQuickItem]:
    """The item, then each item around it."""
    while item is not None:
        yield item
        # PySide takes what `parentItem()` returns for the item's child, and drops it with the item.
        item = item.property("parent")


def is_live(item: QQuickItem) -> bool:
    return item.isVisible() and item.isEnabled()


class SceneSearch:
    def __init__(self, table: GameWindow) -> None:
        self._table = table
        # PySide drops what a test found through an item, such as its children, with the item.
        self._kept: dict[str, QQuickItem | None] = {}
        engine, owner = table.scene.engine, table.scene.owner
        source = QUrl.fromLocalFile(asset("qml/BlackjackMania/SceneSearch.qml"))
        self._component = QQmlComponent(engine, source, owner)
        self._search = self._component.create()
        self._search.setParent(owner)
        self._search.setProperty("top", table.window.contentItem())

    def find(self, name: str) -> QQuickItem | None:
        """Of items that share a name, such as `close`, the one that takes input."""
        known = self._kept.get(name)
        if known and shiboken6.isValid(known) and is_live(known) and known.objectName() == name:
            return known
        self._search.setProperty("name", name)
        found = self._kept[name] = self._ask("findName")
        return found

    def middle(self, item: QQuickItem) -> QPoint:
        return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()

    def reveal(self, item: QQuickItem) -> QPoint:
        """Scrolls the item into view, and returns its middle."""
        middle = QPointF(item.width() / 2, item.height() / 2)
        for view in lineage(item.property("parent")):
            if view.inherits("QQuickFlickable"):
                _scroll_to(view, item.mapToItem(view, middle).y(), item.height())
        return self.middle(item)

    def is_in_window(self, point: QPoint) -> bool:
        return QRect(QPoint(0, 0), self._table.window.size()).contains(point)

    def cover(self, item: QQuickItem, point: QPoint) -> QQuickItem | None:
        """What would get a touch at `point` that is meant for `item`."""
        self._search.setProperty("meant", item)
        self._search.setProperty("at", QPointF(point))
        return self._ask("findCover")

    def is_checked(self, item: QQuickItem) -> bool | None:
        """As a screen reader is told. None for an item that is never on or off."""
        self._search.setProperty("meant", item)
        QMetaObject.invokeMethod(self._search, "readCheck")
        return self._search.property("checked") if self._search.property("checkable") else None

    def is_animating(self) -> bool:
        top = self._table.window.contentItem()
        # A delegate belongs to no other object, so its animations are found only through it.
        owners = [self._table.window, *(i for i in descendants(top) if i.parent() is None)]
        return any(
            it.inherits("QQuickAbstractAnimation") and it.property("running")
            for owner in owners
            for it in owner.findChildren(QObject)
        )

    def _ask(self, function: str) -> QQuickItem | None:
        QMetaObject.invokeMethod(self._search, function)
        found: QQuickItem | None = self._search.property("found")
        return found if found is not None and shiboken6.isValid(found) else None


def _scroll_to(view: QQuickItem, middle: float, height: float) -> None:
    if not height / 2 <= middle <= view.height() - height / 2:
        top = view.property("originY")
        lowest = top + max(0, view.property("contentHeight") - view.height())
        wanted = view.property("contentY") + middle - view.height() / 2
        view.setProperty("contentY", max(top, min(lowest, wanted)))
