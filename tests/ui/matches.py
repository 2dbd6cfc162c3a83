"""Plays matches through the driver."""

from PySide6.QtCore import Qt

PEOPLE_WIN = "10 10 10 7 K K K 10 "  # Three twenties against seventeen.
_KEYS = {
    "spot": Qt.Key.Key_Space,
    "deal": Qt.Key.Key_Return,
    "repeat": Qt.Key.Key_R,
    "stand": Qt.Key.Key_S,
    "no": Qt.Key.Key_N,
}


def next_press(table):
    """Of a person who stakes five, or the last stake again, and always stands."""
    legal = table.state["legal"]
    if legal:
        return "stand" if "stand" in legal else "no"
    return next((name for name in ("deal", "repeat") if table.available(name)), "spot")


def play_match(table, until=None, by_keys=False):
    """To its end, or to the start of round `until`."""
    while not (match := table.state["match"])["finished"] and match["round"] != until:
        name = next_press(table)
        table.key(_KEYS[name]) if by_keys else table.tap(name)


def chips(table):
    return [seat["chips"] for seat in table.state["match"]["seats"]]
