import pytest

from blackjack_mania.coaching.simulation import BATCH, simulate
from tests.odds import reference


def test_a_seeded_run_agrees_with_the_reference():
    run = simulate(60_000, seed=1)
    assert run.rounds == 60_000
    assert abs(run.rtp - reference.RETURN) < 3 * run.standard_error
    assert run.standard_error == pytest.approx(reference.DEVIATION / 60_000**0.5, rel=0.02)
    assert reference.chi_square(run.results) < reference.CHI_SQUARE_LIMIT


def test_a_seed_gives_one_result_on_any_number_of_cores():
    rounds, steps = BATCH + 7, []
    alone = simulate(rounds, 5, lambda *step: steps.append(step), workers=1)
    assert alone == simulate(rounds, 5, workers=2)
    assert steps == [(BATCH, rounds), (rounds, rounds)]
    assert simulate(500, 5) != simulate(500, 6)
