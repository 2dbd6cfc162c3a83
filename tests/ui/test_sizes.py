"""A long split, at any size that the window allows."""

import math
import random

import pytest

from blackjack_mania.gui.sizes import LEAST_HEIGHT, LEAST_WIDTH
from tests.ui.geometry import faults, faults_at
from tests.ui.helpers import cards_shown, shown, taps
from tests.ui.states import TO_TWELVE_BOXES, TWELVE_BOXES

# Two boxes of eight cards, insured, against a dealer who will draw to eight.
LONG_SPLIT = "2 A 2 A  2 3  A 2 A 3 A 4  2 A 2 A 3 A  A A A 7 2 5"
EDGES = [(480, 320), (640, 360), (667, 375), (720, 400), (799, 400), (360, 360), (360, 560)]
EDGES += [(LEAST_WIDTH, LEAST_HEIGHT), (LEAST_WIDTH, 2000), (2000, 360), (2600, LEAST_HEIGHT)]
EDGES += [(side - less, 559 + less) for side in (480, 600, 840) for less in (0, 1)]
EDGES += [(640, 640), (639, 640), (840, 640), (672, 640), (620, 320), (840, 320), (640, 720)]


def sizes(seed, count):
    chance = random.Random(seed)

    def side(least, most):  # Small windows are where the faults are.
        return round(math.exp(chance.triangular(*map(math.log, (least, most, least * 1.5)))))

    return EDGES + [(side(LEAST_WIDTH, 2200), side(LEAST_HEIGHT, 1600)) for _ in range(count)]


@pytest.mark.parametrize("language", ["sk", "en"])
def test_a_long_split_fits_at_every_size(unpainted, open_game, language):
    table = open_game(LONG_SPLIT, purse="20000", language=language)
    taps(table, "stake pad-2 pad-0 pad-0 pad-0 pad-ok deal yes split")
    taps(table, "hit " * 6 + "stand " + "hit " * 6)
    found, every = [], sizes(13, 180)
    for share, ending in ((every[: len(EDGES)], "stand"), (every, "")):
        for size in share:
            found += faults_at(table, size)
        taps(table, ending)
    assert (len(cards_shown(table)), len(set(every)) >= 200) == (24, True)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("language", "seed"), [("sk", 16), ("en", 17)])
def test_three_spots_and_twelve_boxes_fit_at_any_size(unpainted, open_game, language, seed):
    table = open_game(TWELVE_BOXES, purse="5000", language=language, table="strip")
    found, every = [], sizes(seed, 20)
    splits = TO_TWELVE_BOXES.removeprefix("yes " * 3)
    for turn, moves in enumerate(
        ("chip-20 spot-1 spot spot-3 deal yes yes yes", splits, "stand stand")
    ):
        taps(table, moves)
        for size in every[(turn + seed) % 3 :: 3]:
            found += [f"{turn} {fault}" for fault in faults_at(table, size)]
            assert turn == 2 or shown(table, f"box-{(1, 11)[turn]}-card-2"), size
    assert not found, "\n".join(found)


def test_four_long_boxes_fit_with_large_cards_for_the_left_hand(unpainted, open_game):
    cards = "2 6 2 10  2 2  2 3  3 3  2 2 A  3 A A  A 2 3  A A 4  K"
    table = open_game(cards, language="sk", table="strip")
    taps(table, "settings setting-large-deck setting-left-handed close spot deal split split split")
    taps(table, "hit hit hit stand " * 4)
    found = []
    for size in sizes(14, 30):
        table.resize(*size)
        found += [f"{size}: {fault}" for fault in faults(table)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("size", "shrunk"),
    [((480, 320), False), ((360, 560), False), ((479, 559), True), ((2000, 319), True)],
)
def test_only_a_window_too_small_for_both_arrangements_shrinks_the_scene(open_game, size, shrunk):
    table = open_game("10 9 7 9", size=size)
    taps(table, "spot deal stand")
    assert (table.item("screen").width() > size[0]) == shrunk


def test_a_second_row_of_cards_hides_the_dealers_words_only_if_it_reaches_them(
    unpainted, open_game
):
    cards = "2 6 2 10  2 2  2 3  3 3  2 2 A  3 A A  A 2 3  A A 4  K"
    table = open_game(cards, language="sk", table="strip", size=(520, 320))
    taps(table, "settings setting-large-deck close")
    taps(table, "spot deal split split split " + "hit hit hit stand " * 4)
    assert not table.item("dealer-line").isVisible()
    table.resize(640, 360)
    assert faults_at(table, (360, 560)) == []
    table.resize(520, 559)
    assert table.item("box-1-card-5").y() > table.item("box-1-card-1").y()
    assert (table.item("dealer-line").isVisible(), [*faults(table)]) == (True, [])


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("2 A 2 9  2 2  2 3  3 3  2 2 A", "yes split split split hit hit hit"),
        ("8 6 8 10  8 8  8 3  2 10", "split split split"),
        ("10 A 6 7", "yes"),
    ],
)
def test_in_a_round_the_coach_covers_no_card_and_no_amount(unpainted, open_game, cards, moves):
    table = open_game(cards, language="sk", table="atlantic-city")
    taps(table, f"settings coach-always close spot deal {moves}")
    screens = [(800, 600), (320, 480), (1440, 900), (1280, 800), (1024, 600), (1024, 640)]
    found = [fault for size in screens + sizes(15, 10) for fault in faults_at(table, size)]
    assert (bool(table.text("notice")), found) == (True, [])
