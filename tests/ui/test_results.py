"""What the felt says about a round, at the moment that it happens."""

import random

import pytest
from PySide6.QtCore import Qt

from blackjack_mania.engine.tables import TableName
from blackjack_mania.playback.step import Cheer
from tests.ui.geometry import area, faults, overlap
from tests.ui.helpers import backend, cents, faces, fields, notice, shown, taps
from tests.ui.monkey import seeded_cards

MOVES = ("split", "double", "surrender", "yes", "no", "hit", "stand")


def amounts(table):
    names = [i.objectName() for i in shown(table) if i.objectName().endswith("-amount")]
    return {name.removesuffix("-amount"): cents(table, name) for name in names}


@pytest.mark.parametrize("name", TableName)
def test_d15_the_amounts_on_the_felt_add_up_to_the_net_result(unpainted, open_game, name):
    chance = random.Random(name)
    # Few ranks, so that splits and insurance are common.
    cards = " ".join(
        chance.choices(["A", "5", "8", "K"] * 3 + seeded_cards(chance, 4).split(), k=600)
    )
    table = open_game(cards, purse="5000", table=name)
    taps(table, "chip-0.50 spot spot spot deal")
    most = 0
    for _ in range(14):
        while not table.available("repeat"):
            open_moves = [move for move in MOVES if table.available(move)]
            table.tap("split" if "split" in open_moves else chance.choice(open_moves))
        _, staked, returned = fields(table)
        assert sum(amounts(table).values()) == returned - staked
        most = max(most, len(amounts(table)))
        table.tap("repeat")
    assert most > 1


def test_boxes_that_cancel_out_are_not_called_a_push(open_game):
    table = open_game("A 6 A K K 5 2")
    taps(table, "chip-1 spot deal split")
    assert amounts(table) == {"box-1": 100, "box-2": -100}
    assert table.text("dealer-line") == "You break even."


def test_an_insured_loss_shows_both_results_and_the_question_goes_when_answered(open_game):
    table = open_game("K A 9 K", speed="fast")
    taps(table, "chip-10 spot deal")
    asked = []
    backend(table).stage.cued.connect(lambda: asked.append(bool(shown(table, "question"))))
    table.tap("yes")
    assert set(asked) == {False}
    assert amounts(table) == {"box-1": -1000, "insurance": 1000}
    assert table.text("dealer-line") == "Your insurance pays."


@pytest.mark.parametrize(
    ("cards", "moves", "stamp", "word", "cards_out"),
    [
        ("A 9 K 7", "deal", "box-1-stamp", "Blackjack", 4),
        ("10 9 6 8 K", "deal hit", "box-1-stamp", "Bust", 5),
        ("10 6 9 10 K", "deal stand", "dealer-stamp", "Bust", 5),
        ("10 K 9 A", "deal", "dealer-stamp", "Blackjack", 4),
    ],
)
def test_a_big_moment_shows_when_its_card_lands(open_game, cards, moves, stamp, word, cards_out):
    table = open_game(cards, speed="fast")
    seen = []

    def look():
        if table.text(stamp):
            seen.append((table.text(stamp), len(faces(table)), fields(table)[2]))

    backend(table).stage.cued.connect(look)
    taps(table, f"spot {moves}")
    assert seen[0] == (word, cards_out, 0)
    assert table.item("lettering").opacity() == 1


def test_the_four_big_moments_each_look_different(open_game):
    table = open_game("A 9 K 7  10 9 6 8 K  10 6 9 10 K  10 K 9 A")
    looks = set()
    for moves, name in [("", "box-1"), ("hit", "box-1"), ("stand", "dealer"), ("", "dealer")]:
        taps(table, f"spot deal {moves}")
        looks.add(table.item(f"{name}-stamp").property("ground").name())
    assert len(looks) == 4


