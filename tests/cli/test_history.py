import csv
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.engine.notation import round_command
from blackjack_mania.engine.rules import Move, Outcome, Rules
from blackjack_mania.engine.tables import rules_from
from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.export import ExportFailedError, export_file
from blackjack_mania.system.languages import LANGUAGES
from tests.journal.playing import NOON, contents, play, tamper

RULES = (
    "decks=6 soft_17=stand double=9-11 double_after_split=yes boxes=2 surrender=no "
    "blackjack_pays=3:2 hole_card=yes resplit_aces=no penetration=0"
)
SLOVAK_END = f'"1010,75";;;mania;{RULES};0;;;;;;;;;1 1;"10,00"\r\n'
LOCAL_NOON = f"{datetime.fromtimestamp(NOON):%Y-%m-%d %H:%M:%S}"


@pytest.fixture
def folder(tmp_path):
    """Two finished rounds, and a third with the king of clubs face down."""
    folder = tmp_path / "Ľubošov mešec"
    with closing(Journal.open(folder)) as journal:
        play(journal, "As 9h Kd 7s", "", stake=50)
        play(journal, "8s 10h 8d 9s 10s 3h 10d", "split stand double")
        play(journal, "8s 6h 9d Kc", "")
    return folder


@pytest.fixture
def history(folder, capsys):
    def run(*words):
        assert main(["history", "--data-dir", str(folder), *words]) == 0
        output = capsys.readouterr()
        assert output.err == ""
        return output.out

    return run


def test_english_csv(history):
    assert history("--language", "en").split("\r\n") == [
        "round,time,box 1,box 2,dealer,moves,outcome,initial stake,staked,returned,purse,"
        "box 3,box 4,table,rules,visit,"
        "box 5,box 6,box 7,box 8,box 9,box 10,box 11,box 12,spots,spot stakes",
        f"1,{LOCAL_NOON},As Kd,,9h 7s,,blackjack,0.50,0.50,1.25,1000.75,,,mania,{RULES},0"
        ",,,,,,,,,1,0.50",
        f"2,{LOCAL_NOON},8s 10s,8d 3h 10d,10h 9s,split stand double,lose / win,"
        f"10.00,30.00,40.00,1010.75,,,mania,{RULES},0,,,,,,,,,1 1,10.00",
        "",
    ]


def test_four_boxes_and_a_rounds_rules_are_exported(tmp_path, capsys):
    rules = Rules(decks=2, boxes=4, surrender=True)
    with closing(Journal.open(tmp_path)) as journal:
        cards = "8s 7h 8d 10s 8h 9s 8c 10h 10d As"
        play(journal, cards, "split split split stand stand stand stand", rules=rules)
        play(journal, "10 10 6 9", "surrender", rules=rules)
    assert main(["history", "--data-dir", str(tmp_path), "--language", "en"]) == 0
    split, given_up = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert [split[f"box {n}"] for n in "1234"] == ["8s 10d", "8c As", "8h 10h", "8d 9s"]
    assert (split["outcome"], split["table"]) == ("win / win / win / push", "")
    assert (given_up["outcome"], given_up["returned"]) == ("surrender", "5.00")
    assert rules_from("mania", dict(pair.split("=") for pair in split["rules"].split())) == rules
    assert main(["history", "--data-dir", str(tmp_path), "--json"]) == 0
    entry, _ = json.loads(capsys.readouterr().out)
    assert (len(entry["boxes"]), rules_from("mania", entry["rules"])) == (4, rules)


def test_slovak_csv_has_a_mark_semicolons_decimal_commas_and_no_formula(history):
    text = history("--language", "SK")
    assert text.startswith("\ufeffhra;čas;")
    rows = list(csv.reader(io.StringIO(text), delimiter=";"))
    assert rows[2][6:11] == ["prehra / výhra", "10,00", "30,00", "40,00", "1010,75"]
    assert text.endswith(f';prehra / výhra;"10,00";"30,00";"40,00";{SLOVAK_END}')
    assert not any(re.match("[-=+@]", cell) for row in rows for cell in row)


