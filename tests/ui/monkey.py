"""Random input, weighted so that rounds do get played."""

from PySide6.QtCore import QCoreApplication, QPoint, Qt

from blackjack_mania.engine.cards import RANKS
from tests.ui.helpers import CHIPS, shown, touch

_CONTROLS = ["spot", "deal", "repeat", "stand", "hit", "no"] * 3
_CONTROLS += ["double", "split", "yes", "undo", "clear", *(f"chip-{name}" for name in CHIPS)]
_KEYS = "H S D P Y N R C L T 1 3 5 Space Return Backspace Delete Tab Backtab Left Right Down"
_KEYS += " F1 F2 F3 F4 F5 E Escape Escape Escape Escape Escape"


def seeded_cards(chance, count):
    return " ".join(chance.choices(RANKS, k=count))


def random_input(table, chance, wait):
    kind = chance.random()
    if kind < 0.2:
        table.key(getattr(Qt.Key, f"Key_{chance.choice(_KEYS.split())}"), wait)
    elif kind < 0.35:
        size = table.window.size()
        point = QPoint(chance.randrange(size.width()), chance.randrange(size.height()))
        touch(table, ("press", 0, point))
        touch(table, ("release", 0, point))
        QCoreApplication.processEvents()
    elif kind < 0.42 and shown(table, "close"):
        table.tap("close", wait, force=True)
    else:
        (table.tap if kind < 0.9 else table.click)(chance.choice(_CONTROLS), wait, force=True)
