"""Checks a stored value against a type. Whatever the game reads back from the disk comes here.

A checksum shows only that nothing changed after it was made. A backup from elsewhere, or from a
faulty program, can hold anything under a valid one.
"""

import json
from collections.abc import Callable
from datetime import date
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

T = TypeVar("T")
_LARGEST = 2**53  # Numbers cross to QML as doubles, which are exact up to here.
# What code raises when it is given data that it does not expect.
UNUSABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class BadValueError(ValueError):
    def __init__(self, problem: str, usable: object = None) -> None:
        """`usable` is what can be kept of the value, if anything."""
        super().__init__(problem)
        self.usable = usable


class Within(NamedTuple):
    """The bounds of a number or of a length, as in `Annotated[int, Within(1, 8)]`."""

    least: float
    most: float = _LARGEST


Count = Annotated[int, Within(0)]
# Seconds since 1970. The bounds leave room for any time zone, and keep years to four digits.
MOMENTS = Within(-2e9, 2e11)
Moment = Annotated[float, MOMENTS]


def from_json(shape: type[T], text: str | bytes) -> T:
    """Raises BadValueError."""
    try:
        return checked(shape, json.loads(text))
    except (ValueError, RecursionError) as error:
        raise BadValueError(str(error)) from None


def checked(shape: type[T], plain: object) -> T:
    """`plain` as a value of `shape`. Raises BadValueError.

    A shape is built from int, float, str, bool, None, date, enums, literals, unions, lists,
    tuples, dicts, `Within` and NamedTuples. A NamedTuple is read from a list or from an object.
    Keys that it does not know are ignored, and those that are missing take their defaults.
    """
    value: T = _read(shape, plain)
    return value


def _read(shape: Any, plain: Any) -> Any:
    if test := _SIMPLE.get(shape):
        _require(test(plain), shape, plain)
        return plain
    kind, parts = get_origin(shape), get_args(shape)
    if kind is Annotated:
        value, (least, most) = _read(parts[0], plain), parts[1]
        size = value if isinstance(value, int | float) else len(value)
        _require(least <= size <= most, parts[1], plain)
        return value
    if kind is Literal:
        _require(plain in parts, shape, plain)
        return plain
    if kind in (Union, UnionType):
        return _first_that_fits(parts, plain)
    if kind is dict:
        _require(isinstance(plain, dict), shape, plain)
        return {_read(parts[0], key): _read(parts[1], it) for key, it in plain.items()}
    if kind in (list, tuple):
        _require(isinstance(plain, list | tuple), shape, plain)
        shapes = parts[:1] * len(plain) if kind is list or parts[-1] is ... else parts
        _require(len(shapes) == len(plain), shape, plain)
        return kind(map(_read, shapes, plain))
    if shape is date or issubclass(shape, Enum):
        try:
            return date.fromisoformat(plain) if shape is date else shape(plain)
        except (ValueError, TypeError) as error:
            raise BadValueError(str(error)) from None
    return _record(shape, plain)


def _record(shape: Any, plain: Any) -> Any:
    fields = shape.__annotations__
    if isinstance(plain, list | tuple) and len(plain) <= len(fields):
        plain = dict(zip(fields, plain, strict=False))
    _require(isinstance(plain, dict), shape, plain)
    if missing := fields.keys() - plain.keys() - shape._field_defaults.keys():
        raise BadValueError(f"{shape.__name__} lacks {', '.join(sorted(missing))}")
    return shape(**{name: _read(it, plain[name]) for name, it in fields.items() if name in plain})


def _first_that_fits(shapes: tuple[Any, ...], plain: Any) -> Any:
    if plain is None and NoneType in shapes:
        return None
    for shape in shapes:
        try:
            return _read(shape, plain)
        except BadValueError:
            continue
    raise BadValueError(f"a {type(plain).__name__} fits none of {shapes}")


def _require(holds: bool, shape: object, plain: object) -> None:
    if not holds:  # The value itself is left out: it may be huge, or name a hidden card.
        raise BadValueError(f"a {type(plain).__name__} does not fit {shape}")


def _is_text(plain: Any) -> bool:
    """JSON can hold half of a character, which no file or console can."""
    return type(plain) is str and plain.encode(errors="replace").decode() == plain


_SIMPLE: dict[Any, Callable[[Any], bool]] = {
    int: lambda plain: type(plain) is int and abs(plain) <= _LARGEST,
    float: lambda plain: type(plain) in (int, float) and abs(plain) <= _LARGEST**2,  # Not NaN.
    bool: lambda plain: type(plain) is bool,
    str: _is_text,
    NoneType: lambda plain: plain is None,
    Any: lambda _plain: True,
}
