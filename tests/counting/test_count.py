"""Hi-Lo's arithmetic, and the indices."""

import json
import math
from fractions import Fraction

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.coaching.coach import advise, judge
from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.count import HI_LO, Count, running_count, stake_at
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.engine.tables import TABLES, rules_from
from blackjack_mania.odds import count_facts, library
from blackjack_mania.odds.chart import Cell, chart, typical_hands
from blackjack_mania.odds.count_facts import Fact
from blackjack_mania.odds.indices import indices_at
from blackjack_mania.odds.solver import indices

# For six decks, a dealer who stands on soft 17, and no surrender, as Eric Farmer lists them from
# Don Schlesinger's "Blackjack Attack". Published lists differ by one.
PUBLISHED = {
    "stand": {"16 10": 0, "15 10": 4, "16 9": 5, "13 2": -1, "13 3": -2, "12 2": 4, "12 3": 2}
    | {"12 4": 0, "12 5": -1, "12 6": -1},
    "double": {"11 A": 1, "10 10": 4, "10 A": 4, "9 2": 1, "9 7": 4},
    "split": {"10 5": 5, "10 6": 5},
}


@pytest.mark.parametrize(
    ("running", "unseen", "true"),
    [
        (-1, 260, -1),
        (0, 312, 0),
        (5, 312, 0),
        (6, 312, 1),
        (-6, 312, -1),
        (-7, 312, -2),
        (3, 38, 6),
        (3, 39, 3),
        (3, 64, 3),
        (3, 65, 2),
        (-1, 3, -2),
    ],
)
def test_the_true_count_goes_by_half_decks_and_is_rounded_down(running, unseen, true):
    assert Count(running, unseen).true == true


def test_the_true_count_has_no_rounding_error_anywhere():
    for unseen in range(13, 417):
        decks = Fraction(math.floor(Fraction(unseen, 26) + Fraction(1, 2)), 2)
        assert all(Count(n, unseen).true == math.floor(n / decks) for n in range(-30, 31))


def test_a_ramps_stake_keeps_to_the_maximum_and_the_funds():
    ramp = (1, 2, 12)
    assert [stake_at(count, ramp, 500, 10**6) for count in (-9, 0, 1, 2, 9)] == [
        *(500, 500, 1000, 6000, 6000)
    ]
    assert (stake_at(2, ramp, 100_000, 10**7), stake_at(2, ramp, 500, 1275)) == (200_000, 1250)


def test_the_published_indices_are_matched_within_one(capsys):
    assert main(["indices", "--table", "strip", "--rule", "surrender=no", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert rows[0] == {
        "hand": "insurance",
        "up": "A",
        "index": 3,
        "below": "no",
        "at_or_above": "yes",
    }
    found = {(it["hand"], it["up"], it["at_or_above"]): it["index"] for it in rows}
    for move, hands in PUBLISHED.items():
        for hand, index in hands.items():
            total, up = hand.split()
            assert (
                abs(found[f"{'pair' if move == 'split' else 'hard'} {total}", up, move] - index)
                <= 1
            )


def test_indices_follow_the_tables_rules():
    def at(table, cell):
        return [it[1:4] for it in indices_at(TABLES[table]).of(cell) if not it.is_fallback]

    assert at("single-deck", None)[0][0] < at("mania", None)[0][0]
    assert at("vegas", Cell("hard", 11, 1))[0][0] < at("strip", Cell("hard", 11, 1))[0][0]
    assert at("strip", Cell("hard", 15, 10)) == [(0, Move.HIT, Move.SURRENDER)]
    assert (at("mania", Cell("soft", 19, 6)), at("european", Cell("hard", 11, 1))) == ([], [])


def test_the_shipped_indices_are_what_the_solver_finds():
    rules = TABLES["single-deck"]
    fresh = json.loads(json.dumps(indices.work_out(rules)))
    assert [it[:2] for it in fresh] == [it[:2] for it in count_facts.read(Fact.INDICES, rules)]


@pytest.mark.parametrize("name", ["bratislava", "vegas"])
def test_with_six_decks_a_count_near_zero_plays_the_chart(name):
    table = indices_at(TABLES[name])
    library.solve(TABLES[name])
    for cell, move in chart(TABLES[name]).items():
        assert move in (table.ranked_moves(cell, -1)[0], table.ranked_moves(cell, 0)[0])


def _facing(rules, cell, running):
    """A counted round with the cell's hand, this running count, and three decks unseen."""
    hand = max(typical_hands(cell.up, rules)[cell], key=lambda it: it.hand[-1]) if cell else None
    first, second = hand.hand if hand else (10, 9)
    points = [first, cell.up if cell else 1, second, *[8] * rules.hole_card]
    cards = parse_cards(" ".join("A" if it == 1 else str(it) for it in points))
    rest = full_shoe(6).without(cards)
    shoe = [card for card, copies in zip(DECK, rest.copies, strict=True) for _ in range(copies)]
    lean = running - running_count(cards[:3])
    low, middle, high = ([it for it in shoe if HI_LO[it.points] == tag] for tag in (1, 0, -1))
    pairs = (120 - abs(lean)) // 2
    gone = [*low[: pairs + max(lean, 0)], *high[: pairs + max(-lean, 0)], *middle[:33]]
    left = full_shoe(6).without(gone)
    played = Record((100,), 10_000, tuple(cards), (), rules, left=left, ramp_stake=100).replay()
    if cell and cell.up == 1:
        played.play(Move.NO, None)
    return played


@pytest.mark.parametrize("name", ["bratislava", "vegas"])
def test_every_index_holds_at_its_boundary_and_not_one_card_below(name):
    library.solve(rules := TABLES[name])
    table = indices_at(rules)
    assert len(table.changes) > 100
    for index in table.changes:
        open_moves = (index.below, index.at_or_above)
        assert table.move(index.cell, index.true_count, open_moves) is index.at_or_above
        assert table.move(index.cell, index.true_count - 1, open_moves) is index.below
        if not index.is_fallback:
            at, below = (_facing(rules, index.cell, 3 * index.true_count - less) for less in (0, 1))
            assert (advise(at).best, advise(below).best) == open_moves[::-1], index
            assert (judge(at, index.at_or_above), judge(at, index.below).best) == (
                None,
                open_moves[1],
            )


def test_damaged_cached_indices_are_worked_out_again(nothing_solved, tmp_path, monkeypatch):
    rules = rules_from("single-deck", {"surrender": "yes", "penetration": 65})
    library.solve(rules)
    (saved,) = tmp_path.rglob("counting-*")
    monkeypatch.setattr(count_facts, "_known", {})
    assert library.is_solved(rules._replace(penetration=50))
    monkeypatch.setattr(count_facts, "_known", {})
    saved.write_bytes(saved.read_bytes().replace(b"stand", b"split", 1))
    assert not library.is_solved(rules)


def test_an_index_behind_a_surrender_is_listed_only_with_all(capsys):
    stand = {"hand": "hard 16", "up": "10", "index": 0, "below": "hit", "at_or_above": "stand"}
    for options, wanted in ([], False), (["--all"], True):
        assert main(["indices", "--table=strip", "--json", *options]) == 0
        rows = json.loads(capsys.readouterr().out)
        assert any(stand.items() <= row.items() for row in rows) == wanted
