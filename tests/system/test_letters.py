import random

import pytest
from PySide6.QtCore import QTextBoundaryFinder

from blackjack_mania.play.players.names import NameFault, text_fault, unused_name
from blackjack_mania.play.players.roster import initial_of, short_form
from blackjack_mania.system.letters import letters

FLAG, FAMILY = "🇸🇰", "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
LETTERS = [FLAG, "🇨🇿", FAMILY, SCOTLAND, "👍🏽", "❤\ufe0f", "1\ufe0f\u20e3", "🏃\u200d♀\ufe0f"]
LETTERS += [
    "a",
    " ",
    "ž",
    "z\u030c",
    "ọ\u0300",
    "हि",
    "น้ำ",
    "\u1100\u1161\u11a8",
    "ｶﾞ",
    "王",
    "ש\u05b8",
]


def qts_count(text):
    finder, count = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text), 0
    while finder.toNextBoundary() != -1:
        count += 1
    return count


def test_letters_are_found_in_any_order():
    assert {*map(qts_count, LETTERS)} == {1}
    chance = random.Random(1)
    for _ in range(300):
        chosen = chance.choices(LETTERS, k=6)
        assert letters("".join(chosen)) == chosen


@pytest.mark.parametrize("letter", [FLAG, FAMILY, "हि"])
def test_a_name_is_counted_and_cut_in_whole_letters(letter):
    assert (text_fault(letter * 32), text_fault(letter * 33)) == (None, NameFault.TOO_LONG)
    assert (initial_of(letter * 2), short_form(letter * 17)) == (letter, letter * 15 + "…")
    assert unused_name(letter * 40, lambda name: name == letter * 32) == letter * 28 + " (2)"


@pytest.mark.parametrize(
    ("name", "initial"), [(f"{FLAG} eva", "E"), ("ßen", "S"), ("q\u030c", "Q\u030c")]
)
def test_the_initial_is_the_first_real_letter(name, initial):
    assert initial_of(name) == initial
