"""`terminal_probe.py CONFIG FOLDER WxH` keeps how and where a terminal draws each control."""

import json
import sys
from pathlib import Path

from blackjack_mania.terminal.pin import set_pin
from blackjack_mania.testing import open_table

# A question's buttons carry its name, since their places depend on its words.
_WALK = """begin end-visit spot deal no stand repeat operator-corner pin-2 pin-4 pin-6 pin-8
    pin-enter restart restart.confirm restart.cancel shut-down shut-down.confirm shut-down.cancel"""


def main(config: Path, folder: Path, size: str) -> None:
    set_pin(folder / "data", "2468")
    places = {}
    with open_table(
        cards="10 A 9 7", data_dir=folder / "data", terminal=config, size=size
    ) as table:
        for step in _WALK.split():
            name = step.rpartition(".")[2]
            item = table.item(name)
            box = item.mapRectToScene(item.boundingRect()).toRect()
            places[step] = box.left(), box.top(), box.right(), box.bottom()
            table.window.grabWindow().save(str(folder / f"{step}.ppm"))
            if name == "operator-corner":
                table.hold(name, 3)
            elif name not in ("end-visit", "repeat", "confirm"):
                table.tap(name)
    print(json.dumps(places))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
