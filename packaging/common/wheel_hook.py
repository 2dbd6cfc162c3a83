"""Compiles the translations and the QML, and puts the run-time assets into the wheel."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The scripts that make the art and sound stay out of the wheel.
_SHIPPED = {
    "qml": ("*.qml", "*.js", "qmldir"),
    "resources": ("*.svg", "*.png", "*.ogg", "licences/*.txt"),
}


def _qt_tool(name: str) -> str:
    spec = find_spec("PySide6")
    assert spec is not None and spec.origin is not None
    home = Path(spec.origin).parent
    found = shutil.which(name, path=home) or shutil.which(name, path=home / "Qt/libexec")
    if found is None:
        raise FileNotFoundError(f"PySide6 has no {name}")
    return found


def compile_asset(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.suffix == ".ts":
        command = [_qt_tool("lrelease"), "-silent", "-fail-on-unfinished", "-qm"]
    else:
        command = [_qt_tool("qmlcachegen"), "--only-bytecode", "-o"]
    subprocess.run([*command, target, source], check=True)


def assets(root: Path, workshop: Path) -> dict[str, Path]:
    """Each file by its name in the wheel.

    Compiled files go to `workshop`. Beside a checkout's sources, Qt would run them however the
    sources changed.
    """
    found = {
        path.relative_to(root).as_posix(): path
        for folder, patterns in _SHIPPED.items()
        for glob in patterns
        for path in (root / folder).rglob(glob)
    }
    sources = {f"{name}c": path for name, path in found.items() if path.suffix in (".qml", ".js")}
    sources |= {f"i18n/{path.stem}.qm": path for path in (root / "i18n").glob("*.ts")}
    compiled = {name: workshop / name for name in sources}
    with ThreadPoolExecutor() as threads:
        list(threads.map(compile_asset, sources.values(), compiled.values()))
    found |= compiled
    # From this list self-test knows of a lost file that its two rounds never draw.
    manifest = workshop / "manifest.txt"
    manifest.write_text("\n".join(sorted(found)), encoding="utf-8")
    return {**found, manifest.name: manifest}


class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout is read in place, and compiles what has changed as it starts.
        root = Path(self.root)
        for name, path in assets(root, root / "build" / "assets").items():
            build_data["force_include"][str(path)] = f"blackjack_mania/assets/{name}"
