import re
from pathlib import Path

import pytest

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.play.settings import Settings
from blackjack_mania.terminal.config import (
    KEYS,
    SETTING_KINDS,
    TerminalConfig,
    as_understood,
    load_config,
)
from blackjack_mania.terminal.hours import parse_hours

EXAMPLE = Path(__file__).parents[2] / "packaging/terminal/terminal.toml"
TYPED = '# Počiatočný mešec\nlanguage = "SK"\nstarting_purse = "1 000,50"\n'


@pytest.fixture
def load(tmp_path):
    def read(content):
        path = tmp_path / "terminal.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_config(path)

    return read


def test_the_example_sets_every_key_and_only_the_language_off_its_default(load):
    assert load_config(EXAMPLE) == TerminalConfig(language="sk")
    keys = [*KEYS[:-1], *(f"settings.{name}" for name in SETTING_KINDS)]
    assert all(re.search(rf"\n(# )?{key}(\.sk)? = ", EXAMPLE.read_text()) for key in keys)
    personal = "language hide_totals offer_lesson counting count_shown unit ramp"
    assert set(SETTING_KINDS) == set(Settings._fields) - {*personal.split()}
    assert load("") == load_config(None)
    assert load("")[:7] == (None, 100_000, 120, 0, True, False, "mania")


