import pytest

from blackjack_mania.coaching.simulation import BATCH, simulate
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds.figures import figures
from tests.odds import reference


def test_a_seeded_run_agrees_with_the_reference():
    run = simulate(60_000, seed=1, rules=RULE_BOOK)
    assert run.rounds == 60_000
    assert abs(run.rtp - reference.RETURN) < 3 * run.standard_error
    assert run.standard_error == pytest.approx(reference.DEVIATION / 60_000**0.5, rel=0.02)
    assert reference.chi_square(run.results) < reference.CHI_SQUARE_LIMIT


@pytest.mark.parametrize("name", list(TABLES)[1:])
def test_a_short_run_at_each_other_table(name):
    run, table = simulate(20_000, seed=1, workers=1, rules=TABLES[name]), figures(TABLES[name])
    assert abs(run.rtp - 1 - table.expected) < 3 * run.standard_error
    assert run.standard_error == pytest.approx(table.deviation / 20_000**0.5, rel=0.02)
    assert (run.results[-0.5] > 0, run.results[1.2] > 0) == (
        TABLES[name].surrender,
        name == "single-deck",
    )


def test_a_seed_deals_the_rounds_that_it_dealt_in_the_first_release():
    assert simulate(20_000, seed=1, workers=1, rules=RULE_BOOK).rtp == pytest.approx(
        0.9903, abs=1e-12
    )


def test_a_seed_gives_one_result_on_any_number_of_cores():
    rounds, steps = BATCH + 7, []
    alone = simulate(rounds, 5, lambda *step: steps.append(step), workers=1, rules=RULE_BOOK)
    assert alone == simulate(rounds, 5, workers=2, rules=RULE_BOOK)
    assert steps == [(BATCH, rounds), (rounds, rounds)]
    assert simulate(500, 5, rules=RULE_BOOK) != simulate(500, 6, rules=RULE_BOOK)
