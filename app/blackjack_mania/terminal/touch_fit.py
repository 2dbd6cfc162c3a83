"""The calibration that brings touches to where they were aimed."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
Row = tuple[float, float, float]

_LEAST_SPREAD = 1e-4  # Touches in one line, or in one spot, say nothing about the rest.
_WORST_MISS = 0.06


class Touch(NamedTuple):
    """In fractions of the window, from its top left corner, before `rotation` turns anything."""

    aimed: Point
    felt: Point


class Calibration(NamedTuple):
    """As libinput takes it: each coordinate is a * x + b * y + c."""

    x: Row = (1, 0, 0)
    y: Row = (0, 1, 0)

    def of(self, point: Point) -> Point:
        x, y = (a * point[0] + b * point[1] + c for a, b, c in self)
        return x, y

    def after(self, first: "Calibration") -> "Calibration":
        (xa, xb, xc), (ya, yb, yc) = first
        return Calibration(
            *((a * xa + b * ya, a * xb + b * yb, a * xc + b * yc + c) for a, b, c in self)
        )


def fit(touches: Sequence[Touch]) -> Calibration | None:
    """By least squares. None if no calibration brings every touch near its aim."""
    if len(touches) < 3:
        return None
    xs, ys = ([touch.felt[axis] for touch in touches] for axis in (0, 1))
    xx, xy, yy = _covariance(xs, xs), _covariance(xs, ys), _covariance(ys, ys)
    spread = xx * yy - xy * xy
    if spread < _LEAST_SPREAD:
        return None

    def row(aims: list[float]) -> Row:
        with_x, with_y = _covariance(aims, xs), _covariance(aims, ys)
        a, b = (with_x * yy - with_y * xy) / spread, (with_y * xx - with_x * xy) / spread
        return a, b, _mean(aims) - a * _mean(xs) - b * _mean(ys)

    found = Calibration(*(row([touch.aimed[axis] for touch in touches]) for axis in (0, 1)))
    worst = max(math.dist(found.of(touch.felt), touch.aimed) for touch in touches)
    return found if worst <= _WORST_MISS else None


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def _covariance(one: list[float], other: list[float]) -> float:
    return _mean([a * b for a, b in zip(one, other, strict=True)]) - _mean(one) * _mean(other)
