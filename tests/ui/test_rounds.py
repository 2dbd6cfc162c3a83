import pytest
from PySide6.QtCore import Qt

from blackjack_mania.engine.money import parse_amount
from blackjack_mania.testing import open_table
from tests.rounds import ROUNDS
from tests.ui.helpers import cards_shown, faces, fields, place_stake, shown, taps


@pytest.mark.parametrize("row", ROUNDS, ids=lambda row: row["case"])
def test_reference_round_by_touch(open_game, row):
    table = open_game(row["cards"], purse=row["purse"])
    place_stake(table, parse_amount(row["stake"]))
    table.tap("deal")
    for move in row["moves"].split():
        assert table.available(move)
        table.tap(move)
    assert fields(table) == tuple(
        parse_amount(row[k]) for k in ("purse_after", "staked", "returned")
    )
    assert not table.available("stand")
    assert table.available("repeat") == (fields(table)[0] >= parse_amount(row["stake"]))


def test_r16_the_mouse_plays_a_round_and_opens_the_panels(open_game):
    table = open_game("8 6 8 10 3 10 10 K")
    for name in [
        "chip-10",
        "spot",
        "spot",
        "undo",
        "deal",
        "split",
        "double",
        "stand",
        "settings",
        "language-sk",
        "close",
    ]:
        table.click(name)
    assert fields(table) == (13000, 3000, 6000)
    assert table.text("purse") == "130,00 €"


def test_the_keyboard_plays_a_round_and_opens_the_panels(open_game):
    table = open_game("8 A 8 6 3 2 10 4 4  10 9 10 8")
    for key in ["4", "Space", "Space", "Backspace", "Return", "Y", "P", "D", "H", "H", "S"]:
        table.key(getattr(Qt.Key, f"Key_{key}"))
    assert fields(table) == (12500, 3500, 6000)
    for key, inside in ((Qt.Key_F1, "about"), (Qt.Key_F2, "effects-low"), (Qt.Key_F3, "round-1")):
        table.key(key)
        table.key(Qt.Key_R)  # The table's keys are off under a panel.
        assert table.available(inside)
        table.key(Qt.Key_Escape)
        assert not table.available(inside)
    assert fields(table) == (12500, 3500, 6000)
    table.key(Qt.Key_R)
    assert fields(table) == (11500, 1000, 0)


def test_badges_show_totals_and_each_box_its_result(open_game):
    table = open_game("8 10 8 9 A 9 3 K")
    taps(table, "chip-10 spot deal split")
    assert [table.text(n) for n in ("dealer-total", "box-1", "box-2")] == ["10", "9 / 19", "17"]
    assert [table.item(n).property("lit") for n in ("box-1", "box-2")] == [True, False]
    taps(table, "stand hit")
    assert [table.item(n).property("lit") for n in ("box-1", "box-2")] == [False, True]
    table.tap("stand")
    assert [table.item(n).property("result") for n in ("box-1", "box-2")] == [
        "Push €0.00",
        "Win +€10.00",
    ]


def test_a_doubled_card_lies_sideways(open_game):
    table = open_game("6 9 5 10 9")
    taps(table, "spot deal double")
    assert [abs(card.rotation()) > 80 for card in cards_shown(table)] == [False] * 4 + [True]


@pytest.mark.parametrize(
    ("cards", "question"), [("10 A 9 5", "INSURANCE?"), ("A A K 5", "EVEN MONEY?")]
)
def test_the_question_is_asked_with_only_its_answers(open_game, cards, question):
    table = open_game(cards)
    taps(table, "spot deal")
    assert table.text("question-title") == question
    assert [n for n in ("yes", "no", "hit", "stand", "deal") if table.available(n)] == ["yes", "no"]


@pytest.mark.parametrize("automatic", [False, True])
def test_d12_stand_on_21_is_a_setting(open_game, automatic):
    table = open_game("5 10 6 9 K")
    if automatic:
        taps(table, "settings setting-stand-on-21 close")
    taps(table, "spot deal hit")
    assert table.available("hit") != automatic
    assert ("" in faces(table)) != automatic


def test_r23_settings_start_as_ruled_and_are_remembered(blackjack_table, tmp_path):
    switches = ("setting-sound", "setting-voice", "setting-music", "setting-stand-on-21")
    with open_table(data_dir=tmp_path) as table:
        table.tap("settings")
        assert [table.item(n).property("checked") for n in switches] == [True, True, True, False]
        assert table.item("effects-low").property("lit")  # There is no GPU.
        taps(table, "setting-voice effects-high language-sk volume-sound")
    table = blackjack_table(data_dir=tmp_path)
    table.tap("settings")
    assert [table.item(n).property("checked") for n in switches] == [True, False, True, False]
    assert table.item("effects-high").property("lit")
    assert table.item("volume-sound").property("value") == 50
    assert table.item("hit").property("text") == "Ďalšia karta"


def test_r24_the_information_screen_has_the_rule_books_headings(open_game):
    table = open_game()
    table.tap("info")
    words = {item.property("text") for item in shown(table)}
    assert words >= {
        "Table min. €0.50 / Table max. €2,000.00",
        "Dealer must draw on 16",
        "Dealer must stand on 17",
        "Double down on 9, 10, 11",
        "No ReSplits",
        "Split Aces, One Extra Card",
        "BlackJack Pays 3:2",
        "Insurance Pays 2:1",
        "Even money Pays 1:1",
        "A tie is a push",
        "Return with best play: 99.45%",
    }
