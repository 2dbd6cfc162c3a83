"""A new row of the languages' table is all that the installers and a configuration need."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from common.product import LANGUAGES
from linux import words
from windows.build import installer_words

CZECH_HOURS = """
from blackjack_mania.system.languages import LANGUAGES
slovak = LANGUAGES["sk"]
days = (*slovak.config.days[:3], ("čtvrtek",), *slovak.config.days[4:])
LANGUAGES["cs"] = slovak._replace(config=slovak.config._replace(days=days, no=("ne",)))
from blackjack_mania.terminal.config_values import SWITCH
from blackjack_mania.terminal.hours import parse_hours
assert parse_hours("čt 8-22") == parse_hours("Thu 8-22") and SWITCH.read("key", "Ne") is False
"""


@pytest.fixture
def czech(monkeypatch):
    slovak = LANGUAGES["sk"]
    installer = slovak.installer._replace(summary="Hra & zábava", welcome='Za $0\n"Vítejte"')
    monkeypatch.setitem(LANGUAGES, "cs", slovak._replace(english_name="Czech", installer=installer))


def test_the_linux_files_have_its_words(czech):
    assert {"Comment=Blackjack for play money", "Comment[cs]=Hra & zábava"} <= {
        *words.desktop_entry().splitlines()
    }
    summaries = ElementTree.fromstring(words.metainfo("2026-01-01")).findall("summary")
    assert [([*it.attrib.values()], it.text) for it in summaries[::2]] == [
        ([], "Blackjack for play money"),
        (["cs"], "Hra & zábava"),
    ]


def test_the_windows_installer_has_its_words(czech):
    lines = installer_words().splitlines()
    assert lines[0] == "!insertmacro MUI_LANGUAGE English"
    assert r'LangString welcome ${LANG_CZECH} "Za $$0$\n$\"Vítejte$\""' in lines


def test_a_configuration_may_use_its_words():
    assert subprocess.call([sys.executable, "-c", CZECH_HOURS]) == 0
