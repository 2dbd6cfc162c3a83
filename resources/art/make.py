"""Writes resources/art/drawn/. Run `python resources/art/make.py` after changing a drawing."""

import random
from pathlib import Path

import cards
import chips
import furniture
import icons
import lasting_shoe
from PySide6.QtGui import QColor, QImage

DRAWN = Path(__file__).with_name("drawn")


def pictures() -> dict[str, str]:
    modules = (cards, chips, furniture, icons, lasting_shoe)
    return {name: svg for module in modules for name, svg in module.pictures()}


def _grain(size: int = 128) -> QImage:
    """A tile of light and dark fibres, laid over the felt."""
    fibres = random.Random(21)
    tile = QImage(size, size, QImage.Format.Format_ARGB32)
    for y in range(size):
        shade = 0.0
        for x in range(size):
            shade = 0.35 * shade + fibres.gauss(0, 1)
            light, dark = (170, 255, 210, round(shade * 5)), (0, 0, 0, round(-shade * 11))
            tile.setPixelColor(x, y, QColor(*(light if shade > 0 else dark)))
    return tile


def main() -> None:
    for name, svg in pictures().items():
        target = DRAWN / f"{name}.svg"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(svg, encoding="utf-8", newline="\n")
    _grain().save(str(DRAWN / "grain.png"))


if __name__ == "__main__":
    main()
