"""Whatever a saved value holds, the game starts, opens every page and loses no round."""

import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

import blackjack_mania
from blackjack_mania.journal.check import check
from blackjack_mania.journal.connections import connect_to_write
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import sealed
from blackjack_mania.testing import open_table
from tests.ui.spoiling import open_every_page, play_a_little_of_everything, saved_values, survive


@pytest.fixture
def sample(unpainted, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp() / "saved-values"
    if not folder.exists():
        asked, read = set(), Journal.read
        monkeypatch.setattr(
            Journal, "read", lambda it, key, how: asked.add(key) or read(it, key, how)
        )
        play_a_little_of_everything(folder)
        kinds = {key.partition(":")[0] for key in saved_values(folder)}
        never_saved = {key for key in asked if key.partition(":")[0] not in kinds}
        assert not never_saved, "make play_a_little_of_everything save these"
    return folder


def test_spoilt_values(sample, tmp_path):
    for seed in range(6):
        survive(sample, tmp_path / str(seed), seed)


def test_rows_with_impossible_times_and_values_of_no_kind(sample, tmp_path):
    folder = shutil.copytree(sample, tmp_path / "data")
    with closing(connect_to_write(folder / JOURNAL)) as database:
        for time, row in zip(
            (1e18, "soon"), database.execute("SELECT * FROM rounds").fetchall(), strict=True
        ):
            changed = sealed((row[1], time, *row[3:]))
            database.execute(
                "UPDATE rounds SET checksum = ?, time = ? WHERE id = ?", (changed[0], time, row[1])
            )
        for pair in [("settings", b"\xff"), ("loss-limit", None), (b"key", "text")]:
            database.execute("REPLACE INTO saved_values VALUES (?,?,?)", sealed(pair))
    with open_table(data_dir=folder, language="en") as table:
        assert "set aside" in table.text("notice")
        open_every_page(table)
        table.tap("history")
        table.tap("export-csv")
    assert check(folder)[:2] == (True, 2)


def test_no_saved_value_is_used_unchecked():
    package = Path(blackjack_mania.__file__).parent
    unchecked = re.compile(r"(journal|session|source|reader|old)\.value\(")
    users = {
        file.name for file in package.rglob("*.py") if unchecked.search(file.read_text("utf-8"))
    }
    # These only copy a text, or hand it to `Placement.from_json`.
    assert users <= {"changes.py", "game_window.py", "session.py", "progress.py", "live.py"}
