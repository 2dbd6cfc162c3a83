from contextlib import closing
from random import Random

import pytest

from blackjack_mania.coaching.statistics import Tally
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.rules import RULE_BOOK, TOP_UP, Move, Refusal
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.journal.check import check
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
    assert (spent.budget(), spent.seconds_until_play()) == (0, 1)
    clock.wait(1)
    assert (spent.budget(), spent.seconds_until_play()) == (1000, 0)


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


def test_visits_neither_spend_the_limit_nor_win_it_back_nor_begin_a_day(journal, clock):
    limit = LossLimit(journal, clock)
    limit.set(2000)

    def visit(cards):
        journal.begin_visit(9000, NOON)
        play(journal, cards, stake=2000)
        journal.end_visit(NOON)

    visit(LOSS)
    assert (limit.budget(), limit._current().day_ends_at) == (2000, None)
    play(journal, LOSS, stake=1500)
    visit(WIN)
    assert restarted(journal, clock).budget() == 500


@pytest.mark.parametrize(
    ("asked_hours_ago", "raised_to", "hours"),
    [(23, None, 1), (23, 1050, 1), (23, 1049, 24), (0, None, 24), (23, 1000, 24)],
)
def test_play_goes_on_at_the_new_day_or_at_a_raise_that_is_enough(
    journal, clock, asked_hours_ago, raised_to, hours
):
    limit = LossLimit(journal, clock)
    limit.set(1000)
    limit.set(raised_to)
    clock.wait(asked_hours_ago * 3600)
    assert limit.seconds_until_play() == 0
    play(journal, LOSS)
    assert limit.seconds_until_play() == hours * 3600
    clock.wait(hours * 3600 - 1)
    assert (limit.budget() < 50, limit.seconds_until_play()) == (True, 1)
    clock.wait(1)
    assert limit.seconds_until_play() == 0


def test_a_new_day_that_comes_before_the_raise_is_the_answer(spent, clock):
    clock.wait(DAY - 60)
    spent.set(5000)
    assert spent.seconds_until_play() == 60
    spent.set(25)
    assert spent.seconds_until_play() is None


@pytest.mark.parametrize(("hit_first", "mistakes"), [(True, -3413), (False, 0)])
@pytest.mark.parametrize("restart", [False, True])
def test_a_move_is_judged_by_the_limit_of_its_own_time(
    journal, clock, hit_first, mistakes, restart
):
    limit, shoe = LossLimit(journal, clock), StackedShoe(parse_cards("6 6 5 10 9 10"))
    table = Seat(journal, shoe, clock, limit.budget, rules=RULE_BOOK)
    table.set_stake(10_000)
    table.deal()
    if hit_first:
        table.play(Move.HIT)
    limit.set(2000)
    if restart:
        table = Seat(journal, shoe, clock, limit.budget, rules=RULE_BOOK)
    table.apply_budget()
    if not hit_first:
        assert table.move_refusal(Move.DOUBLE) is Refusal.LOSS_LIMIT
        table.play(Move.HIT)
    table.play(Move.STAND)
    tally = Tally()
    tally.add(journal.round(1).record)
    assert tally.report().mistakes == mistakes
    assert check(journal.folder).ok


@pytest.mark.parametrize("seed", range(5))
def test_no_play_loses_more_than_the_limit(journal, clock, seed):
    limit, random = LossLimit(journal, clock), Random(seed)
    limit.set(2750)
    table = Seat(journal, ShuffledShoe(random.randrange), clock, limit.budget, rules=RULE_BOOK)
    while table.chip_refusal(500) is None:
        table.place(500)
        table.deal()
        while table.in_round:
            table.play(random.choice(table.round.legal_moves()))
    assert 2250 < journal.meters().staked - journal.meters().returned <= 2750
