"""How a value of each Python type crosses to QML and back.

| Python                     | QML                                      |
| bool, str                  | bool, string                             |
| int, float                 | real: a QML int could not hold any purse |
| an Enum, or `Enum | None`  | an enum of the same name; None is -1     |
| a NamedTuple (a "record")  | an object with a property for each field |
| `tuple[X, ...]`            | list<X>                                  |
"""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin

from PySide6.QtCore import QObject

from blackjack_mania.bridge.typed.registry import qml_enum


def _unchanged(value: Any) -> Any:
    return value


class Crossing(NamedTuple):
    qt_type: Any
    qml_type: str  # The name that qmllint knows.
    to_qml: Callable[[Any], Any] = _unchanged
    from_qml: Callable[[Any], Any] = _unchanged
    is_list: bool = False
    record: Any = None  # The NamedTuple class, for a record or a list of records.


_PLAIN = {
    bool: Crossing(bool, "bool"),
    str: Crossing(str, "QString"),
    float: Crossing(float, "double"),
    int: Crossing(float, "double", from_qml=round),
}


@cache
def crossing(kind: Any) -> Crossing:
    if kind in _PLAIN:
        return _PLAIN[kind]
    if get_origin(kind) is tuple:
        item = crossing(get_args(kind)[0])
        return item._replace(
            qt_type="QVariantList", to_qml=lambda items: [*map(item.to_qml, items)], is_list=True
        )
    members = get_args(kind)[0] if isinstance(kind, UnionType) else kind
    if issubclass(members, Enum):
        return _enum(members)
    if hasattr(kind, "_fields"):
        return Crossing(QObject, kind.__name__, record=kind)
    raise TypeError(f"{kind} cannot cross to QML")


def _enum(kind: type[Enum]) -> Crossing:
    qml_enum(kind)
    positions = {None: -1} | {member: position for position, member in enumerate(kind)}
    members = {position: member for member, position in positions.items()}
    return Crossing(int, "int", positions.__getitem__, lambda given: members.get(given, given))
