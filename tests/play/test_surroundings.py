"""The data folder and the error log."""

import sys
from pathlib import Path

import pytest

from blackjack_mania.system.error_log import LOG_NAME, log_exception
from blackjack_mania.system.folders import default_data_dir


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("platform", "variable", "expected"),
    [
        ("linux", "OTHER", ".local/share/blackjack-mania"),
        ("linux", "XDG_DATA_HOME", "chosen/blackjack-mania"),
        ("win32", "OTHER", "AppData/Local/Blackjack Mania"),
        ("win32", "LOCALAPPDATA", "chosen/Blackjack Mania"),
        ("darwin", "XDG_DATA_HOME", "Library/Application Support/Blackjack Mania"),
    ],
)
def test_the_default_data_folder(home, monkeypatch, platform, variable, expected):
    monkeypatch.setenv(variable, str(home / "chosen"))
    monkeypatch.setattr(sys, "platform", platform)
    assert default_data_dir() == home / expected


def test_the_error_log_rotates(tmp_path):
    for number in range(12):
        log_exception(tmp_path, ValueError(f"{'ž' * 50_000} number {number}"))
    assert len(list(tmp_path.iterdir())) == 3
    assert (tmp_path / LOG_NAME).read_text("utf-8").endswith("number 11\n")


def test_an_error_log_that_cannot_be_written_is_no_second_error(tmp_path):
    (tmp_path / "file").write_text("kept")
    log_exception(tmp_path / "file", ValueError())
    assert (tmp_path / "file").read_text() == "kept"
