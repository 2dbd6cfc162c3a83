"""Presses physical keys under each layout named, and prints what the table made of them.

It runs in a process of its own, because it needs Qt on a real X server.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt

from blackjack_mania.terminal.pin import set_pin
from blackjack_mania.testing import open_table
from tests.tools.screen import xdotool
from tests.ui.helpers import backend, hold_corner, moves_made, wait_until

# X's key codes, named by what a US keyboard prints there.
CODES = dict(zip("1234567890", range(10, 20), strict=True))
CODES |= {"b": 56, "d": 40, "h": 43, "n": 57, "p": 33, "s": 39, "enter": 36, "caps": 66}
CARDS = "5 A 5 5  6 2  9  2  K K  "


class Keyboard(QObject):
    def __init__(self, table):
        super().__init__()
        self._table, self._lifted, self.texts = table, 0, []
        table.window.installEventFilter(self)
        xdotool(os.environ, "windowfocus", "--sync", table.window.winId())
        wait_until(table.window.isActive)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.KeyRelease:
            self._lifted += 1
            self.texts.append(event.text())
        return False

    def press(self, keys):
        for key in keys.split():
            before = self._lifted
            xdotool(os.environ, "key", f"{CODES[key]:03d}")
            wait_until(lambda before=before: self._lifted > before)
            self._table.settle()


def try_layout(table, keyboard, layout, caps):
    subprocess.run(["setxkbmap", *layout.split(":")], check=True)
    keyboard.press("caps" if caps else "")
    keyboard.texts.clear()
    chips = []
    for key in "54321":
        keyboard.press(key)
        chips.append(backend(table).staking.state.selected)
    keyboard.press("b 1 0 enter enter n p d h s")
    played = [backend(table).game.seat.round.stake, moves_made(table)]
    hold_corner(table)
    keyboard.press("6 7 8 9 0 enter")
    menu = backend(table).operator.in_menu
    typed = "".join(keyboard.texts).replace("\r", "")
    table.key(Qt.Key_Escape)
    keyboard.press("caps" if caps else "")
    return {"chips": chips, "played": played, "menu": menu, "typed": typed}


def main(layouts):
    with tempfile.TemporaryDirectory() as folder:
        set_pin(Path(folder), "67890")
        (config := Path(folder, "terminal.toml")).write_text('language = "en"')
        with open_table(cards=CARDS * 2 * len(layouts), data_dir=folder, terminal=config) as table:
            table.tap("language-en")
            keyboard = Keyboard(table)
            return {
                layout: [try_layout(table, keyboard, layout, caps) for caps in (False, True)]
                for layout in layouts
            }


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1:])))
