"""Brings the catalogues up to date with the QML. New lines are left unfinished."""

import subprocess

from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.translations import qt_tool
from blackjack_mania.system.languages import LANGUAGES


def update(folder):
    sources = sorted(asset("qml").rglob("*.qml"))
    for catalogue in ("table", "dealer"):
        files = [f for f in sources if (f.name == "DealerLines.qml") == (catalogue == "dealer")]
        for language in LANGUAGES:
            options = ["-silent", "-locations", "none", "-no-obsolete"]
            target = folder / f"{catalogue}_{language}.ts"
            subprocess.run([qt_tool("lupdate"), *options, *files, "-ts", target], check=True)


if __name__ == "__main__":
    update(asset("i18n"))
