"""Every state fits its window, in both languages."""

import pytest

from tests.ui.geometry import faults, faults_at, faults_with_large_text
from tests.ui.helpers import middle, taps
from tests.ui.image_states import image_states
from tests.ui.states import (
    SIZES,
    count_course_states,
    counting_states,
    desktop_states,
    learning_states,
    match_states,
    other_table_states,
    player_states,
    spot_states,
    terminal_states,
)

# 1920x1080 at 200% is also a window of this size.
ALL_SIZES = [(960, 540), *SIZES]
ROOMY, TIGHTEST = ALL_SIZES[:-3], ALL_SIZES[-3:]
# Large text is promised from 1024x768 up. The first of these is the tightest.
LARGE_TEXT = [(size, percent) for percent in (200, 150) for size in sorted(SIZES[:5], key=sum)]


@pytest.mark.parametrize("language", ["sk", "en"])
@pytest.mark.parametrize(
    "states",
    [
        desktop_states,
        other_table_states,
        spot_states,
        match_states,
        learning_states,
        count_course_states,
        counting_states,
        player_states,
        terminal_states,
        image_states,
    ],
)
def test_everything_fits(unpainted, tmp_path, states, language):
    found = []
    for number, (state, table) in enumerate(states(language, tmp_path)):
        # Slovak is the longer, so English takes the tightest sizes and the others in turns.
        sizes = ALL_SIZES if language == "sk" else [*ROOMY[number % 4 :: 4], *TIGHTEST]
        for size in sizes[:: -1 if number % 2 else 1]:  # Begin where the last state ended.
            found += [f"{state} {fault}" for fault in faults_at(table, size)]
        another = LARGE_TEXT[1 + number % (len(LARGE_TEXT) - 1)]
        for large in [LARGE_TEXT[0], another] if language == "sk" else [another]:
            found += [f"{state} {fault}" for fault in faults_with_large_text(table, *large)]
    assert not found, "\n".join(dict.fromkeys(found))


def test_the_check_notices_faults(open_game):
    table = open_game()
    table.item("deal").setWidth(20)
    table.item("undo").setX(table.item("clear").x() + 10)
    table.item("settings").setY(-40)
    found = set(faults(table))
    assert {"'Deal' is wider than its place", "clear and undo overlap"} <= found
    assert {"'Clear' runs into 'Undo'", "'Undo' runs into 'Clear'"} & found
    assert {fault.split(" is ")[0] for fault in faults(table)} >= {"deal", "settings"}


@pytest.mark.parametrize("size", SIZES[:7])
def test_r17_r18_things_are_where_the_rule_book_puts_them(open_game, size):
    table = open_game(size=size)
    width, height = size
    for name in ("settings", "info"):
        assert middle(table, name).x() < width / 3
        assert middle(table, name).y() < height / 6
    assert abs(middle(table, "undo").x() + middle(table, "deal").x() - width) <= 2
    for name in ("deal", "purse", "stake", "win", "chip-5"):
        assert middle(table, name).y() > height * 0.75


def test_left_handed_mirrors_the_controls(open_game):
    table = open_game()
    before = {name: middle(table, name).x() for name in ("repeat", "deal", "chip-5")}
    taps(table, "settings setting-left-handed close")
    for name, x in before.items():
        assert middle(table, name).x() == pytest.approx(1280 - x, abs=2)
