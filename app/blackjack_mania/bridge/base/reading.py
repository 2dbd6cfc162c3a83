"""Finds what the arrow keys can move to in a page: whatever a screen reader has a name for."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Slot
from PySide6.QtQuick import QQuickItem

from blackjack_mania.bridge.typed import QmlObject


class Reading(QmlObject):
    """QML cannot ask this itself: looking at an item's `Accessible` would give the item one."""

    @Slot(QObject, result="QVariantList")
    def stopsIn(self, area: QQuickItem) -> list[QQuickItem]:
        return list(_stops(area))


def _stops(area: QQuickItem) -> Iterator[QQuickItem]:
    for item in area.childItems():
        if item.isVisible() and item.isEnabled():
            if _is_named(item):
                yield item
            # A button's own words are part of its name.
            if not item.activeFocusOnTab():
                yield from _stops(item)


def _is_named(item: QQuickItem) -> bool:
    found = (it for it in item.children() if it.inherits("QQuickAccessibleAttached"))
    return any(it.property("name") and not it.property("ignored") for it in found)
