"""Line icons on a 24-unit grid."""

from collections.abc import Iterator

import pen


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"


def _gear() -> str:
    tooth = ((7.2, -15), (10, -9), (10, 9), (7.2, 15))
    rim = (pen.polar(r, start + a, 12, 12) for start in range(0, 360, 45) for r, a in tooth)
    return pen.through(rim) + "Z" + _ring(12, 12, 3)


_STROKES = {
    "settings": _gear(),
    "info": _ring(12, 5, 0.8) + "M9.5 10.5H12.3V19.5M8.8 19.5H15.6",
    "history": "M3.6 13A8.5 8.5 0 1 0 5.5 6.5L3.5 9M3.3 4.5V9.2H8M12 8V12.5L15 14.5",
    "statistics": "M4 4V20H21M8 15L12 10L15 13L20 6",
    "clear": "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7L7.5 20.5H16.5L17.5 7M10.3 11V16.5M13.7 11V16.5",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4.5 9H14.5A5.3 5.3 0 0 1 14.5 19.6H9",
    "deal": "M11 3.5L21 5.6L17.8 20.8L7.8 18.7ZM8 5.3L2.5 6.7L5.2 18"
    "M15 9.3L16.3 12.6L13.8 15L12.5 11.8Z",
    "repeat": "M4 11.5A8 8 0 0 1 18 6.7L20 9M20.3 4.3V9.2H15.5"
    "M20 12.5A8 8 0 0 1 6 17.3L4 15M3.7 19.7V14.8H8.5",
    "hit": "M7 2.5H17Q19 2.5 19 4.5V19.5Q19 21.5 17 21.5H7Q5 21.5 5 19.5V4.5"
    "Q5 2.5 7 2.5ZM12 8.3V15.7M8.3 12H15.7",
    "stand": "M7.8 14V5.5a1.5 1.5 0 0 1 3 0V11V3.7a1.5 1.5 0 0 1 3 0V11V4.9"
    "a1.5 1.5 0 0 1 3 0V11.5V7.7a1.5 1.5 0 0 1 3 0V15Q19.8 22 13.3 22"
    "Q9.6 22 7.5 18.7L3.9 13.2Q3.3 11.2 5.5 11.5Z",
    "double": "M2.5 11L9 18.5M9 11L2.5 18.5M13 9Q13 5 17 5Q21 5 21 8.7Q21 11 18 13.6L13 18.5H21.5",
    "split": "M1.8 5.5L8.8 4L10.6 14L3.6 15.4ZM22.2 5.5L15.2 4L13.4 14"
    "L20.4 15.4ZM9.5 20H3.5L5.5 18.2M3.5 20L5.5 21.8M14.5 20H20.5"
    "L18.5 18.2M20.5 20L18.5 21.8",
    "surrender": "M6 21.5V3M6 4.2Q9.5 2.2 12.7 4.2T19.5 4.2V13.2Q16 15.2 12.7 13.2T6 13.2",
    "pad": "".join(_ring(x, y, 1) for x in (5, 12, 19) for y in (5, 12, 19)),
    "yes": "M4.5 12.5L9.8 18L19.8 6.5",
    "no": "M6 6L18 18M18 6L6 18",
    "plus": "M12 5V19M5 12H19",
    "minus": "M5 12H19",
    "hint": "M9 17Q9 14.8 7.5 13.3A6.3 6.3 0 1 1 16.5 13.3Q15 14.8 15 17ZM9.8 20.7H14.2",
    "play": "M8 5L19 12L8 19Z",
    "previous": "M15 5L8 12L15 19",
    "next": "M9 5L16 12L9 19",
    "rename": "M4 20L5 15.5L16.5 4L20 7.5L8.5 19ZM14 6.5L17.5 10",
    "shift": "M12 4L20.5 13H16V19.5H8V13H3.5Z",
    "space": "M3 11.5V16H21V11.5",
    "copy": "M9 8.5H20V21H9ZM5.5 16H4V3H15V5",
    "leave": "M10 4H4.5V20H10M9.5 12H20.5M16.5 7.5L21 12L16.5 16.5",
    "count": "M5 5V19M9.7 5V19M14.3 5V19M19 5V19M2 16L22 8",
    "lobby": "".join(f"M{x} {y}h8v1.6a4 4.6 0 0 1 -8 0Z" for x in (2, 14) for y in (3.6, 14.2)),
    "learn": "M1.8 9L12 4L22.2 9L12 14ZM6 11.5V16.5Q12 21.5 18 16.5V11.5M22.2 9V15",
    "person": _ring(12, 8, 4) + "M4 21Q4 14.5 12 14.5Q20 14.5 20 21",
    "robot": "M5 8H19V20H5ZM12 8V5M2 12V16M22 12V16M9.5 16.8H14.5"
    + _ring(12, 3.6, 1)
    + _ring(9.2, 12.5, 0.7)
    + _ring(14.8, 12.5, 0.7),
    "crown": "M2.5 7L7.7 11.5L12 4L16.3 11.5L21.5 7L19.3 17H4.7ZM5 20.5H19",
    "question": "M7.5 8.3A4.5 4.3 0 1 1 14.2 12Q12 13.2 12 15.5" + _ring(12, 20, 0.6),
    "calendar": "M4 5.5H20V20.5H4ZM4 10H20M8.5 3V7M15.5 3V7M8.8 15L11.2 17.3L15.4 13.2",
    "chart": "M3.5 4H20.5V20H3.5ZM3.5 9.3H20.5M3.5 14.7H20.5M9.2 4V20M14.8 4V20",
    "unseen": _ring(12, 12, 5),
    "erase": "M8.5 5.5H21V18.5H8.5L2.5 12ZM11.5 9.5L16.5 14.5M16.5 9.5L11.5 14.5",
}


# Marks in the strategy chart, which are too small for lines.
_SHAPES = {
    "known": _ring(12, 12, 11) + "M5.5 12.6L10.2 17.6L18.8 8.6L16.4 6.4L10.3 12.8L7.9 10.3Z",
    "shaky": _ring(12, 12, 10.5) + "M12 4.5A7.5 7.5 0 0 1 12 19.5Z",
    "corner": "M0 0H24V24Z",
}


def pictures() -> Iterator[tuple[str, str]]:
    for name, strokes in _STROKES.items():
        width = 1.6 if name in ("stand", "split", "deal", "settings") else 2
        drawn = pen.line(strokes, pen.INK, width, stroke_linecap="round", stroke_linejoin="round")
        yield f"icons/{name}", pen.picture(24, 24, drawn)
    for name, outline in _SHAPES.items():
        drawn = pen.path(outline, pen.INK, fill_rule="evenodd")
        yield f"icons/{name}", pen.picture(24, 24, drawn)
