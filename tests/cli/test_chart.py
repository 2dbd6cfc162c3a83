import re
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest
from PySide6.QtGui import QColor, qGray

from blackjack_mania.cli.main import main
from blackjack_mania.coaching.chart_sheet import sheet_of
from blackjack_mania.engine.tables import TABLES


def write(file, *options):
    command = [sys.executable, "-m", "blackjack_mania", "chart", "--output", file, *options]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def as_text(*options):
    command = [sys.executable, "-X", "utf8", "-m", "blackjack_mania", "chart", *options]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stderr == ""
    return [line.split() for line in done.stdout.splitlines()]


def test_the_chart_as_text_gives_each_cells_fallback():
    rows = as_text("--table", "strip", "--rule", "soft_17=hit")
    assert ["16", *"SSSSSHH", "Uh*", "Uh*", "Uh*"] in rows
    assert ["18", "Ds*", "Ds", "Ds", "Ds", "Ds", *"SSHHH"] in rows
    assert ["12", *"HHHH", "Dh", *"HHHHH"] in rows  # Soft: two aces that cannot be split.
    assert ["8-8", *"PPPPPPPPP", "Up*"] in rows
    assert ["Up", "Surrender,", "else", "split"] in rows


def test_the_chart_as_text_in_slovak():
    rows = as_text("--language", "sk")
    assert ["11", *["Zk"] * 9, "K"] in rows
    assert ["Zk", "Zdvojnásobiť,", "inak", "ťahať", "kartu"] in rows


def test_the_pdf_is_one_page_with_the_tables_own_play(tmp_path):
    file = tmp_path / "tabuľka.PDF"
    done = write(file, "--language", "sk", "--rule", "surrender=yes")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert file.read_bytes().count(b"/Type /Page\n") == 1
    if shutil.which("pdftotext"):
        text = subprocess.check_output(["pdftotext", "-layout", file, "-"], encoding="utf-8")
        assert re.search(r"16( +S){5}( +K){2}( +Vk\*){3}", text)
        assert all(words in text for words in ("4–8", "Zdvojnásob", "3:2"))


def test_each_move_has_its_own_grey_and_a_letter_that_shows_on_it():
    colours = {square.move: (square.ground, square.ink) for square in sheet_of(TABLES["strip"]).key}
    greys = [[qGray(QColor(colour).rgb()) for colour in pair] for pair in colours.values()]
    assert len(greys) == 5
    assert all(lighter - darker >= 30 for (lighter, _), (darker, _) in pairwise(greys))
    assert all(abs(ground - ink) > 120 for ground, ink in greys)


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    done = write(tmp_path / "missing" / "chart.pdf")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "chart.pdf" in done.stderr


@pytest.mark.parametrize("name", ["", "chart", "journal.sqlite3"])
def test_only_a_pdf_is_written(name, capsys):
    assert main(["chart", "--output", name]) == 2
    assert "must end in .pdf" in capsys.readouterr().err


def test_the_chart_can_show_the_indices(tmp_path):
    rows = as_text("--indices")
    assert ["16", *"SSSSSHH", "H,S>=+5", "H,S>=0", "H"] in rows
    assert ["Insurance:", "say", "yes", "from", "+3", "up,", "else", "say", "no."] in rows
    file = tmp_path / "chart.pdf"
    assert write(file, "--indices", "--table", "bratislava", "--language", "en").returncode == 0
    assert file.read_bytes().count(b"/Type /Page\n") == 1
    if shutil.which("pdftotext"):
        text = subprocess.check_output(["pdftotext", file, "-"], encoding="utf-8")
        assert "Hard 16 against a 10, in 3+ cards: stand from" in text
