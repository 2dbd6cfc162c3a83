from decimal import Decimal

import pytest

from blackjack_mania.testing import open_table

BAD = {
    "cards": ["A 1", ["A", None], 10, b"A 9", {"A", "9"}],
    "purse": [-1, "lots", True, float("nan"), [100]],
    "size": [
        "800",
        "800x",
        (800,),
        (800, 600, 1),
        (0, 0),
        (-800, 600),
        (1e9, 600),
        (800.5, 600),
        8,
    ],
    "language": ["de", 1, ["en"]],
    "data_dir": [5, __file__, f"{__file__}/below"],
    "speed": ["slow", None, 2],
    "terminal": [True, "no-such-file.toml"],
    "table": ["macau", 3],
    "rules": [{"decks": 3}, {"jokers": 2}, "decks=2", {1: 2}],
    "strict": ["yes", 1],
    "seed": ["7", 1.5, True],
    "now": ["tomorrow", "2026-02-30", "1969-12-31", True, float("nan"), 1e18, (2026, 1, 1)],
}


@pytest.mark.parametrize("argument", BAD)
def test_a_bad_argument_names_itself(argument):
    for value in BAD[argument]:
        with pytest.raises(ValueError, match=f"^{argument}: "), open_table(**{argument: value}):
            pass


def test_a_bad_argument_of_a_method_names_itself(open_game):
    table = open_game()
    for argument, act in [
        ("name", lambda: table.tap(None)),
        ("key", lambda: table.key("Escape")),
        ("key", lambda: table.key("č")),
        ("seconds", lambda: table.advance(-1)),
        ("seconds", lambda: table.hold("spot", float("inf"))),
        ("seconds", lambda: table.advance("3")),
        ("size", lambda: table.resize("wide", 600)),
        ("size", lambda: table.resize(10**6, 600)),
        ("path", lambda: table.screenshot(None)),
        ("amount", lambda: table.stake("ten")),
        ("moves", lambda: table.play("")),
    ]:
        with pytest.raises(ValueError, match=f"^{argument}: "):
            act()


@pytest.mark.parametrize("size", ["800x600", " 800 × 600 ", [800.0, 600]])
def test_sizes_as_people_write_them(open_game, size):
    assert open_game(size=size).window.size().toTuple() == (800, 600)


def test_cards_as_a_list_and_a_purse_past_32_bits(open_game):
    table = open_game(["As", 9, "k", 7], purse=Decimal("30000000.50"))
    table.stake(10)
    table.tap("deal")
    assert table.game.purse == 3_000_001_550