@pytest.mark.parametrize(
    ("settings", "system", "heading"),
    [
        ('{"language": "sk"}', "en-US", "hra"),
        ('{"language": "en"}', "sk-SK", "round"),
        ("{}", "cs-CZ cs sk-Latn-SK en", "hra"),
        ("{}", "en-GB sk", "round"),
        ("[1]", "de-DE", "round"),
        ('{"language": ["sk"]}', "skr-PK", "round"),
    ],
)
def test_the_language_is_the_saved_one_else_the_systems(
    history, folder, monkeypatch, settings, system, heading
):
    locale = Mock()
    locale.system().uiLanguages.return_value = system.split()
    monkeypatch.setattr("blackjack_mania.gui.system_language.QLocale", locale)
    with closing(Journal.open(folder)) as journal:
        journal.save_value("settings", settings)
    assert history().lstrip("\ufeff").startswith(heading)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the language is not in variables")
@pytest.mark.parametrize(
    ("variables", "heading"),
    [
        ({"LANG": "sk_SK.UTF-8"}, "hra"),
        ({"LANG": "sk_SK.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "round"),
        ({"LANG": "cs_CZ.UTF-8", "LANGUAGE": "cs:sk:en"}, "hra"),
        ({}, "round"),
    ],
)
def test_qt_finds_the_systems_language(folder, variables, heading):
    others = {k: v for k, v in os.environ.items() if not k.startswith(("LANG", "LC_"))}
    command = [sys.executable, "-m", "blackjack_mania", "history", "--data-dir", folder]
    output = subprocess.check_output(command, env=others | variables, stderr=subprocess.STDOUT)
    assert output.decode("utf-8-sig").startswith(heading)


def test_a_third_language_needs_only_its_row(history, monkeypatch):
    czech = LANGUAGES["sk"]._replace(csv_words={"round": "kolo", "time": "čas"})
    monkeypatch.setitem(LANGUAGES, "cs", czech)
    text = history("--language", "cs")
    assert text.startswith("\ufeffkolo;čas;")
    assert text.endswith(SLOVAK_END)


def test_every_move_and_outcome_has_a_slovak_word():
    assert {*Move, *Outcome} - set(LANGUAGES["sk"].csv_words) == {Outcome.BLACKJACK}


def test_json_agrees_with_the_round_command(history, folder, capsys):
    rounds = json.loads(history("--json"))
    assert rounds == json.loads(history("--format", "json"))
    assert [entry["moves"] for entry in rounds] == [[], ["split", "stand", "double"]]
    assert datetime.fromisoformat(rounds[0]["time"]).timestamp() == NOON
    with closing(Journal.open(folder)) as journal:
        main([*shlex.split(round_command(journal.round(2).record))[1:], "--json"])
    assert json.loads(capsys.readouterr().out).items() <= rounds[1].items()


def test_it_changes_no_file(history, folder):
    before = contents(folder)
    history()
    assert contents(folder) == before


def test_another_process_reads_during_play_in_utf_8_without_the_hidden_card(folder):
    command = [sys.executable, "-m", "blackjack_mania", "history", "--language", "sk"]
    with closing(Journal.open(folder)):
        output = subprocess.check_output(
            [*command, "--data-dir", folder], env={**os.environ, "PYTHONIOENCODING": "ascii"}
        ).decode()
    assert (output.count("\r\n"), "mešec" in output, "Kc" in output) == (3, True, False)


def test_an_unplayed_folder_has_an_empty_history(tmp_path, capsys):
    assert main(["history", "--json", "--data-dir", str(tmp_path)]) == 0
    assert (json.loads(capsys.readouterr().out), list(tmp_path.iterdir())) == ([], [])


def test_damage_exits_1_and_contradicting_formats_exit_2(folder, capsys):
    tamper(folder, "UPDATE rounds SET staked = 1 WHERE id = 2")
    assert main(["history", "--data-dir", str(folder)]) == 1
    assert capsys.readouterr().err.endswith("damaged: round 2 has been altered\n")
    assert main(["history", "--json", "--format", "csv"]) == 2


@pytest.mark.parametrize("format", ["csv", "json"])
def test_the_windows_export_is_the_same_text(history, folder, tmp_path, format):
    steps = []
    assert export_file(folder, tmp_path / "out", format, "sk", 1, lambda *s: steps.append(s)) == 2
    expected = history("--format", format, "--language", "sk")
    assert ((tmp_path / "out").read_bytes().decode(), steps) == (expected, [(2, 2)])
    assert export_file(folder, tmp_path / "out", format, "sk", first_id=2) == 1


def test_a_failed_export_leaves_what_was_there(folder, tmp_path):
    with pytest.raises(ExportFailedError, match=r"nowhere.out: No such") as failure:
        export_file(folder, tmp_path / "nowhere" / "out", "csv", "en")
    assert failure.value.target == tmp_path / "nowhere" / "out"
    (tmp_path / "out").write_text("earlier")
    tamper(folder, "UPDATE rounds SET staked = 1 WHERE id = 2")
    before = contents(tmp_path)
    with pytest.raises(JournalDamagedError):
        export_file(folder, tmp_path / "out", "csv", "en")
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "format"), [("ťahy.csv", "csv"), ("ťahy.JSON", "json"), ("rounds", "csv")]
)
def test_output_replaces_the_file_with_the_same_bytes(history, tmp_path, name, format):
    (tmp_path / name).write_text("earlier")
    assert history("--language", "sk", "--output", str(tmp_path / name)) == ""
    expected = history("--language", "sk", "--format", format, "--output", "-")
    assert (tmp_path / name).read_bytes() == expected.encode()


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("", 2, "does not name a file"),
        (".", 2, "does not name a file"),
        ("new/", 2, "does not name a file"),
        ("journal.sqlite3", 2, "the game's own data"),
        ("../absent/rounds.csv", 1, "rounds.csv: No such file"),
    ],
)
def test_a_bad_output_is_named_and_costs_nothing(folder, monkeypatch, capsys, name, status, words):
    monkeypatch.chdir(folder)
    before = contents(folder)
    assert main(["history", "--data-dir", str(folder), "--output", name]) == status
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert contents(folder) == before


