"""Several spots in the real game, with no scene."""

from contextlib import contextmanager
from random import Random

import pytest

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.live import LivePlay
from blackjack_mania.bridge.table.felt import felt_of
from blackjack_mania.engine.rules import Move, Refusal
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.check import check
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.choreography import steps
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.playback.step import MILLISECONDS, Cheer
from tests.journal.playing import SetClock
from tests.rounds import stated
from tests.unseen import begun, opened_session

STRIP = TABLES["strip"]
# Few ranks, so that splits, blackjacks and insurance are common.
RANKS = ["A", "A", "8", "8", "8", "K", "K", "5", "6", "2"]


@contextmanager
def playing(folder, cards="", rules=STRIP):
    with opened_session(folder, cards) as (session, settings):
        if not session.sitting.seat.in_round:
            session.sitting.seat.change_rules(rules)
        yield begun(LivePlay(session, settings))


def stake(seat, *amounts):
    for spot, amount in enumerate(amounts):
        if amount:
            seat.place(amount, spot)


@pytest.mark.parametrize("name", ["strip", "european", "single-deck", "bratislava", "vegas"])
def test_the_felt_adds_up_and_comes_back_after_every_step(tmp_path, name):
    chance, rules, shown, finished = Random(name), TABLES[name], None, 0
    while finished < 8:
        with playing(tmp_path, " ".join(chance.choices(RANKS, k=60)), rules) as live:
            seat = live.seat
            if seat.in_round:
                assert felt_of(live.table.snapshot) == shown
                legal = seat.round.legal_moves()
                live.act(Action(Move.SPLIT if Move.SPLIT in legal else chance.choice(legal)))
            else:
                stake(seat, 150, chance.choice([0, 50]), chance.choice([0, 500, 1000]))
                live.act(Action.DEAL)
            shown = felt_of(live.table.snapshot)
            if not seat.in_round:
                finished += 1
                net = seat.round.returned - seat.round.staked - shown.insurance.net
                assert sum(box.bet.net for box in shown.boxes) == net
                assert sum(spot.net for spot in shown.resting) == net  # As folded spots show it.
                assert shown.purse == seat.purse
    assert check(tmp_path)[:2] == (True, 8)


def test_t16_undo_takes_the_last_chip_and_repeat_stakes_every_spot(tmp_path):
    with playing(tmp_path, "10 10 9 10 10 8 " * 2) as live:
        seat = live.seat
        for chip, spot in ((500, 2), (1000, 0), (100, 2), (50, 1)):
            seat.place(chip, spot)
        live.act(Action.UNDO)
        live.act(Action.UNDO)
        assert seat.stakes == (1000, 0, 500)
        for action in (Action.DEAL, Action.STAND, Action.STAND, Action.REPEAT):
            live.act(action)
        assert [(box.spot, box.stake) for box in seat.round.boxes] == [(0, 1000), (2, 500)]


def test_t13_t16_the_purse_the_limit_and_the_table_cover_all_spots_together():
    budget = [1500]
    seat = Seat(MemoryLedger(2000), None, SetClock(), lambda: budget[0], rules=STRIP)
    stake(seat, 1000, 500)
    assert seat.chip_refusal(50, 2) is Refusal.LOSS_LIMIT
    budget[0] = None
    assert (seat.chip_refusal(500, 2), seat.chip_refusal(1000, 2)) == (None, Refusal.NO_FUNDS)
    seat.change_rules(TABLES["mania"])
    assert (seat.stakes, seat.purse) == ((0, 500, 0), 1500)
    assert seat.chip_refusal(50, 0) is not None


def planned_milliseconds(cards, moves, stakes):
    played = stated(cards, moves, stakes, rules=STRIP)
    return sum(MILLISECONDS[step.beat] for step in steps(Snapshot(rules=STRIP), played.events))


def test_with_three_spots_the_first_choice_is_planned_within_2_5_seconds():
    # With a peek, the longest way there. The rest is for the machine.
    assert planned_milliseconds("10 10 10 K 9 9 9 7", "", (500, 500, 500)) <= 2250


def test_three_spots_take_less_than_half_as_long_again_as_one():
    one = planned_milliseconds("10 9 10 8", "stand", (500,))
    three = planned_milliseconds("10 10 10 9 10 10 10 8", "stand " * 3, (500, 500, 500))
    assert three < one * 1.5


@pytest.mark.parametrize(
    ("cards", "stakes", "cheered"),
    [
        ("A 9 K 7", (500,), ["CALL"]),
        ("A K K 7", (500,), ["CALL"]),  # Once the dealer's card is turned.
        ("A K K A", (500,), []),
        ("A 10 9 K 6 10", (500, 2000), []),  # The other spot loses more.
    ],
)
def test_a_blackjack_is_cheered_once_and_as_soon_as_the_round_is_won(cards, stakes, cheered):
    played = stated(cards, "stand" * (len(stakes) > 1), stakes, rules=STRIP)
    shown = steps(Snapshot(rules=STRIP), played.events)
    assert [step.beat.name for step in shown if step.cheer is not Cheer.NONE] == cheered
