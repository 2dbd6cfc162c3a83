"""The Windows installer, built on Windows or under Wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import dev
from common.product import AUTHORS, DIST, LANGUAGES, PACKAGING, PROGRAM, VERSION, WORK
from common.workshop import ICONS, PYTHON, freeze_command, need
from windows.wine import (
    PREFIX,
    PYTHON_HOME,
    PYTHON_PATH,
    WINE,
    prepare_wine,
    windows_path,
    wine_session,
)

INSTALLER = DIST / f"{PROGRAM}-{VERSION}-windows-x64-setup.exe"
FROZEN = WORK / "windows/frozen" / PROGRAM
NATIVE = sys.platform == "win32"


def _makensis() -> list[str]:
    if not NATIVE:
        need({"makensis": "nsis"})
        return ["makensis", "-XTarget amd64-unicode"]  # This Wine runs no 32-bit program.
    folders = os.pathsep.join((os.environ["PATH"], rf"{os.getenv('PROGRAMFILES(X86)')}\NSIS"))
    if not shutil.which("makensis", path=folders) and shutil.which("winget"):
        dev.run("winget", "install", "--exact", "--id", "NSIS.NSIS")
    if not (found := shutil.which("makensis", path=folders)):
        raise SystemExit("Install NSIS 3 first: it makes the installer.")
    return [found]


def _freeze_under_wine(wheel: Path) -> None:
    prepare_wine(wheel)
    command = [WINE, str(PYTHON_HOME / "python.exe"), *freeze_command("windows", windows_path)]
    with wine_session(PREFIX, WINEPATH=PYTHON_PATH) as environment:
        # Python under Wine cannot start on every kind of stream, but it can on pipes.
        done = subprocess.run(
            command, cwd=PACKAGING, env=environment, input=b"", capture_output=True, check=False
        )
    sys.stderr.write(done.stderr.decode(errors="replace"))
    if done.returncode:
        raise SystemExit(done.returncode)


def installer_words() -> str:
    """NSIS offers the first language to a system that has none of them, so English leads."""
    lines = []
    for code in sorted(LANGUAGES, key=lambda code: code != "en"):
        name, words = LANGUAGES[code].english_name, LANGUAGES[code].installer
        lines.append(f"!insertmacro MUI_LANGUAGE {name}")
        for key in ("welcome", "journal_stays", "still_running", "too_old"):
            text = getattr(words, key).replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\n")
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{text}"')
    return "\n".join(lines) + "\n"


def build(wheel: Path) -> list[Path]:
    makensis = _makensis()
    if NATIVE:
        dev.run(PYTHON, *freeze_command("windows"), cwd=PACKAGING)
    else:
        _freeze_under_wine(wheel)
    words = WORK / "windows/words.nsh"
    words.write_text(installer_words(), encoding="utf-8")
    definitions = {
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "FROZEN": FROZEN,
        "ICON": ICONS / "app.ico",
        "SIDEBAR": ICONS / "sidebar.bmp",
        "INSTALLER": INSTALLER,
        "WORDS": words,
        "CHOOSE_LANGUAGE": " / ".join(it.installer.choose_language for it in LANGUAGES.values()),
        "KILOBYTES": sum(file.stat().st_size for file in FROZEN.rglob("*")) // 1024,
    }
    options = (f"-D{name}={value}" for name, value in definitions.items())
    script = PACKAGING / "windows/installer.nsi"
    dev.run(*makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, script)
    return [INSTALLER]
