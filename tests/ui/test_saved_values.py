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
from blackjack_mania.journal.rows import sealed
from blackjack_mania.testing import open_table
from tests.ui.spoiling import open_every_page, play_a_little_of_everything, saved_values, survive

_samples = []


@pytest.fixture
def sample(unpainted, tmp_path_factory):
    if not _samples:
        _samples.append(play_a_little_of_everything(tmp_path_factory.mktemp("saved-values")))
    return _samples[0]


def test_every_value_that_the_game_asks_for_is_saved_or_can_be_made_up(sample):
    saved = {*saved_values(sample.folder), *saved_values(sample.folder / "terminal")}
    unknown = {key for key, shape in sample.shapes.items() if shape is None} - saved
    assert not unknown, "make play_a_little_of_everything save these"
    assert {"settings", "match", "visit-match", "match-board"} <= {*sample.shapes}


def test_spoilt_values(sample, tmp_path):
    for seed in range(3):
        survive(sample, tmp_path / str(seed), seed)


def test_rows_with_impossible_times_and_values_of_no_kind(sample, tmp_path):
    folder = shutil.copytree(sample.folder, tmp_path / "data")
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
        open_every_page(table, terminal=False)
        table.tap("history")
        table.tap("export-csv")
    assert check(folder)[:2] == (True, 2)


def test_no_saved_value_is_used_unchecked():
    package = Path(blackjack_mania.__file__).parent
    unchecked = re.compile(r"(journal|session|source|reader|old)\.value\((?!\w+\) ==)")
    users = {
        file.name for file in package.rglob("*.py") if unchecked.search(file.read_text("utf-8"))
    }
    # These only copy a text, or hand it to `Placement.from_json`.
    assert users <= {"changes.py", "game_window.py", "session.py", "progress.py", "live.py"}
