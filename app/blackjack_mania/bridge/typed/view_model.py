"""QObjects whose QML properties and slots come from their Python annotations."""

from collections.abc import Callable
from functools import cache
from types import new_class
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast, get_args

from PySide6.QtCore import Property, QObject, Signal, Slot

from blackjack_mania.bridge.typed.crossing import Crossing, crossing
from blackjack_mania.bridge.typed.registry import add_type, camel_case
from blackjack_mania.bridge.typed.rows import Rows
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.system.hooks import Watched

_State = TypeVar("_State", bound=tuple[Any, ...])
_Method = TypeVar("_Method", bound=Callable[..., Any])
_Child = TypeVar("_Child", bound=QObject)
Notify = Callable[[], object]


def slot(method: _Method) -> _Method:
    """Lets QML call this method, under its name in camelCase. It may return a plain value."""
    vars(method)["is_slot"] = True
    return method


class _ChildOf:
    def __init__(self, kind: type[QObject]) -> None:
        self.kind = kind


def child(kind: type[_Child]) -> _Child:
    """Declares an attribute that holds another object for good. Its name is one word."""
    return cast(_Child, _ChildOf(kind))


class QmlObject(QObject):
    """QML knows each subclass by its name, with its slots and its children."""

    # PySide tells Qt only "an object" or "a list". These are the exact types, for qmllint.
    exact_types: ClassVar[dict[str, Crossing]]
    child_kinds: ClassVar[dict[str, Callable[..., QObject]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.exact_types, cls.child_kinds = {}, {}
        for name, member in list(vars(cls).items()):
            if isinstance(member, _ChildOf):
                cls._declare_child(name, member.kind)
            elif getattr(member, "is_slot", False):
                cls._declare_slot(camel_case(name), member)
        if cls.__name__ != "ViewModel":
            add_type(cls.__name__, cls)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        prime(self)

    if not TYPE_CHECKING:  # mypy would take this as leave to assign to any name.

        def __setattr__(self, name, value):
            # To Qt a child is constant, so PySide would refuse it. Storing a callable through
            # PySide would also undo `prime`.
            vars(self)[name] = value

    @classmethod
    def _declare_child(cls, name: str, kind: type[QObject]) -> None:
        shared = Property(QObject, lambda owner: vars(owner)[name], constant=True)
        setattr(cls, name, shared)
        cls.child_kinds[name] = kind
        exact = kind.__name__ if issubclass(kind, QmlObject) else "QAbstractListModel"
        cls.exact_types[name] = Crossing(QObject, exact)

    @classmethod
    def _declare_slot(cls, name: str, method: Callable[..., Any]) -> None:
        annotations = dict(method.__annotations__)
        returned = annotations.pop("return")
        result = None if returned is None else crossing(returned)
        parameters = [crossing(kind) for kind in annotations.values()]

        # Qt finds it by its name. Where that is one word, Python's callers come through here too.
        def call(owner: QObject, *arguments: Any, **named: Any) -> Any:
            given = (p.from_qml(value) for p, value in zip(parameters, arguments, strict=False))
            return method(owner, *given, **named)

        call.__name__ = name
        kinds = (parameter.qt_type for parameter in parameters)
        setattr(cls, name, Slot(*kinds, result=result.qt_type if result else "void")(call))


class ViewModel(QmlObject, Generic[_State]):
    """Shows one immutable record, `state`. Each of its fields is a property in QML.

    A list of records, `cards`, is also offered as `cardsModel`, for delegates that must last.
    """

    changed = Signal()
    editable: ClassVar[bool] = False  # Whether QML may assign to the fields: see `edit`.
    _fields: ClassVar[list[tuple[str, Crossing]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        (record,) = get_args(vars(cls)["__orig_bases__"][0])
        cls._fields = [(name, crossing(kind)) for name, kind in record.__annotations__.items()]
        for position, (name, kind) in enumerate(cls._fields):
            cls._declare_field(position, name, kind)

    def __init__(self, state: _State, parent: QObject | None) -> None:
        super().__init__(parent)
        self.state = state
        self._records: dict[str, list[ViewModel[Any]]] = {}
        self._models: dict[str, Rows] = {}

    def show(self, state: _State) -> None:
        """All fields change first and are announced afterwards, so QML never sees half a state."""
        for notify in self._take(state):
            notify()

    def mirror(self, source: Watched[_State]) -> None:
        """From now on it shows whatever the source holds."""
        source.changed.connect(lambda: self.show(source.state))

    def edit(self, field: str, value: Any) -> None:
        """QML has assigned to a field of an editable view model."""
        raise NotImplementedError

    def _take(self, state: _State) -> list[Notify]:
        old, self.state = self.state, state
        if old == state:
            return []
        first: list[Notify] = []
        middle: list[Notify] = []
        last: list[Notify] = [self.changed.emit]
        for (name, kind), before, now in zip(self._fields, old, state, strict=True):
            if before == now:
                continue
            if kind.record:
                objects = self._records.get(name, [])
                old_values, values = _records_in(before, kind), _records_in(now, kind)
                for shown, value in zip(objects, values, strict=False):
                    middle += shown._take(value)
                if len(old_values) == len(values):
                    continue
            middle.append(getattr(self, f"{camel_case(name)}Changed").emit)
            if rows := self._models.get(name):
                # Remove delegates first and add them last, so none reads a record that is gone.
                (first if len(now) < len(before) else last).insert(0, rows.follow)
        return first + middle + last

    def _objects(self, name: str, values: tuple[Any, ...]) -> list["ViewModel[Any]"]:
        """They are made when QML first asks, and kept: a binding may still hold a spare one."""
        objects = self._records.setdefault(name, [])
        objects += [record_object(value, self) for value in values[len(objects) :]]
        return objects[: len(values)]

    @classmethod
    def _declare_field(cls, position: int, name: str, kind: Crossing) -> None:
        def read(model: ViewModel[Any]) -> Any:
            value = model.state[position]
            if kind.record is None:
                return kind.to_qml(value)
            objects = model._objects(name, _records_in(value, kind))
            return objects if kind.is_list else next(iter(objects), None)

        def write(model: ViewModel[Any], value: Any) -> None:
            model.edit(name, kind.from_qml(value))

        def rows(model: ViewModel[Any]) -> Rows:
            if name not in model._models:
                model._models[name] = Rows(lambda: read(model), model)
            return model._models[name]

        qml_name, notify = camel_case(name), Signal()
        if hasattr(cls, qml_name):
            raise TypeError(f"{cls.__name__}.{qml_name} is both a field and something else")
        writer = write if cls.editable else None
        setattr(cls, f"{qml_name}Changed", notify)
        setattr(cls, qml_name, Property(kind.qt_type, read, writer, notify=notify))
        cls.exact_types[qml_name] = kind
        if kind.record:
            record_type(kind.record)
        if kind.record and kind.is_list:
            setattr(cls, f"{qml_name}Model", Property(QObject, rows, constant=True))
            cls.exact_types[f"{qml_name}Model"] = Crossing(QObject, "QAbstractListModel")


def _records_in(value: Any, kind: Crossing) -> tuple[Any, ...]:
    if kind.is_list:
        return tuple(value)
    return () if value is None else (value,)


@cache
def record_type(record: Any) -> type[ViewModel[Any]]:
    """The QML type of a NamedTuple class, which has the same name."""
    return new_class(record.__name__, (ViewModel[record],))


def record_object(value: Any, parent: QObject) -> ViewModel[Any]:
    record: Any = type(value)
    return record_type(record)(value, parent)
