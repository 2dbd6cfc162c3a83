"""What the product is called, and where its builds go."""

import runpy
from pathlib import Path
from string import Template
from typing import Any

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
CACHE = ROOT / ".cache" / "package"
WORK = ROOT / "build" / "package"
DIST = ROOT / "dist"

NAME = "Blackjack Mania"
PROGRAM = "blackjack-mania"
AUTHORS = "the Blackjack Mania contributors"
# AppStream and macOS demand a reversed domain name, and the project has no domain.
APP_ID = "example.blackjack_mania.BlackjackMania"
BUNDLE_ID = APP_ID.replace("_", "-")
VERSION: str = runpy.run_path(str(ROOT / "app/blackjack_mania/__init__.py"))["__version__"]
_LANGUAGE_TABLE = ROOT / "app/blackjack_mania/system/languages.py"
LANGUAGES: dict[str, Any] = runpy.run_path(str(_LANGUAGE_TABLE))["LANGUAGES"]


def filled(template: Path, **values: object) -> str:
    text = template.read_text(encoding="utf-8")
    return Template(text).substitute(version=VERSION, app_id=APP_ID, authors=AUTHORS, **values)
