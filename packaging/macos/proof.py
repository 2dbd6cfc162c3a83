"""Copies the app out of the .dmg, as a player would, and runs it."""

import os
import tempfile
from pathlib import Path

import dev
from common.product import PROGRAM
from common.workshop import ENVIRONMENT
from macos.build import APP, DMG, hdiutil, notary_options
from proving.installed_game import (
    Game,
    check_commands,
    check_missing_files_are_noticed,
    check_start_time,
)


def prove() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        volume, app = Path(scratch, "volume"), Path(scratch, APP)
        hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", volume, DMG)
        try:
            dev.run("ditto", volume / APP, app)
        finally:
            hdiutil("detach", volume)
        dev.run("codesign", "--verify", "--deep", "--strict", app)
        if notary_options(os.environ):
            dev.run("spctl", "--assess", "--type", "execute", app)
        environment = {**os.environ, "HOME": scratch}  # Not this user's own journal.
        game = Game((app / "Contents/MacOS" / PROGRAM,), environment)
        check_commands(game)
        check_start_time(game, Game((dev.program(PROGRAM, ENVIRONMENT),), environment))
        check_missing_files_are_noticed(game, app / "Contents/Resources")
