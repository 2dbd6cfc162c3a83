"""The types of the QML module BlackjackMania.Bridge."""

from enum import Enum, IntEnum

from PySide6.QtCore import QEnum, QObject
from PySide6.QtQml import qmlRegisterUncreatableType

MODULE = "BlackjackMania.Bridge"
TYPES: dict[str, type[QObject]] = {}
ENUMS: dict[str, type[Enum]] = {}
_registered: set[str] = set()


def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def add_type(name: str, kind: type[QObject]) -> None:
    if TYPES.setdefault(name, kind) is not kind:
        raise TypeError(f"QML already has a type named {name}")


def qml_enum(kind: type[Enum]) -> None:
    """Lets QML write `Outcome.EvenMoney` for `Outcome.EVEN_MONEY`. Its value is its position."""
    if ENUMS.get(kind.__name__) is kind:
        return
    names = [member.name.title().replace("_", "") for member in kind]

    class Holder(QObject):
        # PySide adopts an enum only inside a class statement.
        Value = QEnum(IntEnum("Value", names, start=0))

    add_type(kind.__name__, Holder)
    ENUMS[kind.__name__] = kind


def register_types() -> None:
    """Tells Qt of every type defined so far. Call it before loading QML that names them."""
    for name, kind in TYPES.items():
        if name not in _registered:
            _registered.add(name)
            # PySide's stubs ask for bytes here, but it takes only text.
            qmlRegisterUncreatableType(kind, MODULE, 1, 0, name, "made by Python")  # type: ignore[arg-type]
