"""Finds qml/, resources/ and i18n/: inside the installed package, or else in the checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "assets"
IN_CHECKOUT = not _INSTALLED.is_dir()
_ROOT = _PACKAGE.parent.parent if IN_CHECKOUT else _INSTALLED


def asset(relative: str) -> Path:
    return _ROOT / relative


def drop_compiled_qml() -> None:
    """Qt runs a `.qmlc` beside a source however the source has changed, so a checkout has none."""
    for folder, _, names in os.walk(asset("qml")) if IN_CHECKOUT else ():
        for name in names:
            if name.endswith((".qmlc", ".jsc")):
                Path(folder, name).unlink(missing_ok=True)
