"""Physical keys under real keyboard layouts."""

import json
import subprocess
import sys

import pytest

from blackjack_mania.gui.keys import meant_key
from tests.tools.screen import virtual_screen

# Each with a sign that it really types, without and with Caps Lock.
LAYOUTS = {"us": "hH", "sk": "ľĽ", "cz": "ěĚ", "fr": "éÉ", "ru": "рР", "gr": "ηΗ", "il": "יH"}


@pytest.fixture(scope="module")
def results():
    # A screen of its own, since a layout is the whole server's.
    with virtual_screen("1280x800") as environment:
        command = [sys.executable, "-m", "tests.program.keyboard_probe", *LAYOUTS]
        return json.loads(subprocess.check_output(command, env=environment, timeout=300))


def test_every_shortcut_works_on_every_layout(results):
    wanted = {"chips": [2000, 1000, 500, 100, 50], "played": [1000, "no split double hit stand"]}
    for layout, signs in LAYOUTS.items():
        for result, sign in zip(results[layout], signs, strict=True):
            assert sign in result.pop("typed"), layout
            assert result == {**wanted, "menu": True}, layout


@pytest.mark.parametrize(
    ("platform", "typed", "scan_code", "virtual_key", "meant"),
    [
        ("win32", "Ľ", 3, 0x32, "2"),
        ("win32", "Р", 35, 0x48, "H"),
        ("darwin", "Ľ", 0, 19, "2"),
        ("darwin", "Ф", 0, 0, "A"),
        ("darwin", "H", 0, 0, "H"),  # A made event has no place.
        ("linux", "D", 43, 0, "D"),  # Dvorak's D is where a US keyboard has H.
        ("linux", "7", 11, 0, "7"),  # So is a digit itself, wherever the layout puts it.
        ("linux", "/", 24, 0, "Q"),  # Hebrew, for Ctrl+Q.
    ],
)
def test_other_systems_number_their_keys_differently(
    platform, typed, scan_code, virtual_key, meant
):
    assert meant_key(ord(typed), scan_code, virtual_key, platform) == ord(meant)
