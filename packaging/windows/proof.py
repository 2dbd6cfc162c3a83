"""Installs, plays, upgrades and uninstalls in a throwaway copy of the Wine prefix."""

import os
import shutil
import struct
import subprocess
import tempfile
import time
from pathlib import Path

from common.product import NAME, PROGRAM, VERSION, WORK
from proving.desktop import Desktop, private_desktop
from proving.installed_game import (
    Game,
    check_commands,
    check_missing_files_are_noticed,
    check_start_time,
    expect,
    expect_size,
)
from proving.sound import check_sound
from windows.build import FROZEN, INSTALLER, NATIVE
from windows.wine import PREFIX, PYTHON_HOME, PYTHON_PATH, WINE, wine_session

_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{PROGRAM}"
_WINDOWED, _CONSOLE = 2, 3
_SLOVAK = "1051"


def _subsystem(program: Path) -> int:
    image = program.read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    return image[int(header) + 92]


def _check_folder(folder: Path, console: Game) -> None:
    expect(_subsystem(folder / f"{PROGRAM}.exe") == _WINDOWED, "the .exe opens no console")
    expect(_subsystem(folder / f"{PROGRAM}.com") == _CONSOLE, "the .com is a console program")
    check_commands(console)
    check_missing_files_are_noticed(console, folder / "_internal")


def _upgrade_in_slovak(wine: Game, desktop: Desktop) -> None:
    def press(title: str, picture: str, *keys: str) -> None:
        window = desktop.window(title)
        time.sleep(2)
        desktop.photograph(f"windows-installer-{picture}")
        desktop.xdotool("windowfocus", window, "sleep", 0.5, "key", "--delay", 300, *keys)

    with subprocess.Popen([WINE, INSTALLER], env=wine.environment) as installer:
        try:
            press(f"^{NAME}$", "language", "End", "Return")
            press(f"talácia.*{NAME}", "welcome", "Return")
            press(f"talácia.*{NAME}", "folder", "Return")
            while _SLOVAK not in wine.run("reg", "query", _KEY).stdout and installer.poll() is None:
                time.sleep(2)
            press(f"talácia.*{NAME}", "finish", "space", "Return")  # Without starting the game.
            expect(installer.wait(60) == 0, "the installer upgrades it, in Slovak")
        finally:
            installer.kill()


def _uninstall(wine: Game, folder: Path) -> None:
    wine.expect_success("the uninstaller runs silently", folder / "uninstall.exe", "/S")
    deadline = time.monotonic() + 60  # It returns at once, and a copy of it does the work.
    while folder.exists() and time.monotonic() < deadline:
        time.sleep(0.5)
    expect(not folder.exists(), "the game's folder is gone")
    expect(wine.run("reg", "query", _KEY).returncode, "it has left the list of installed apps")


def _prove_installer(wine: Game, users: Path, desktop: Desktop) -> None:
    wine.expect_success("it installs silently", INSTALLER, "/S")
    (folder,) = users.glob(f"*/AppData/Local/Programs/{NAME}")
    game, console = (
        Game((WINE, folder / f"{PROGRAM}.{ending}"), wine.environment) for ending in ("exe", "com")
    )
    shortcut = f"*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
    expect([*users.glob(shortcut)], "it is in the user's Start menu")
    expect(VERSION in wine.run("reg", "query", _KEY).stdout, "it is listed as an installed app")
    _check_folder(folder, console)
    check_sound(game)
    python = (WINE, PYTHON_HOME / "pythonw.exe", "-m", "blackjack_mania")
    check_start_time(game, Game(python, wine.environment).given(WINEPATH=PYTHON_PATH))

    desktop.play_a_round(game, console, "windows-game")
    rounds = console.rounds()
    with game.started():
        expect(wine.run(INSTALLER, "/S").returncode == 2, "it will not upgrade a running game")
    (stale := folder / "_internal/from-an-older-release.dll").touch()
    _upgrade_in_slovak(wine, desktop)
    expect(not stale.exists(), "the upgrade removes the older release's files")
    expect(console.rounds() == rounds, "the upgrade keeps the journal")
    _uninstall(wine, folder)
    expect(not [*users.glob(shortcut)], "it has left the Start menu")
    wine.expect_success("it installs afresh", INSTALLER, "/S")
    expect(console.rounds() == rounds, "uninstalling keeps the journal")


def prove() -> None:
    expect_size(INSTALLER, 60)
    if NATIVE:
        # The installer is left alone here: it would replace this user's own installation.
        _check_folder(FROZEN, Game((FROZEN / f"{PROGRAM}.com",), dict(os.environ)))
        return
    with tempfile.TemporaryDirectory(dir=WORK) as scratch, private_desktop() as desktop:
        prefix = shutil.copytree(PREFIX, Path(scratch, "prefix"), symlinks=True)
        with wine_session(prefix, DISPLAY=desktop.display) as environment:
            _prove_installer(Game((WINE,), environment), prefix / "drive_c/users", desktop)
