"""What a proof needs Qt for: `places` prints where the controls are; `picture FILE` saves one."""

import json
import sys

from PySide6.QtGui import QGuiApplication


def places() -> dict[str, tuple[int, int]]:
    from blackjack_mania.testing.opening import open_table

    found = {}
    with open_table(cards="10 A 9 7", size=(1280, 800), language="en") as table:
        for name in ("chip-10", "spot", "deal", "no", "stand"):
            item = table.item(name)
            centre = item.mapToScene(item.boundingRect().center()).toPoint()
            found[name] = centre.x(), centre.y()
            table.click(name)
    return found


if __name__ == "__main__":
    if sys.argv[1] == "places":
        print(json.dumps(places()))
    else:
        application = QGuiApplication([])
        sys.exit(not application.primaryScreen().grabWindow(0).save(sys.argv[2]))
