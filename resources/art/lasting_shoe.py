"""The parts of a tray that fills and a shoe that empties. The scene moves them."""

from collections.abc import Iterator

import cards
import pen
from pen import BRASS, GOLD, halo, line, path, picture, rect

# The tray is seen from the front and above, in a picture of 170 by 250. The pile's front is 130
# wide, stands on y = 222, and is 150 high when it holds the whole shoe. DiscardTray.qml agrees.
_BRASS = "url(#brass)"


def _tray_back() -> str:
    return picture(
        170,
        250,
        BRASS,
        pen.linear("wall", (0, "#2c1e18", 0.9), (1, "#070504", 0.95)),
        pen.linear("foot", (0, "#4a352a", 1), (1, "#0d0908", 1)),
        halo(12, 190, 146, 50, 8, 10, 0.6),
        path("M22 172H148L162 226H8Z", "#120c09", stroke=_BRASS, stroke_width=2),
        rect(8, 226, 154, 13, 3, "url(#foot)", stroke=_BRASS, stroke_width=2),
        path("M26 16H144V178H26Z", "url(#wall)", stroke=_BRASS, stroke_width=2),
        path("M26 16L15 64V224L26 178Z", "#0b0807", fill_opacity=0.8),
        path("M144 16L155 64V224L144 178Z", "#0b0807", fill_opacity=0.8),
        path("M26 178H144L155 224H15Z", "#06140f"),
        line(pen.rays(7, 22, range(-75, 76, 15), 85, 50), GOLD, 1.2, stroke_opacity=0.7),
    )


def _tray_front() -> str:
    return picture(
        170,
        250,
        BRASS,
        line("M26 16L15 64M144 16L155 64", GOLD, 2),
        rect(12, 62, 6, 164, 2, _BRASS),
        rect(152, 62, 6, 164, 2, _BRASS),
    )


def _pile_front() -> str:
    """The edges of a whole shoe. They are uneven, so that nobody can count them."""
    edges = (
        line(f"M0 {y * 2.1 + y * y % 5 * 0.2:.1f}h130", "#6f6349", 0.7, stroke_opacity=shade)
        for y in range(1, 71)
        for shade in [0.3 + y * y % 7 * 0.07]
    )
    shading = (0, "#000", 0.4), (0.1, "#000", 0), (0.85, "#000", 0.05), (1, "#000", 0.45)
    return picture(
        130,
        150,
        pen.linear("round", *shading, x=1, y=0),
        rect(0, 0, 130, 150, 0, "#efe5cd"),
        *edges,
        rect(0, 0, 130, 150, 0, "url(#round)"),
    )


def _pile_top() -> str:
    back = pen.placed(pen.placed(cards.back(), -125, -175), 0, 0, turn=90)
    return picture(
        130,
        44,
        path("M8 0H122L130 44H0Z", "#d9cfb8", stroke="#8d8268", stroke_width=0.8),
        pen.group(back, transform="translate(65 22) scale(0.335 0.165)"),
    )


def _wedge() -> str:
    """As in the shoe's own picture."""
    return picture(
        176,
        41,
        pen.linear("wedge", (0, "#120c09", 1), (1, "#43302a", 1)),
        rect(0, 0, 176, 41, 3, "url(#wedge)"),
        line(pen.rays(7, 27, range(-75, 76, 15), 88, 33), GOLD, 1.5),
        line("M14 34H162M14 28H48M128 28H162M14 22H36M140 22H162", GOLD, 1.2),
    )


def _cut_card() -> str:
    return picture(
        250,
        350,
        pen.linear("plastic", (0, "#ffdf5a", 1), (1, "#e2a514", 1), x=0.6),
        halo(2, 8, 246, 344, 18, 12, 0.5),
        rect(0, 0, 250, 350, cards.CORNER, "url(#plastic)", stroke="#a87a0c", stroke_width=2),
        rect(18, 18, 214, 314, 8, stroke="#a87a0c", stroke_width=3, stroke_opacity=0.6),
        path("M125 135L155 175L125 215L95 175Z", "#a87a0c", fill_opacity=0.6),
        margin=20,
    )


def pictures() -> Iterator[tuple[str, str]]:
    yield "lasting/tray-back", _tray_back()
    yield "lasting/tray-front", _tray_front()
    yield "lasting/pile-front", _pile_front()
    yield "lasting/pile-top", _pile_top()
    yield "lasting/wedge", _wedge()
    yield "lasting/cut-card", _cut_card()
