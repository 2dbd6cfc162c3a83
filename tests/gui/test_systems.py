"""What differs between Windows, macOS and Linux, with the difference simulated where it must be."""

import os
import sys
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from blackjack_mania.gui import geometry, launch, renderer
from blackjack_mania.testing import screen


def test_f11_is_full_screen_and_back(blackjack_table):
    table = blackjack_table(size=(1280, 800))
    table.item("deal").window()  # This makes PySide treat the window as the item's child.
    for wanted in ("FullScreen", "Windowed"):
        table.key(Qt.Key_F11)
        assert table.window.visibility().name == wanted
    assert table.window.size().toTuple() == (1280, 800)


def test_a_macs_own_keys_are_full_screen_too(blackjack_table, monkeypatch):
    monkeypatch.setattr(geometry, "_FULL_SCREEN_KEYS", geometry._MAC_FULL_SCREEN_KEYS)
    table = blackjack_table()
    QTest.keyClick(table.window, Qt.Key_F, Qt.ControlModifier | Qt.MetaModifier)
    assert table.window.visibility().name == "FullScreen"


def test_f11_does_nothing_on_a_terminal(blackjack_table, tmp_path):
    (config := tmp_path / "terminal.toml").touch()
    table = blackjack_table(terminal=config)
    table.key(Qt.Key_F11)
    assert table.window.visibility().name == "Windowed"


def test_tab_reaches_a_control_with_a_macs_default_settings(qapp, blackjack_table):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusTextControls)
    table = blackjack_table()
    before = table.window.activeFocusItem()
    table.key(Qt.Key_Tab)
    assert table.window.activeFocusItem() is not before
    assert table.window.activeFocusItem().activeFocusOnTab()


@pytest.mark.parametrize(("platform", "sets"), [("darwin", False), ("win32", True)])
def test_a_mac_app_keeps_its_bundles_icon(qapp, monkeypatch, platform, sets):
    monkeypatch.setattr(launch, "sys", Mock(platform=platform, frozen=True))
    monkeypatch.setattr(launch, "QGuiApplication", application := Mock(QGuiApplication))
    launch.set_icon()
    assert application.setWindowIcon.called == sets


@pytest.mark.parametrize(("maker", "has_gpu"), [(0x1414, False), (None, False), (0x8086, True)])
def test_windows_has_a_gpu_unless_microsoft_made_the_adapter(monkeypatch, maker, has_gpu):
    monkeypatch.setattr(renderer, "_windows_adapter_maker", lambda: maker)
    assert renderer._windows_has_gpu() == has_gpu


@pytest.mark.skipif(sys.platform != "win32", reason="it asks Windows")
def test_windows_can_be_asked_for_its_adapter():
    maker = renderer._windows_adapter_maker()
    assert maker is None or maker > 0


def test_off_screen_on_windows_qt_is_given_fonts(monkeypatch):
    monkeypatch.setattr(screen, "sys", Mock(platform="win32"))
    monkeypatch.setattr(os, "environ", {"QT_QPA_PLATFORM": "offscreen"})
    screen.allow_headless()
    assert any(name.endswith(".ttf") for name in os.listdir(os.environ["QT_QPA_FONTDIR"]))  # noqa: PTH208
