"""What counting earns: the simulations, the outlook, and the statistics' fourth part."""

import json
import math
import random

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.coaching.counting.outlook import chance_of_ruin, doubling_question, prospects
from blackjack_mania.coaching.exact_cards import exact_loss
from blackjack_mania.coaching.statistics.review import review
from blackjack_mania.coaching.statistics.tally import Tally
from blackjack_mania.engine.count import USUAL_RAMP
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import TABLES, rules_from
from blackjack_mania.odds import exact, library
from blackjack_mania.odds.edges import edges_at
from tests.counting.counters import answered, lasting_records
from tests.play.players import records

BRATISLAVA, VEGAS = TABLES["bratislava"], TABLES["vegas"]
# From 100 million rounds of a simulation that shares no code with the game, for true counts of -3
# to +4 at `strip` without surrender and with 75% dealt. The edges are within 0.02 to 0.08.
SHARES = (5.85, 12.65, 20.13, 25.70, 11.38, 7.45, 3.52, 2.44)
EDGES = (-1.78, -1.17, -0.68, -0.22, 0.31, 0.81, 1.18, 1.49)


def test_the_reference_figures_by_true_count():
    library.solve(rules := rules_from("strip", {"surrender": "no", "penetration": 75}))
    answered(exact.require_edges, rules)
    chart = edges_at(rules, False)
    for count, share, edge in zip(range(-3, 5), SHARES, EDGES, strict=True):
        assert 100 * chart.share(count) == pytest.approx(share, abs=0.6)
        assert 100 * chart.edge(count) == pytest.approx(edge, abs=0.1 if count < 3 else 0.4)
    earned = chart.earnings(USUAL_RAMP)
    assert abs(earned.per_round - 0.0123) < 3 * math.hypot(earned.error, 0.0004)
    assert earned[2:] == pytest.approx((3.93, 2.15), rel=0.02)


def test_the_outlook_agrees_with_simulate(capsys):
    assert (
        main(
            [
                "simulate",
                "--table=vegas",
                "--rounds=25000",
                "--seed=1",
                "--json",
                "--ramp=1 2 4 8 12",
            ]
        )
        == 0
    )
    run, ramp = json.loads(capsys.readouterr().out), prospects(VEGAS, 100, USUAL_RAMP, 10**5).ramp
    error = run["standard_error"] * run["average_stake"]
    assert abs(run["per_round"] - ramp.mean / 100) < 3 * error
    assert run["average_stake"] == pytest.approx(ramp.average_stake / 100, rel=0.1)
    assert error * 25_000**0.5 == pytest.approx(ramp.deviation / 100, rel=0.1)


@pytest.mark.parametrize("ramp", ["", "0 1", "1 -2", "1.5", "x", "1001", "1 " * 12])
def test_a_bad_ramp_is_refused_in_one_line(capsys, ramp):
    assert main(["simulate", "--rounds=1", f"--ramp={ramp}"]) == 2
    assert "ramp" in (error := capsys.readouterr().err) and error.count("\n") == 1


def test_at_mania_a_ramp_is_a_flat_stake_and_doubling_only_loses_more():
    answered(exact.answer, doubling_question(RULE_BOOK, 500, 100_000))
    ramp, flat, doubling, rounds = prospects(RULE_BOOK, 500, USUAL_RAMP, 100_000)
    assert (ramp, rounds, flat.ruin_ever) == (flat, None, 1)
    assert flat.mean == pytest.approx(-0.00552 * 500, abs=0.001)
    assert doubling.mean / doubling.average_stake == pytest.approx(flat.mean / 500)
    assert doubling.mean < flat.mean and doubling.ruin > 0.9 > flat.ruin


def test_the_chance_of_ruin_agrees_with_a_random_walk():
    source, ruined = random.Random(1), 0
    for _ in range(1000):
        purse = 20
        ruined += any(
            (purse := purse + (1 if source.random() < 0.51 else -1)) <= 0 for _ in range(1000)
        )
    assert chance_of_ruin(0.02, 1, 20, 1000) == pytest.approx(ruined / 1000, abs=0.045)
    assert chance_of_ruin(0.02, 1, 20, 10**9) == pytest.approx(math.exp(-0.8))
    assert (chance_of_ruin(-5, 1, 10**7, 10), chance_of_ruin(-5, 1, 10, 10**4)) == (0, 1)


@pytest.mark.parametrize("counted", [True, False])
def test_the_four_parts_add_up_to_the_cent_and_outlast_saving(counted):
    tally, priced, staked = Tally(), 0, 0
    for record in lasting_records(120, BRATISLAVA, counted=counted, slips=0.1):
        answered(tally.add, record)
        staked += record.stake
        for mistake, before, _ in review(record).mistakes:
            priced += answered(exact_loss, before.replay(), mistake.best, mistake.move)
        parts = tally.report()
        assert parts.house_edge + (parts.counting or 0) + parts.mistakes + parts.luck == parts.net
    assert parts.mistakes < 0 and (parts.mistakes == -round(priced)) == counted
    assert (parts.counting is not None) == counted
    assert parts.house_edge / staked == pytest.approx(-0.002634, abs=0.0005)
    assert Tally.from_json(tally.to_json()).report() == parts


def test_a_fresh_shoe_has_no_fourth_part():
    tally = Tally()
    for record in records(5):
        tally.add(record)
    assert tally.report().counting is None


def test_a_ramp_earns_the_fourth_part_and_a_flat_stake_does_not():
    def counting(**player):
        return sum(review(it).counting for it in lasting_records(4000, VEGAS, **player)) / 4000

    assert abs(counting(ramp=(1,))) < 0.4 < 1 < counting()  # Cents a round.
