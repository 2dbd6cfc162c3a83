"""The theme, the art, and the rules that the QML keeps to."""

import json
import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from blackjack_mania.engine.cards import DECK
from blackjack_mania.gui.art import first_frame, pieces, provider
from blackjack_mania.gui.art.canvas import DRAWN, outline_font, text_outline
from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.fonts import load_fonts
from blackjack_mania.testing import open_table
from tests.ui.helpers import shown, taps, wait_until

QML = asset("qml/BlackjackMania")
THEME = dict(re.findall(r'property color (\w+): "(#\w+)"', (QML / "style/Theme.qml").read_text()))
CLOTHS = re.findall(r"list<color> (\w+): (\[.*\])", (QML / "style/Theme.qml").read_text())
THEME |= {f"{name}{n}": it for name, shades in CLOTHS for n, it in enumerate(json.loads(shades))}
FELT = " ".join(name for name in THEME if "Cloth" in name)
DARK = "well panel panelTop raised apron apronEdge night"
# Each text colour, and everything that it is set on.
PAIRS = {
    "text": f"{DARK} {FELT} go stop raise divide giveUp neutral ribbon",
    "gold": f"{DARK} {FELT}",
    "quietText": DARK,
    "idleText": "well apron apronEdge",
    "gain": DARK,
    "loss": DARK,
    "textOnGold": "gold brass bullion",
    "blackSuit": "paper",
    "redSuit": "paper",
    "blueSuit": "paper",
    "greenSuit": "paper",
    "focus": f"{DARK} emeraldCloth1",
    "invitation": f"{FELT} apron",
}


def contrast(one, two):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, two)))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_measured_rightly():
    assert contrast("#000", "#fff") == pytest.approx(21)
    assert contrast("#777", "#fff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("ink", PAIRS)
def test_theme_contrast(ink):
    ratios = {ground: contrast(THEME[ink], THEME[ground]) for ground in PAIRS[ink].split()}
    assert {ground: ratio for ground, ratio in ratios.items() if ratio < 4.5} == {}


def sources():
    return {
        f.relative_to(QML).as_posix(): f.read_text(encoding="utf-8") for f in QML.rglob("*.qml")
    }


def test_colours_come_from_the_theme():
    assert [name for name, text in sources().items() if '"#' in text] == ["style/Theme.qml"]


def test_every_text_reaches_the_catalogue():
    """lupdate overlooks a qsTr in some template strings, and says nothing."""
    catalogues = ElementTree.parse(Path(__file__).parents[2] / "i18n" / "table_sk.ts")
    known = {source.text for source in catalogues.iter("source")}
    table = (text for name, text in sources().items() if name != "words/DealerLines.qml")
    assert {it for text in table for it in re.findall(r'qsTr\("([^"\\]*)"', text)} <= known


def test_all_text_is_plain():
    raw = [name for name, text in sources().items() if re.search(r"\bText(Edit|Input)? \{", text)]
    assert sorted(raw) == ["controls/Label.qml", "controls/TextField.qml"]
    assert [name for name, text in sources().items() if "textFormat" in text] == [min(raw)]
    assert "Text.PlainText" in sources()["controls/Label.qml"]
    assert "\nTextInput {" in sources()["controls/TextField.qml"]  # It has no rich text at all.


def test_imports_in_the_scene_run_one_way():
    order = [
        "screens",
        "terminal",
        "panels",
        "lobby",
        "match",
        "counting",
        "learn",
        "table",
        "motion",
        "layout",
        "controls",
        "words",
        "style",
    ]
    for name, text in sources().items():
        folder = name.split("/")[0]
        if folder in order:
            lower = order[order.index(folder) + 1 :]
            assert set(re.findall(r'import "\.\./(\w+)"', text)) <= set(lower), name


def test_the_drawn_art_is_current(monkeypatch):
    monkeypatch.syspath_prepend(DRAWN.parent)
    made = runpy.run_path(str(DRAWN.parent / "make.py"))["pictures"]()
    kept = {f.relative_to(DRAWN).as_posix()[:-4]: f.read_text() for f in DRAWN.rglob("*.svg")}
    assert kept == made


@pytest.mark.parametrize("deck", ["classic", "large"])
def test_all_52_faces_differ(qapp, deck):
    load_fonts()
    images = [pieces.card(QSize(87, 117), str(card), "#000", deck) for card in DECK]
    assert len({bytes(image.constBits()) for image in images}) == 52


def test_bold_is_really_bold(qapp):
    for family in load_fonts():
        light, bold = (QFontMetricsF(outline_font(family, weight)) for weight in (400, 700))
        assert bold.horizontalAdvance("MEŠEC €") > light.horizontalAdvance("MEŠEC €")


def test_overlapping_contours_of_a_letter_leave_no_hole(qapp):
    load_fonts()
    assert text_outline(outline_font("Inter", 700), "A4").fillRule() == Qt.WindingFill


def test_a_face_is_drawn_once_for_each_size(open_game, monkeypatch):
    drawn = []

    def card(size, face, *rest):
        drawn.append(face)
        return pieces.card(size, face, *rest)

    # Qt's own cache outlives a table: fill it, as any earlier test might.
    with open_table(cards="As 9h Kd 7c") as earlier:
        taps(earlier, "spot deal")
    monkeypatch.setitem(provider.painters(), "card", card)
    monkeypatch.setitem(provider.recent_pictures, "card", {})
    # Two deals in turn, since a card's item holds its picture until it gets another.
    two_deals = "As 9h Kd 7c Ah 8d Qs 6c "
    table = open_game(two_deals * 2)
    for _ in range(4):
        table.window.releaseResources()
        taps(table, "spot deal")
    assert sorted(drawn) == sorted(two_deals.split())
    taps(table, "settings speed-normal close")  # With motion, the rest are drawn ahead.
    wait_until(lambda: len(drawn) >= 52)
    assert sorted(drawn) == sorted(map(str, DECK))


def test_the_first_frames_pictures_are_kept_unless_in_doubt(qapp, tmp_path, monkeypatch):
    file, painted = tmp_path / "first-frame", []

    def drawing(*arguments):
        painted.append(arguments)
        return pieces.drawing(*arguments)

    def launch(side=90):
        painted.clear()
        provider.recent_pictures["drawing"].clear()  # As in a new process.
        art = provider.ArtProvider(first_frame.FirstFrameCache(file))
        image = art.requestImage("drawing/disc/%2312733f", QSize(), QSize(side, side))
        art.first_frame_drawn()
        assert image == pieces.drawing(QSize(side, side), "disc", "#12733f")
        return len(painted)

    monkeypatch.setitem(provider.painters(), "drawing", drawing)
    assert [launch(), launch(), launch(91), launch()] == [1, 0, 1, 1]
    for damaged in (b"", file.read_bytes()[:-9], file.read_bytes()[:-1] + b"?"):
        file.write_bytes(damaged)
        assert [launch(), launch()] == [1, 0]
    monkeypatch.setattr(first_frame, "__version__", "another")
    assert launch() == 1


def test_the_large_deck_has_four_colours(open_game):
    table = open_game("2s 3h 4d 5c 10 10")
    taps(table, "settings setting-large-deck close spot deal stand")
    addresses = [str(item.property("source")) for item in shown(table)]
    inks = {found[1] for a in addresses if (found := re.search(r"card/\w+/(.+?)/large", a))}
    assert len(inks) == 4
