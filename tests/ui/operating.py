"""An operator's steps on a terminal that runs from the image."""

from pathlib import Path

from PySide6.QtCore import QPoint

from tests.ui.helpers import middle, taps, touch

EXAMPLE = Path(__file__).parents[2] / "packaging/terminal/terminal.toml"


def new_drive(folder, config=None):
    """A folder of settings. The image's own, unless the test has another configuration."""
    folder.mkdir()
    text = EXAMPLE.read_text() if config is None else f'language = "en"\n{config}'
    (folder / "terminal.toml").write_text(text, encoding="utf-8")
    (folder / "time-zone.txt").write_text("# The zone.\nEurope/Bratislava\n")
    return folder


def type_digits(table, digits, ok=True):
    keys = ["point" if sign == "." else sign for sign in digits] + ["ok"] * ok
    taps(table, " ".join(f"digit-{key}" for key in keys))


def touch_targets(table, mirrored=False):
    for _ in range(4):
        aimed = middle(table, "touch-target")
        felt = QPoint(table.window.width() - aimed.x(), aimed.y()) if mirrored else aimed
        touch_at(table, felt)


def touch_at(table, point):
    touch(table, ("press", 0, point))
    touch(table, ("release", 0, point))
    table.settle()
