import re
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest
from PySide6.QtGui import QColor, qGray

from blackjack_mania.cli.main import main
from blackjack_mania.gui.chart_pdf import COLOURS


def write(file, *options):
    command = [sys.executable, "-m", "blackjack_mania", "chart", "--output", file, *options]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_chart_as_text(capsys):
    assert main(["chart", "--table", "strip"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["16", *"SSSSSHH", "U(H)", "U(H)", "U(H)"] in rows
    assert ["18", "S", "Ds", "Ds", "Ds", "Ds", *"SSHHH"] in rows


def test_the_pdf_is_one_page_with_the_tables_own_play(tmp_path):
    file = tmp_path / "tabuľka.PDF"
    done = write(file, "--language", "sk", "--rule", "surrender=yes")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert file.read_bytes().count(b"/Type /Page\n") == 1
    if shutil.which("pdftotext"):
        text = subprocess.check_output(["pdftotext", "-layout", file, "-"], encoding="utf-8")
        assert re.search(r"16( +S){5}( +K){2}( +V +\(K\)){3}", text)
        assert all(words in text for words in ("4–8", "Zdvojnásob", "3:2"))


def test_each_move_has_its_own_grey_and_a_letter_that_shows_on_it():
    greys = [[qGray(QColor(colour).rgb()) for colour in pair] for pair in COLOURS.values()]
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
