"""Values for the cards left, and the command that gives them."""

import json
import random
import shlex

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds.errors import SolveCancelledError
from blackjack_mania.odds.hands import Situation
from blackjack_mania.odds.solved import Odds, ShoeRules, SolvedShoe
from blackjack_mania.odds.solver import boxes, one_hand
from blackjack_mania.odds.solving import WarmSolver
from blackjack_mania.odds.values import AMPLE, always_resplitting_value, move_values
from blackjack_mania.odds.whole_game import expected_result, first_cards
from tests.odds import reference
from tests.rounds import ALL_RULES

FULL = "24 24 24 24 24 24 24 24 24 96"


def whole(rules, left):
    shoe = ShoeRules.of(rules)
    return Odds(rules, SolvedShoe(shoe, boxes.solve(shoe, left)), left)


@pytest.mark.parametrize("shoe", reference.rows("shoe_returns"), ids=lambda row: row["left"])
def test_the_reference_hands_from_a_partly_dealt_shoe(shoe):
    rules, left = TABLES[shoe["table"]], tuple(map(int, shoe["left"].split()))
    odds, rows = whole(rules, left), reference.rows("shoe_hands")
    # Splitting again only when it pays can beat the calculator, which always does.
    assert (
        -1e-7 < 1 + expected_result(odds) - float(shoe["rtp"]) < (3e-4 if rules.boxes > 2 else 1e-7)
    )
    for row in (row for row in rows if row["left"] == shoe["left"]):
        hand = reference.situation(row["up"], f"{row['card1']} {row['card2']}")._replace(left=left)
        values = one_hand.values(rules, hand, AMPLE, None)
        assert values == pytest.approx(move_values(hand, AMPLE, odds), abs=2e-7)
        if hand.is_pair:
            values["split"] = always_resplitting_value(hand, odds)
        wanted = {
            move: float(row[move]) for move in ("stand", "hit", "double", "split") if row[move]
        }
        assert {move: values[move] for move in wanted} == pytest.approx(wanted, abs=2e-7)


@pytest.mark.parametrize("seed", range(6))
def test_one_hand_agrees_with_the_whole_shoe_at_any_table(seed):
    source = random.Random(seed)
    rules = source.choice(ALL_RULES)
    cards = DECK * rules.decks
    gone = source.sample(cards, len(cards) - (26 if seed % 2 else source.randint(27, len(cards))))
    odds = whole(rules, full_shoe(rules.decks).without(gone).by_points)
    deals = [deal for deal, _ in first_cards(odds)]
    pairs = [deal for deal in deals if deal.is_pair]
    hands = [*source.sample(deals, 6), *source.sample(pairs, 3)]
    hands += [it._replace(other=it.hand[0]) for it in source.sample(deals, 4) + pairs[-2:]]
    hands += [it.drawing(2) for it in hands if sum(it.hand) < 20 and it.other != 1]
    for hand in (it for it in hands if min(it.unseen(rules)) >= 0):
        spare = source.choice([0, 1, 2, AMPLE])
        wanted = move_values(hand, spare, odds)
        assert one_hand.values(rules, hand, spare, None) == pytest.approx(wanted, abs=1e-6)


def test_the_warm_solver_replaces_a_lost_process_and_stops_when_cancelled():
    solver, left = WarmSolver(), (4, 2, 4, 4, 0, 3, 3, 5, 4, 12)
    question = "hand", TABLES["downtown"], Situation(10, (6, 10), left=left), AMPLE, None
    first, process = solver.ask(*question), solver._helper
    assert (solver.ask(*question), solver._helper) == (first, process)
    process.kill()
    assert solver.ask(*question) == first
    solver.cancel()
    with pytest.raises(SolveCancelledError):
        solver.ask(*question)
    assert not solver.is_running and process.has_ended


def odds(capsys, line):
    assert main(["odds", *shlex.split(line), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_command_takes_the_hand_out_of_the_cards_left(capsys):
    left = '--left "13 15 15 15 16 18 16 11 15 53"'
    assert odds(capsys, left)["rtp"] == pytest.approx(0.9759812486, abs=1e-8)
    assert odds(capsys, f"{left} --up 6 --hand 3,7")["ev"]["double"] == pytest.approx(0.470095869)


def test_a_shoe_of_tens_alone_always_pushes(capsys):
    assert odds(capsys, '--left "0 0 0 0 0 0 0 0 0 40"')["rtp"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ('--left "1 1 1 1 1 1 1 1 1 16"', "too few cards"),
        ('--left "20 10 0 0 0 0 0 0 0 0"', "a round could use them all"),
        ('--left "24 24 24"', "ten counts"),
        ('--left ""', "ten counts"),
        ('--left "24 24 24 24 24 24 24 24 24 97"', "too many ten-value cards"),
        (f'--left "{FULL}" --table downtown', "too many aces"),
        ('--left "24 24 -1 24 24 24 24 24 24 96"', "not a count of 3s"),
        ('--left "24 24 2.5 24 24 24 24 24 24 96"', "not a count of 3s"),
        ('--left "4 4 4 4 4 4 4 2 4 16" --up 8 --hand 8,8', "not in the shoe"),
        ('--left "4 4 4 4 4 4 4 1 4 16" --up 6 --hand 8,3 --after-split', "not in the shoe"),
        ('--left "1 0 0 0 0 0 0 0 0 30" --up A --hand K,K', "sure to have a blackjack"),
    ],
)
def test_a_shoe_without_odds_is_refused_in_one_line(capsys, options, words):
    assert main(["odds", *shlex.split(options)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), words in err) == ("", 1, True)
