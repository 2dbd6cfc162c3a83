from contextlib import closing
from random import Random

import pytest

from blackjack_mania.engine.rules import TOP_UP
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.journal.errors import WriteFailedError
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.limits import LossLimit
from blackjack_mania.play.seat import Seat
from tests.journal.playing import DAY, LOSS, NOON, WIN, SetClock, play


@pytest.fixture
def journal(tmp_path):
    with closing(Journal.open(tmp_path)) as opened:
        yield opened


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def spent(journal, clock):
    """A limit of 10.00, all lost a moment ago, whose removal has been asked for."""
    limit = LossLimit(journal, clock)
    limit.set(1000)
    play(journal, LOSS)
    limit.set(None)
    return limit


def restarted(journal, clock, closed_for=0):
    clock.calendar += closed_for
    clock.uptime = 3.0
    return LossLimit(journal, clock)


def test_the_budget_is_the_limit_less_the_days_net_loss(journal, clock):
    limit = LossLimit(journal, clock)
    play(journal, LOSS, stake=2000)
    assert (limit.budget(), limit.lost_today()) == (None, 2000)
    limit.set(5000)
    journal.top_up(TOP_UP, NOON)
    assert limit.budget() == 3000
    play(journal, WIN, stake=2500)
    assert (limit.budget(), limit.lost_today()) == (5000, 0)


def test_it_tightens_at_once_and_drops_a_pending_change(spent):
    assert spent.pending == (None, DAY)
    spent.set(500)
    assert (spent.limit, spent.pending, spent.budget()) == (500, None, 0)


def test_it_loosens_after_24_hours(spent, clock):
    clock.wait(DAY - 1)
    spent.set(None)  # Asking again does not restart the wait.
    assert (spent.limit, spent.pending) == (1000, (None, 1))
    clock.wait(1)
    assert (spent.limit, spent.pending, spent.budget()) == (None, None, None)


def test_a_different_loosening_waits_anew_and_the_present_limit_cancels_it(spent, clock):
    clock.wait(100)
    spent.set(2000)
    assert spent.pending == (2000, DAY)
    spent.set(1000)
    assert spent.pending is None


def test_a_new_day_starts_24_hours_after_the_first_round(spent, journal, clock):
    spent.set(1000)
    clock.wait(DAY - 1)
    assert (spent.budget(), spent.seconds_until_new_day()) == (0, 1)
    clock.wait(1)
    assert (spent.budget(), spent.seconds_until_new_day()) == (1000, None)


def test_a_crash_right_after_a_round_hides_no_loss(spent, journal, clock):
    spent.set(1000)
    clock.wait(DAY)
    assert spent.budget() == 1000
    play(journal, LOSS)
    assert restarted(journal, clock).budget() == 0


def test_time_spent_closed_counts(spent, journal, clock):
    assert restarted(journal, clock, DAY - 60).pending == (None, 60)
    assert restarted(journal, clock, 60).budget() is None


@pytest.mark.parametrize("jump", [2 * DAY, -2 * DAY])
def test_setting_the_clock_shortens_nothing_even_after_a_restart(spent, journal, clock, jump):
    clock.calendar += jump
    assert (spent.budget(), spent.pending) == (0, (None, DAY))
    again = restarted(journal, clock)
    assert (again.budget(), again.pending) == (0, (None, DAY))


def test_setting_the_clock_back_and_righting_it_while_closed_gains_nothing(spent, journal, clock):
    clock.calendar -= 2 * DAY
    spent.tick()
    assert restarted(journal, clock, 2 * DAY).pending == (None, DAY)


def test_time_served_survives_a_clock_that_was_reset_while_closed(spent, journal, clock):
    clock.wait(DAY - 60)
    spent.tick()
    assert restarted(journal, clock, -NOON).pending == (None, 60)


def test_a_change_that_cannot_be_saved_does_not_happen(spent, journal, clock):
    journal._store.database.execute("PRAGMA query_only = ON")
    with pytest.raises(WriteFailedError):
        spent.set(500)
    clock.wait(60)
    spent.tick()
    assert (spent.limit, spent.pending) == (1000, (None, DAY - 60))


@pytest.mark.parametrize("seed", range(5))
def test_no_play_loses_more_than_the_limit(journal, clock, seed):
    limit, random = LossLimit(journal, clock), Random(seed)
    limit.set(2750)
    table = Seat(journal, ShuffledShoe(random.randrange), clock, limit.budget)
    while table.chip_refusal(500) is None:
        table.place(500)
        table.deal()
        while table.in_round:
            table.play(random.choice(table.round.legal_moves()))
    assert 2250 < journal.meters().staked - journal.meters().returned <= 2750