def test_a_read_only_file_is_kept(folder, tmp_path, monkeypatch):
    (tmp_path / "out").write_text("earlier")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write any file.
    with pytest.raises(ExportFailedError, match="out: it is read-only"):
        export_file(folder, tmp_path / "out", "csv", "en")
    assert (tmp_path / "out").read_text() == "earlier"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such links and pipes")
def test_a_link_and_a_pipe_are_written_through(history, tmp_path):
    (link := tmp_path / "link").symlink_to("real")
    history("--output", str(link))
    assert (link.is_symlink(), (tmp_path / "real").read_bytes().decode()) == (True, history())
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        history("--output", str(pipe))
        assert reader.read().decode() == history()


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice Calc is not installed")
@pytest.mark.parametrize(("language", "calc_language"), [("sk", 1051), ("en", 2057)])
def test_libreoffice_calc_finds_the_columns_and_numbers(history, tmp_path, language, calc_language):
    history("--language", language, "--output", str(tmp_path / "rounds.csv"))
    # Its dialog's defaults: comma, semicolon and tab all separate, " quotes, UTF-8, from line 1.
    defaults = f"--infilter=CSV:44/59/9,34,76,1,,{calc_language},false,false"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", defaults, "--convert-to", "fods", "rounds.csv"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    rows = []
    for row in ElementTree.parse(tmp_path / "rounds.fods").iterfind(".//{*}table-row"):
        rows.append([])
        for cell in row:
            facts = {name.split("}")[1]: value for name, value in cell.attrib.items()}
            number = facts.get("value-type") == "float"
            value = float(facts["value"]) if number else cell.findtext("{*}p")
            rows[-1] += [value] * int(facts.get("number-columns-repeated", 1))
    assert [len(row) for row in rows] == [16] * 3
    assert rows[0][10] == {"sk": "mešec", "en": "purse"}[language]
    assert [row[7:11] for row in rows[1:]] == [[0.5, 0.5, 1.25, 1000.75], [10, 30, 40, 1010.75]]
