import re
import shutil
from xml.etree import ElementTree

import pytest

from blackjack_mania.gui.assets import asset
from tests.tools.translate import update
from tests.ui.helpers import shown, taps

CATALOGUES = sorted(asset("i18n").glob("*.ts"))
RULE_BOOK = {
    "PURSE": "MEŠEC",
    "STAKE": "VKLAD",
    "WIN": "VÝHRA",
    "Undo": "Späť",
    "Deal": "Rozdaj",
    "Stand": "Stačí",
    "Hit": "Ďalšia karta",
    "Repeat": "Opakovať hru",
    "Split": "Rozdeľ",
    "Double": "Zdvojnásob",
    "Settings": "Nastavenia",
    "Information": "Informácie",
    "Sound effects": "Zvukové efekty",
    "Voice": "Hlas",
    "Music": "Hudba",
    "Graphic effects": "Kvalita grafických efektov",
    "High": "Vysoká",
    "Low": "Nízka",
    "Language": "Jazyk",
    "Slovak": "Slovenčina",
    "English": "Angličtina",
    "INSURANCE?": "POISTENIE?",
    "NO": "NIE",
    "YES": "ÁNO",
}


def messages(path):
    found = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text for form in translation] or [translation.text]
            key = (
                context.findtext("name"),
                message.findtext("source"),
                message.findtext("comment"),
            )
            found[key] = (translation.get("type"), forms)
    return found


def test_no_catalogue_is_stale(tmp_path):
    for catalogue in CATALOGUES:
        shutil.copy(catalogue, tmp_path)
    update(tmp_path)
    for fresh in tmp_path.iterdir():
        assert messages(asset("i18n") / fresh.name) == messages(fresh), "run dev.py translate"


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.name)
def test_every_line_is_finished_and_keeps_its_placeholders(catalogue):
    def placeholders(text):
        return set(re.findall(r"%L?[n0-9]", text))

    for (_, source, _), (state, forms) in messages(catalogue).items():
        plural = re.search("%L?n", source)
        assert state is None, source
        assert len(forms) == ((3 if "_sk" in catalogue.name else 2) if plural else 1), source
        assert all(form and placeholders(form) == placeholders(source) for form in forms), source
        assert not any("(s)" in form for form in forms), source


def test_slovak_has_the_rule_books_terms():
    slovak = messages(asset("i18n/table_sk.ts"))
    for english, term in RULE_BOOK.items():
        used = [
            forms
            for (_, source, note), (_, forms) in slovak.items()
            if source == english and not note
        ]
        assert used
        assert all(forms == [term] for forms in used)


def test_no_word_in_the_scene_bypasses_translation():
    bare = re.compile(r'\b(text|title|caption|detail|Accessible\.\w+): "[^"]*[A-Za-z]{2}')
    files = list(asset("qml").rglob("*.qml"))
    assert files
    assert [file.name for file in files if bare.search(file.read_text(encoding="utf-8"))] == []


def test_switching_is_immediate_also_mid_round(open_game):
    table = open_game("10 A 9 5 2", purse="2005")
    taps(table, "spot deal")
    felt = table.item("lettering").property("source")
    assert table.text("purse") == "€2,000.00"
    taps(table, "settings language-sk close")
    assert table.text("purse") == "2 000,00 €"
    assert table.text("question-title") == "POISTENIE?"
    assert table.text("dealer-line") == "Želáte si poistenie?"
    assert table.item("lettering").property("source") != felt
    taps(table, "no stand")
    assert not {"PURSE", "Repeat", "Play money"} & {item.property("text") for item in shown(table)}


@pytest.mark.parametrize(
    ("language", "counts"),
    [("sk", ["1 hra", "2 hry", "5 hier"]), ("en", ["1 round", "2 rounds", "5 rounds"])],
)
def test_plurals(open_game, language, counts):
    table = open_game("A 9 K 7 " * 5, language=language)
    seen = []
    for rounds in (1, 1, 3):
        taps(table, "spot deal " * rounds + "history")
        seen.append(table.text("history-count"))
        table.tap("close")
    assert seen == counts


def test_a_slovak_loss_has_a_minus_and_no_brackets(open_game):
    table = open_game("10 10 7 9", language="sk")
    taps(table, "spot deal stand")
    assert table.text("sitting") == "0 min · bilancia −5,00 €"
