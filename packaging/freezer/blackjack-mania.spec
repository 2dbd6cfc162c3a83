"""Freezes the installed wheel, on any of the three systems. `dev.py package` runs it."""

import os
import pkgutil
import sys
from importlib.util import find_spec
from pathlib import Path

import PySide6
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

from freezer import allow_list
from freezer.metadata import info_plist, windows_version_resource
from common.product import BUNDLE_ID, LANGUAGES, NAME, PACKAGING, PROGRAM, WORK

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"


def listed_plugins(kind):
    files = filter(allow_list.wants_plugin, Path(qt.location["PluginsPath"], kind).glob("*"))
    return [(str(file), f"{qt.qt_rel_dir}/plugins/{kind}") for file in files]


def listed_qml_modules():
    plugins, descriptions = [], []
    for module in allow_list.QML_MODULES + (allow_list.MACOS_QML_MODULES if MACOS else ()):
        relative = module.replace(".", "/")
        source, target = Path(qt.location["QmlImportsPath"], relative), f"{qt.qt_rel_dir}/qml/{relative}"
        plugins += [(str(file), target) for file in source.glob("*plugin.*")]
        descriptions.append((str(source / "qmldir"), target))
    return plugins, descriptions


# Narrowing what the hooks look at, and not their result, keeps out each unwanted plugin's
# libraries too, and saves minutes.
qt.collect_plugins = listed_plugins
qt.collect_qtqml_files = listed_qml_modules
qt.collect_extra_binaries = qt.collect_qtnetwork_files = list  # An OpenGL emulator, and TLS.

qt_modules = {m.name for m in pkgutil.iter_modules(PySide6.__path__) if m.name.startswith("Qt")}
pygame_modules = {m.name for m in pkgutil.iter_modules(find_spec("pygame").submodule_search_locations)}
analysis = Analysis(
    [str(PACKAGING / "freezer/entry.py")],
    hiddenimports=collect_submodules("blackjack_mania", lambda name: not name.endswith(".plugin")),
    datas=[
        *collect_data_files("blackjack_mania"),
        *collect_data_files("fontpkg_cinzel", includes=["files/*"]),
        *collect_data_files("fontpkg_inter", includes=["files/*"], excludes=["files/*Italic*"]),
    ],
    excludes=[
        *(f"PySide6.{module}" for module in qt_modules - allow_list.PYTHON_MODULES),
        *(f"pygame.{module}" for module in pygame_modules - allow_list.PYGAME_MODULES),
        *("pytest", "setuptools", "tkinter", "unittest", "pydoc", "readline"),
        *("ssl", "bz2", "lzma", "xmlrpc", "multiprocessing"),
    ],
)
analysis.binaries = [b for b in analysis.binaries if allow_list.wants_binary(b[0], sys.platform)]
if unlisted := allow_list.unlisted_qt_libraries([name for name, *_ in analysis.binaries]):
    raise SystemExit(f"freezer/allow_list.py does not have Qt's {', '.join(sorted(unlisted))}.")
analysis.datas = [
    (name, source, kind)
    for name, source, kind in analysis.datas
    # Through a link at the top, Qt on Linux would look for its plugins in the wrong place.
    if (kind != "SYMLINK" or MACOS)
    # Of Qt's own words, only the file dialog's are ever shown.
    and ("translations" not in Path(name).parts or Path(name).stem.removeprefix("qtbase_") in LANGUAGES)
    and Path(name).name not in ("freesansbold.ttf", "pygame_icon.bmp", "pygame_icon_mac.bmp")
]
# PyInstaller's start-up hooks import Qt and inspect for every command. Only a .app, where Qt's
# files are moved about, needs one of them.
scripts = [s for s in analysis.scripts if s[0] == "entry" or (MACOS and s[0] == "pyi_rth_pyside6")]
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules,
        scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        icon=str(WORK / "icons/app.ico") if WINDOWS else None,
        version=windows_version_resource() if WINDOWS else None,
        codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        entitlements_file=str(PACKAGING / "macos/entitlements.plist") if MACOS else None,
    )


programs = [program(PROGRAM, console=not (WINDOWS or MACOS))]
if WINDOWS:
    programs.append(program("console", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=PROGRAM, upx=False)
if WINDOWS:
    # A prompt prefers .com to .exe, so the bare name prints there, and a shortcut has no console.
    Path(folder.name, "console.exe").rename(Path(folder.name, f"{PROGRAM}.com"))
if MACOS:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(WORK / "icons/app.icns"),
        bundle_identifier=BUNDLE_ID,
        info_plist=info_plist(),
    )
