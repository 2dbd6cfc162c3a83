"""The window's stored place, without a window. tests/program has it under a window manager."""

import json
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QRect

from blackjack_mania.gui import placement
from blackjack_mania.gui.placement import Placement, fitted, opening_placement

PLACE = {"x": 40, "y": 50, "width": 900, "height": 600}
UNUSABLE = [None, "", "{", "[]", "{}", "null", "7", '"Hidden"', "[" * 100_000]
UNUSABLE += [json.dumps(PLACE | {"width": bad}) for bad in (0, -9, "900", 9.5, 10**30, None, True)]
UNUSABLE += [json.dumps(PLACE | {"x": bad}) for bad in (2**31, float("nan"), [])]


def screen(*sides):
    """One with a task bar of 50 pixels at the bottom."""
    whole, made = QRect(*sides), Mock()
    made.geometry.return_value, made.size.return_value = whole, whole.size()
    made.availableGeometry.return_value = whole.adjusted(0, 0, 0, -50)
    made.availableSize.return_value = made.availableGeometry().size()
    return made


@pytest.fixture(autouse=True)
def two_screens(monkeypatch):
    screens = [screen(0, 0, 1920, 1080), screen(-1024, 0, 1024, 768)]
    application = Mock(screens=lambda: screens, primaryScreen=lambda: screens[0])
    monkeypatch.setattr(placement, "QGuiApplication", application)


def opened(text):
    return opening_placement(text, None, False)


@pytest.mark.parametrize("text", UNUSABLE, ids=range(len(UNUSABLE)))
def test_unusable_text_gives_the_first_window(text):
    first = opened(text)
    assert (first.ordinary.size().toTuple(), first.visibility.name) == ((1280, 800), "Windowed")


@pytest.mark.parametrize("shown", ["Hidden", "Minimized", "AutomaticVisibility", "?", [], None])
def test_a_stored_state_never_hides_the_window(shown):
    text = json.dumps(PLACE | {"shown": shown, "visible": False})
    assert opened(text) == Placement(QRect(40, 50, 900, 600))


@pytest.mark.parametrize("shown", ["Windowed", "Maximized", "FullScreen"])
def test_what_the_first_release_stored_is_read(shown):
    stored = opened(json.dumps(PLACE | {"shown": shown}))
    assert (stored.ordinary, stored.visibility.name) == (QRect(40, 50, 900, 600), shown)
    assert opened(stored.to_json()) == stored


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        pytest.param((-1000, 20, 900, 600), (-1000, 20, 900, 600), id="fits"),
        pytest.param((1025, 100, 900, 600), (1020, 100, 900, 600), id="over the edge"),
        pytest.param((100, 435, 900, 600), (100, 430, 900, 600), id="under the task bar"),
        pytest.param((100, -5, 900, 600), (100, 40, 900, 600), id="over the top"),
        pytest.param((-800, 100, 900, 600), (-900, 100, 900, 600), id="across two screens"),
        pytest.param((5000, 100, 900, 600), (510, 215, 900, 600), id="its screen is gone"),
        pytest.param((0, 30, 2560, 1400), (0, 40, 1920, 990), id="its screen has shrunk"),
        pytest.param((0, 0, 1920, 1080), (320, 115, 1280, 800), id="a stored full screen"),
    ],
)
def test_a_window_is_brought_onto_a_screen(place, expected):
    assert fitted(QRect(*place)) == QRect(*expected)
