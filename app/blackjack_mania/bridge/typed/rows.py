"""List models. Each delegate gets its record as `row`."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
)

from blackjack_mania.bridge.typed.senders import prime

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_ROLE = 0x100  # Qt.UserRole. Loading the `Qt` namespace would cost the first frame 30 ms.
_PAGE = 30
_MOST_ON_SCREEN = 120


class _RowModel(QAbstractListModel):
    def __init__(self, count: int, parent: QObject) -> None:
        super().__init__(parent)
        self._count = count
        prime(self)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_ROLE: QByteArray(b"row")}

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: _Index, role: int = _ROLE) -> QObject | None:
        return self._row(index.row()) if role == _ROLE and index.isValid() else None

    def _row(self, number: int) -> QObject:
        raise NotImplementedError


class Rows(_RowModel):
    """A short list that grows and shrinks at its end, so the other delegates last."""

    def __init__(self, objects: Callable[[], Sequence[QObject]], parent: QObject) -> None:
        self._objects = objects
        self._known = list(objects())
        super().__init__(len(self._known), parent)

    def follow(self) -> None:
        objects = list(self._objects())
        if len(objects) < self._count:
            self.beginRemoveRows(_TOP, len(objects), self._count - 1)
            self._known, self._count = objects, len(objects)
            self.endRemoveRows()
        elif len(objects) > self._count:
            self.beginInsertRows(_TOP, self._count, len(objects) - 1)
            self._known, self._count = objects, len(objects)
            self.endInsertRows()

    def _row(self, number: int) -> QObject:
        return self._known[number]


class PagedRows(_RowModel):
    """A list of any length, of which only the pages being looked at are read.

    `read(start, size)` gives records, and `make_object` the view model that shows one.
    """

    def __init__(
        self,
        read: Callable[[int, int], Sequence[Any]],
        make_object: Callable[[Any], Any],
        parent: QObject,
    ) -> None:
        self._page = lru_cache(maxsize=4)(lambda number: read(number * _PAGE, _PAGE))
        self._make_object = make_object
        self._objects: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}  # The row that each object shows now.
        super().__init__(0, parent)

    def reset(self, count: int) -> None:
        self.beginResetModel()
        self._page.cache_clear()
        self._numbers.clear()
        self._count = count
        self.endResetModel()

    def read_again(self) -> None:
        """The rows are the same ones, but there is more to say about them."""
        self._page.cache_clear()
        for number in list(self._numbers.values()):
            self._row(number)

    def grow(self, count: int) -> None:
        """More rows have been found after the last. The list keeps its place."""
        if count > self._count:
            self.beginInsertRows(_TOP, self._count, count - 1)
            self._page.cache_clear()
            self._count = count
            self.endInsertRows()

    def _row(self, number: int) -> QObject:
        page, place = divmod(number, _PAGE)
        record, shared = self._page(page)[place], number % _MOST_ON_SCREEN
        if shared not in self._objects:
            self._objects[shared] = self._make_object(record)
        self._numbers[shared] = number
        self._objects[shared].show(record)
        found: QObject = self._objects[shared]
        return found
