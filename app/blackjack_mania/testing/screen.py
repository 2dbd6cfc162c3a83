"""Chooses where a driven table is drawn. Qt reads these settings when its application is made."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from blackjack_mania.testing import run

_PLATFORM = "QT_QPA_PLATFORM"


def _displays() -> list[str]:
    """The Qt platforms that a Linux session offers."""
    variables = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
    return [platform for platform, variable in variables.items() if os.environ.get(variable)]


def use_real_screen() -> bool:
    """Overrides a suite's own choice to draw off screen. Returns whether there is a screen."""
    if os.environ.get(_PLATFORM, "").startswith("offscreen"):
        del os.environ[_PLATFORM]
    return sys.platform in ("win32", "darwin") or bool(_displays())


def allow_headless() -> None:
    os.environ.setdefault("QML_NO_TOUCH_COMPRESSION", "1")  # Or a drag's moves are merged.
    if run.current.watched:
        use_real_screen()
        return
    platform = os.environ.get(_PLATFORM, "")
    if sys.platform not in ("win32", "darwin") and "offscreen" not in platform:
        # Qt tries each in turn, so a display that does not answer cannot abort the run.
        platform = ";".join([*([platform] if platform else _displays()), "offscreen"])
        os.environ[_PLATFORM] = platform
    if not platform.startswith("offscreen"):
        return
    # Off screen Qt misses the system's fonts and warns, which would fail a strict test.
    if sys.platform == "win32" and (fonts := find_spec("fontpkg_inter")) and fonts.origin:
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(fonts.origin).parent / "files"))
    if sys.platform == "darwin":
        from PySide6.QtCore import QLoggingCategory

        QLoggingCategory.setFilterRules("qt.qpa.fonts.warning=false")
