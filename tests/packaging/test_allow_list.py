"""What would otherwise show only after a slow build, or only on another system."""

import os
import pkgutil
import re
from importlib.util import find_spec
from pathlib import Path, PurePath

import pytest
from PySide6.QtCore import QLibraryInfo

from blackjack_mania.sound.speaker import missing_sounds
from common.product import ROOT
from freezer import allow_list


def imported(folder, pattern, statement):
    texts = (file.read_text(encoding="utf-8") for file in (ROOT / folder).rglob(pattern))
    return {name for text in texts for name in re.findall(statement, text, re.MULTILINE)}


def test_every_qml_import_is_listed():
    used = imported("qml", "*.qml", r"^import (Qt[\w.]+)")
    assert "QtQuick" in used
    assert used <= {*allow_list.QML_MODULES, *allow_list.MACOS_QML_MODULES}


@pytest.mark.parametrize("extra", [(), allow_list.MACOS_QML_MODULES], ids=["others", "macos"])
def test_what_a_listed_qml_module_needs_is_listed_too(extra):
    listed = {*allow_list.QML_MODULES, *extra}
    modules = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.QmlImportsPath))
    for name in listed:
        description = modules.joinpath(*name.split("."), "qmldir").read_text()
        assert set(re.findall(r"^(?:depends|import) (Qt\S+)", description, re.MULTILINE)) <= listed


def test_every_python_import_of_qt_is_listed():
    used = imported("app", "*.py", r"(?:from|import) PySide6\.(\w+)")
    assert "QtCore" in used
    assert used <= allow_list.PYTHON_MODULES


def test_the_sound_process_needs_only_the_listed_parts_of_pygame(tmp_path, monkeypatch):
    parts = pkgutil.iter_modules(find_spec("pygame").submodule_search_locations)
    left_out = [
        f"pygame.{part.name}" for part in parts if part.name not in allow_list.PYGAME_MODULES
    ]
    hide = f"import sys; sys.modules.update(dict.fromkeys({left_out}))"
    (tmp_path / "sitecustomize.py").write_text(hide)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert missing_sounds(ROOT / "resources/audio") == []


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("platforms/libqwayland.so", True),
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("platforms/libqvnc.so", False),
        ("platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
    ],
)
def test_plugins_are_known_by_each_systems_name(file, wanted):
    assert allow_list.wants_plugin(PurePath(file)) is wanted


@pytest.mark.parametrize(
    ("name", "system", "wanted"),
    [
        ("libpython3.11.so.1.0", "linux", True),
        ("libxcb-cursor.so.0", "linux", True),
        ("PySide6/Qt/lib/libicuuc.so.73", "linux", True),
        ("libstdc++.so.6", "linux", False),
        ("libxcb.so.1", "linux", False),
        ("sqlite3.dll", "win32", True),
        ("icuuc.dll", "win32", False),
        ("pygame/SDL2_mixer.dll", "win32", True),
        ("SDL2_image.dll", "win32", False),
        ("libcrypto.3.dylib", "darwin", True),
    ],
)
def test_the_systems_own_libraries_stay_behind(name, system, wanted):
    assert allow_list.wants_binary(name, system) is wanted


def test_an_unlisted_part_of_qt_is_named():
    names = ["Qt6Core.dll", "QtGui.abi3.so", "lib/libQt6Charts.so.6", "QtPdf.framework/A/QtPdf"]
    assert allow_list.unlisted_qt_libraries(names) == {"Charts", "Pdf"}
