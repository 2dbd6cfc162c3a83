"""Which of the game's two languages the system prefers."""

import os
import sys
from typing import Literal

Language = Literal["sk", "en"]
LANGUAGES: tuple[Language, ...] = ("sk", "en")
_WINDOWS_SLOVAK = 0x1B


def system_language() -> Language:
    for name in _preferred():
        for language in LANGUAGES:
            if name.lower().replace("-", "_").replace(".", "_").split("_")[0] == language:
                return language
    return "en"


def _preferred() -> list[str]:
    """Locale names, the most wanted first."""
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if locale := os.environ.get(variable):
            # As in gettext: the LANGUAGE list comes first, unless translation is switched off.
            listed = "" if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "")
            return [*listed.split(":"), locale]
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return ["sk"] if primary == _WINDOWS_SLOVAK else []
    if sys.platform == "darwin":
        return _preferred_on_macos()
    return os.environ.get("LANGUAGE", "").split(":")


def _preferred_on_macos() -> list[str]:
    """An app started from the Finder gets no locale variables."""
    import plistlib
    from pathlib import Path

    try:
        saved = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return [str(name) for name in plistlib.loads(saved)["AppleLanguages"]]
    except (OSError, ValueError, KeyError):
        return []
