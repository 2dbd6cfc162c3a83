"""How a value of each Python type crosses to QML and back.

| Python                     | QML                                      |
| bool, str                  | bool, string                             |
| int, float                 | real: a QML int could not hold any purse |
| an Enum, or `Enum | None`  | an enum of the same name; None is -1     |
| a NamedTuple (a "record")  | an object with a property for each field |
| `record | None`            | that object, or null                     |
| a plain value or None      | that value, or undefined                 |
| `tuple[X, ...]`            | list<X>                                  |
"""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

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
    if get_origin(kind) is Annotated:
        return crossing(get_args(kind)[0])
    if get_origin(kind) is tuple:
        item = crossing(get_args(kind)[0])
        return item._replace(
            qt_type="QVariantList", to_qml=lambda items: [*map(item.to_qml, items)], is_list=True
        )
    given = get_args(kind)[0] if isinstance(kind, UnionType) else kind
    if given in _PLAIN:
        return _optional(_PLAIN[given])
    if issubclass(given, Enum):
        return _enum(given)
    if hasattr(given, "_fields"):
        return Crossing(QObject, given.__name__, record=given)
    raise TypeError(f"{kind} cannot cross to QML")


def _optional(plain: Crossing) -> Crossing:
    def from_qml(value: Any) -> Any:
        return None if value is None else plain.from_qml(value)

    return Crossing("QVariant", "QVariant", from_qml=from_qml)


def _enum(kind: type[Enum]) -> Crossing:
    qml_enum(kind)
    positions = {None: -1} | {member: position for position, member in enumerate(kind)}
    members = {position: member for member, position in positions.items()}
    return Crossing(int, "int", positions.__getitem__, lambda given: members.get(given, given))
