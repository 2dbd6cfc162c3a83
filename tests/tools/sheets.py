"""Contact sheets: one for each state, language and renderer, with every size side by side.

Frame strips of the big moments are written with them.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from blackjack_mania.system.languages import LANGUAGES
from tests.tools.screen import RENDERERS, virtual_screen
from tests.tools.strips import write_strips
from tests.ui.states import SIZES, all_states

FOLDER = Path("build/sheets")
# Where each size goes on a sheet: left, top and height.
PLACES = {
    "1920x1080": (0, 0, 560),
    "1366x768": (1006, 0, 560),
    "390x844": (0, 570, 844),
    "800x1280": (400, 570, 844),
    "1080x1920": (938, 570, 844),
    "844x390": (1423, 570, 267),
    "1024x768": (1423, 847, 240),
    "1920x1080@2": (1423, 1097, 317),
    "360x560": (0, 1424, 560),
    "640x360": (370, 1424, 360),
    "480x320": (1020, 1424, 320),
}


def shoot(renderer, language, scale):
    with tempfile.TemporaryDirectory() as folder:
        for state, table in all_states(language, Path(folder)):
            for width, height in SIZES[:1] if scale else SIZES:
                table.resize(width, height)
                name = f"{state}.{language}.{renderer}.{width}x{height}{scale}.jpg"
                # A PNG of grained felt takes ten times as long to write.
                table.window.grabWindow().save(str(FOLDER / "shots" / name), quality=95)
            table.resize(1280, 800)
    if not scale:
        write_strips(FOLDER, f"{language}.{renderer}", language)


def compose():
    sheets = defaultdict(list)
    for shot in sorted((FOLDER / "shots").glob("*.jpg")):
        name, _, size = shot.stem.rpartition(".")
        sheets[name].append((shot, *PLACES[size]))
    for name, shots in sheets.items():
        sheet = QImage(2002, 1984, QImage.Format.Format_RGB32)
        sheet.fill(QColor("#555"))
        with QPainter(sheet) as painter:
            for shot, left, top, height in shots:
                small = QImage(shot).scaledToHeight(height, Qt.SmoothTransformation)
                painter.drawImage(QRect(left, top, small.width(), height), small)
        sheet.save(str(FOLDER / f"{name}.jpg"), quality=90)
    print(f"{len(sheets)} sheets in {FOLDER}; each picture at full size in {FOLDER / 'shots'}")


def main():
    parser = argparse.ArgumentParser("dev.py sheets")
    parser.add_argument("--renderer", choices=RENDERERS, help="only this one")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    parser.add_argument("--shoot", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.shoot:
        shoot(asked.renderer, asked.language, "@2" if asked.shoot == "2" else "")
        return
    (FOLDER / "shots").mkdir(parents=True, exist_ok=True)
    with virtual_screen("3840x2160") as screen:
        for renderer in [asked.renderer] if asked.renderer else RENDERERS:
            for language in [asked.language] if asked.language else LANGUAGES:
                for scale in "12":
                    options = ["--renderer", renderer, "--language", language, "--shoot", scale]
                    subprocess.run(
                        [sys.executable, "-m", __spec__.name, *options],
                        env={**screen, **RENDERERS[renderer], "QT_SCALE_FACTOR": scale},
                        check=True,
                    )
    compose()


if __name__ == "__main__":
    main()
