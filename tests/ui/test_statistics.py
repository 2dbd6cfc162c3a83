"""The statistics page: what it leads with, what it says, and the room that it uses."""

import pytest
from PySide6.QtCore import Qt

from tests.benchmarks.journal import make_journal
from tests.ui.geometry import area
from tests.ui.helpers import middle, shown, taps
from tests.ui.test_accessibility import announced, heard


def test_it_says_the_choices_then_the_mistakes_and_the_luck(open_game):
    table = open_game("10 6 6 10 K")
    assert heard(table, Qt.Key_F4).startswith("Play a round")
    taps(table, "close chip-5 spot deal hit")
    parts = ("House edge", "house-edge"), ("Mistakes", "mistakes"), ("Luck", "luck")
    words = heard(table, Qt.Key_F4).replace("\xa0", " ")
    figures = " ".join(f"{part}: {table.text(name)}." for part, name in parts)
    assert words.startswith(f"Best move in 0 of 1. {figures} Net result: −€5.00. It is too early")
    table.tap("tab-strategy")
    table.item("announcer").setProperty("announced", "")
    table.tap("tab-all")
    assert "Net result" in announced(table)


@pytest.mark.parametrize("language", ["sk", "en"])
def test_at_full_hd_the_choices_come_first_and_nothing_scrolls(open_game, tmp_path, language):
    make_journal(tmp_path, 100)
    table = open_game(data_dir=tmp_path, size=(1920, 1080), language=language)
    taps(table, "statistics tab-strategy")
    for last_row in map(table.item, ("drill-hard-17", "drill-soft-20", "drill-pair-10")):
        assert area(table.item("scroller")).contains(area(last_row))
    for page in ("close settings", "close statistics tab-all"):
        taps(table, page)
        assert not shown(table, "scroll-bar"), page
    choices, luck = middle(table, "accuracy"), middle(table, "luck")
    assert (choices.x() < luck.x(), choices.y() < luck.y()) == (True, True)


def test_a_curve_that_is_scrolled_out_of_view_is_not_drawn_below_the_page(open_game, tmp_path):
    make_journal(tmp_path, 100)
    table = open_game(data_dir=tmp_path, size=(390, 844))
    taps(table, "statistics tab-all")
    curve, view = table.item("curve"), table.item("scroller")
    just_below = area(curve).top() - area(view).bottom() - 2

    def look(scrolled):
        curve.setOpacity(0)
        view.setProperty("contentY", scrolled)
        without = table.window.grabWindow()
        curve.childItems()[1].setOpacity(0)
        curve.setOpacity(1)
        frame_only = table.window.grabWindow()
        curve.childItems()[1].setOpacity(1)
        return table.window.grabWindow() not in (without, frame_only)

    assert (look(just_below), look(just_below + 200)) == (False, True)
