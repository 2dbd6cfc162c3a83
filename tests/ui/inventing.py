"""Makes up saved values from the types that the game reads them as."""

from datetime import date
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from unittest.mock import patch

from blackjack_mania.system import shapes

_SIMPLE = {
    int: [0, 1, 2, 10, -1, 2**31, 2**53],
    float: [0, 0.5, 1, -1, 1.8e9, 1e30],
    bool: [False, True],
    str: ["", "x", "10 A", "<b>x</b>"],
    date: ["2027-03-01", "2027-02-28", "0001-01-01", "9999-12-31"],
    NoneType: [None],
    Any: [None, 1, "x", [], {}],
}


class _FoundError(Exception):
    pass


def shape_read_by(parse):
    """The type that `parse` checks a text against, or None if it needs more than JSON to begin."""

    def stop(shape, _plain):
        raise _FoundError(shape)

    with patch.object(shapes, "checked", stop):
        try:
            parse("{}")
        except _FoundError as found:
            return found.args[0]
        except shapes.UNUSABLE:
            pass
    return None


def invented(shape, chance, length=None):
    """A value that fits the type, and need make no sense."""
    if shape in _SIMPLE:
        return chance.choice(_SIMPLE[shape])
    kind, parts = get_origin(shape), get_args(shape)
    length = chance.randrange(4) if length is None else length
    if kind is Annotated:
        inner, (least, most) = parts[:2]
        if inner in (int, float):
            return chance.choice([least, most, *(n for n in _SIMPLE[inner] if least <= n <= most)])
        length = int(max(least, min(most, length)))
        return "x" * length if inner is str else invented(inner, chance, length)
    if kind is Literal:
        return chance.choice(parts)
    if kind in (Union, UnionType):
        return invented(chance.choice(parts), chance)
    if kind is dict:
        return {invented(parts[0], chance): invented(parts[1], chance) for _ in range(length)}
    if kind in (list, tuple):
        each = parts[:1] * length if kind is list or parts[-1] is ... else parts
        return [invented(part, chance) for part in each]
    if issubclass(shape, Enum):
        return chance.choice(list(shape)).value
    return {name: invented(part, chance) for name, part in shape.__annotations__.items()}