def test_winnings_rest_beside_the_stake_and_leave_with_it(open_game):
    table = open_game("10 9 10 8", speed="fast")
    taps(table, "spot deal")
    stage, cues = backend(table).stage, []
    stage.cued.connect(lambda: cues.append((stage.state.cue, stage.state.felt.boxes[0].bet)))
    table.tap("stand")
    moved = [([f"{f.source.name}>{f.target.name}" for f in c.flights], bet) for c, bet in cues]
    paid, collected = [step for step in moved if step[0]]
    assert (paid[0], paid[1].chips, paid[1].winnings) == (["DEALER>BOX_WINNINGS"], (500,), (500,))
    assert (collected[0], collected[1].chips) == (["BOX>PURSE", "BOX_WINNINGS>PURSE"], ())


@pytest.mark.parametrize(
    ("cards", "moves", "cheer"),
    [
        ("10 9 9 10", "stand", Cheer.NONE),
        ("10 9 10 8", "stand", Cheer.SMALL),
        ("A 9 K 7", "", Cheer.MEDIUM),
        ("8 6 8 10 3 2 K K K", "split double double", Cheer.LARGE),
    ],
)
def test_a_celebration_grows_with_the_net_win(open_game, cards, moves, cheer):
    table = open_game(cards, speed="fast")
    stage, cheers = backend(table).stage, set()
    stage.cued.connect(lambda: cheers.add(stage.state.cue.cheer))
    taps(table, f"settings effects-high close spot deal {moves}")
    assert cheers == {Cheer.NONE, cheer}


def test_insurance_chips_lie_on_the_band(open_game):
    table = open_game("10 A 9 5", table="european")
    taps(table, "spot deal yes")
    chips, band = area(table.item("insurance-chips")).topLeft(), area(table.item("lettering"))
    assert band.adjusted(0, band.height() * 0.4, 0, 0).contains(chips)


@pytest.mark.parametrize("size", [(1280, 800), (390, 844), (480, 320)])
def test_a_notice_covers_nothing_that_is_being_read(open_game, size):
    table = open_game("A 9 K 7", size=size)
    table.key(Qt.Key_Return)
    assert notice(table)
    assert not (shown(table, "lettering") and overlap(*map(area, printed_and_notice(table))))
    table.tap("info")
    assert notice(table) == ""
    taps(table, "close spot deal history export-csv")
    assert notice(table).startswith("Saved as")
    assert not overlap(area(table.item("notice")), area(table.item("board")))


def printed_and_notice(table):
    return table.item("lettering"), table.item("notice")


@pytest.mark.parametrize("language", ["sk", "en"])
@pytest.mark.parametrize("purse", ["999999999999", "4321000000.25", "7654321", "123456.50"])
def test_a_huge_purse_fits(unpainted, open_game, language, purse):
    table = open_game("A 9 K 7", purse=purse, language=language)
    taps(table, "spot deal")
    for page in ("", "history"):
        taps(table, page)
        for size in [(360, 640), (480, 320), (840, 400)]:
            table.resize(*size)
            assert list(faults(table)) == []


def test_a_hand_of_many_cards_fits_in_the_history(open_game):
    table = open_game("A 10 A 10" + " A" * 10 + " 2 2 2 3", size=(360, 640))
    taps(table, "spot deal" + " hit" * 14 + " stand history")
    assert list(faults(table)) == []


def test_no_figure_is_set_in_the_face_that_draws_1_like_i(open_game):
    table = open_game("A A K 9", language="sk")
    taps(table, "spot deal")
    checked = []
    for controls in ("", "yes", "statistics"):
        taps(table, controls)
        texts = [item for item in shown(table) if item.inherits("QQuickText")]
        checked += [item for item in texts if "1" in item.property("text")]
        assert {item.property("font").family() for item in checked} == {"Inter"}
        checked.clear()


def test_a_dealers_hand_that_ends_soft_shows_one_total(open_game):
    table = open_game("A A K 5", table="european")
    taps(table, "spot deal no")
    assert table.text("dealer-total") == "16"