def test_sections_and_lists_read_like_single_lines(load):
    in_lines = """open_hours = "Mon-Fri 8-12, 13-18, Sun closed"
        welcome = {sk = "Vitajte,\\nhostia", en = "Hi"}
        settings.speed = "fast"
        settings.music_volume = 20"""
    in_sections = '''[open_hours]
        Mon-Fri = ["8:00-12:00", "13:00-18:00"]
        sun = false
        [welcome]
        SK = """
            Vitajte,
            hostia
        """
        en = " Hi "
        [settings]
        speed = "Fast"
        music_volume = "20 %"'''
    assert load(in_sections) == load(in_lines) != load("")
    understood = as_understood(load(in_lines))
    assert understood["open_hours"].startswith("Mon 8:00-12:00, 13:00-18:00; Tue 8:00-12:00")
    assert understood["welcome"] == {"sk": "Vitajte,\nhostia", "en": "Hi"}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250"]
)
def test_it_reads_the_same_however_it_was_saved(load, encoding, line_end):
    assert load(TYPED.replace("\n", line_end).encode(encoding)) == TerminalConfig("sk", 100_050)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('starting_purse="50€"', {"starting_purse": 5000}),
        ('#€\nshow_cursor = "áno"\n', {"show_cursor": True}),
        ("idle_seconds=60\r\n# §±×÷°©®", {"idle_seconds": 60}),
        ('# coding: cp1250\nshow_cursor="ÁNO"\n\x1a', {"show_cursor": True}),
        ("# ľščťžýáíéúäňô", {}),
        ("#" * 24, {}),
        ("#\n", {}),
    ],
)
def test_a_short_file_full_of_signs_is_not_misread(load, encoding, text, values):
    assert load(text.encode(encoding)) == TerminalConfig(**values)


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("starting_purse = 250", 25_000),
        ("starting_purse = 1_000.5", 100_050),
        ('starting_purse = "1\u00a0000,50 €"', 100_050),
        ("idle_seconds = 1", 1),
        ('idle_seconds = "1 200"', 1200),
        ("min_round_seconds = 2.5", 2.5),
        ('min_round_seconds = "2,5"', 2.5),
        ('coach = "Nie"', False),
        ('top_up = "nie"', False),
        ('name = " Stôl  1 "', "Stôl 1"),
        ("name = 7", "7"),
        ("language = „sk“", "sk"),
        ('name = "Bar” # As TextEdit leaves it.', "Bar"),
        ("name = “U „Kapra“ 2”", "U „Kapra“ 2"),
        ('name = "„Kapor“"', "„Kapor“"),
        ('visit_minutes = "30 min"', 30),
        ('rotation = "-90°"', 270),
        ('max_volume = "40%"', 40),
        ('show_cursor = "ÁNO"', True),
        ('show_cursor = "a\u0301no"', True),
    ],
)
def test_values_as_an_operator_types_them(load, line, value):
    assert getattr(load(line), line.split()[0]) == value


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("idle = 5", "unknown key 'idle'.*idle_seconds"),
        ("[terminal]\ncoach = true", "unknown section 'terminal'"),
        ('language = "cz"', 'language.*"sk" or "en"'),
        ("starting_purse = 1.000", "starting_purse.*ambiguous"),
        ('starting_purse = "2,000"', "starting_purse.*ambiguous"),
        ("starting_purse = 0.49", "starting_purse.*from 0.50"),
        ("starting_purse = -5", "starting_purse.*negative"),
        ("starting_purse = true", "starting_purse.*from 0.50"),
        ("idle_seconds = 0", "idle_seconds.*from 1 to"),
        ("idle_seconds = 1.5", "idle_seconds.*whole seconds"),
        ("idle_seconds = true", "idle_seconds.*whole seconds"),
        ("idle_seconds = 00:02:00", "idle_seconds.*whole seconds"),
        ("min_round_seconds = nan", "min_round_seconds.*from 0 to 60"),
        ("min_round_seconds = 61", "min_round_seconds.*from 0 to 60"),
        ("rotation = 45", "rotation.*0, 90, 180 or 270"),
        ("max_volume = 0.5", "max_volume.*whole percent from 0 to 100"),
        ("visit_minutes = 1441", "visit_minutes.*0 to 1440"),
        ('open_hours = "9-5"', "open_hours: '9-5' is ambiguous; use"),
        ("open_hours = 8:00-22:00", "line 1.*quotes"),
        ("open_hours = []", "open_hours: the hours are missing"),
        ('logo = "absent.png"', "logo: there is no file 'absent.png'"),
        ('logo = "a\\u0000"', "logo: there is no file"),
        ('logo = "C:\\Users\\logo.png"', "line 1.*write / in place of"),
        ('name = "a\\nb"', "name: it is too long.*one line"),
        ('contact = "a\\u001b"', "contact: it holds a control character"),
        pytest.param(f'welcome.en = "{"a" * 241}"', "welcome.en: it is too long", id="wordy"),
        ('welcome.cz = "Ahoj"', "unknown key 'welcome.cz': welcome has sk, en"),
        ("music = false", "unknown key 'music': write settings.music"),
        ("settings = true", "settings has the wrong kind"),
        ("[settings]\nrotation = 90", r"rotation stands inside \[settings\]: move it above"),
        ("[settings]\ncoach = false", 'settings.coach cannot be .*"off"'),
        ('coach = false\nsettings.coach = "always"', "contradicts"),
        ("problem = 1", "unknown key 'problem'"),
        ("{\\rtf1 coach = true}", "rich text"),
        ("coach = [true]", "coach.*true or false"),
        ('coach = "maybe"', "coach.*true or false"),
        ("\n\nstarting_purse = 1 000,50\n", "line 3.*starting_purse.*quotes"),
        ("language = ‚sk‘", "line 1.*straight quotes"),
        ("coach = True", "line 1.*lower case"),
        ("coach = true\ncoach = false", "line 2.*already set"),
        pytest.param("coach = " + "[" * 5000, "nested", id="nested"),
        pytest.param("coach = " + "9" * 5000, "too long", id="long"),
        pytest.param("#" * (64 * 1024 + 1), "64 KB", id="large"),
        (b"\x81\x98\x88", "not text"),
    ],
)
def test_a_mistake_is_named_in_one_line(load, content, words):
    with pytest.raises(BadInputError, match=rf"^.*terminal\.toml: .*{words}.*\Z"):
        load(content)


def test_a_file_that_is_not_there(tmp_path):
    with pytest.raises(BadInputError, match=r"absent\.toml: cannot be read"):
        load_config(tmp_path / "absent.toml")


def test_the_table_is_read_as_people_type_it_and_an_unknown_one_names_the_others(tmp_path):
    path = tmp_path / "terminal.toml"
    path.write_text('table = " Atlantic City"', encoding="utf-8")
    assert (load_config(None).table, load_config(path).table) == ("mania", "atlantic-city")
    path.write_text('table = "macau"', encoding="utf-8")
    with pytest.raises(BadInputError, match=r'table cannot be .*macau.*: use "mania", "european"'):
        load_config(path)


@pytest.mark.parametrize("quotes", ['""', "“”", "„“"])
def test_hours_by_day_read_alike_with_curly_quotes_and_accented_keys(tmp_path, quotes):
    typed = "open_hours = { Po-Št = <8:00-22:00>, So = [<8:00-12:00>, <18:00-2:00>] }"
    path = tmp_path / "terminal.toml"
    path.write_text(typed.translate(str.maketrans("<>", quotes)), encoding="utf-8")
    assert load_config(path).open_hours == parse_hours("Mon-Thu 8-22, Sat 8-12, 18-2")
