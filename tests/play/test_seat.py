import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from blackjack_mania.engine import events
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import (
    CHIPS,
    RULE_BOOK,
    STARTING_PURSE,
    Move,
    Refusal,
    RefusedError,
)
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock
from tests.rounds import ALL_RULES


def table_with(*chips, cards="", purse=10_000, ledger=None):
    table = Seat(
        ledger or MemoryLedger(purse), StackedShoe(parse_cards(cards)), Clock(), rules=RULE_BOOK
    )
    for chip in chips:
        table.place(chip)
    return table


def test_r19_r20_d8_chips_mix_and_leave_the_purse_field_only():
    ledger = MemoryLedger(10_000)
    table = table_with(*CHIPS, ledger=ledger)
    assert table.stakes == (0, 3650, 0)
    assert (table.purse, ledger.purse) == (6350, 10_000)


def test_r21_undo_and_clear():
    table = table_with(100, 500, 50)
    table.undo()
    assert table.stake == 600
    table.clear()
    assert (table.stake, table.purse) == (0, 10_000)
    assert table.take_back_refusal() is table.deal_refusal() is Refusal.SPOT_EMPTY


def test_a_typed_stake_replaces_the_chips_and_one_undo_brings_them_back():
    table = table_with(100, 500)
    table.set_stake(10_000)
    assert (table.stake, table.purse) == (10_000, 0)
    table.set_stake(1250)
    table.place(50)
    assert [table.undo() or table.stake for _ in range(4)] == [1250, 10_000, 600, 100]


@pytest.mark.parametrize("leave", ["clear", "deal"])
def test_replaced_chips_do_not_come_back_after_the_spot_was_emptied(leave):
    table = table_with(100, cards="A 9 K 7")
    table.set_stake(1250)
    getattr(table, leave)()
    table.place(50)
    table.undo()
    assert (table.stake, table.take_back_refusal()) == (0, Refusal.SPOT_EMPTY)
    assert table.last_stakes == (0, 1250 if leave == "deal" else 0, 0)


def test_a_typed_stake_is_judged_as_the_whole_stake():
    table = table_with(2000, cards="10 9 9 9")
    assert [table.stake_refusal(cents) for cents in (0, 75, 10_000, 10_050, 200_050)] == [
        Refusal.BELOW_MINIMUM,
        Refusal.OFF_STEP,
        None,
        Refusal.NO_FUNDS,
        Refusal.OVER_MAXIMUM,
    ]
    table.deal()
    assert table.stake_refusal(50) is Refusal.ROUND_IN_PROGRESS


def test_t8_an_unfinished_round_keeps_its_rules_and_the_next_has_the_tables():
    ledger, strip = MemoryLedger(10_000), TABLES["strip"]
    table_with(1000, cards="10 9 9 9", ledger=ledger).deal()
    table = Seat(ledger, StackedShoe(parse_cards("10 9 6 9")), Clock(), rules=strip)
    assert (table.rules, table.move_refusal(Move.SURRENDER)) == (RULE_BOOK, Refusal.NO_SURRENDER)
    with pytest.raises(RefusedError, match=Refusal.ROUND_IN_PROGRESS):
        table.change_rules(strip)
    table.play(Move.STAND)
    table.repeat()
    assert (table.rules, table.move_refusal(Move.SURRENDER)) == (strip, None)


def test_r14_r21_d8_deal_takes_the_stake_for_good():
    table = table_with(500, 100, cards="10 9 9 9")
    table.deal()
    assert (table.round.stake, table.purse, table.stake) == (600, 9400, 0)
    refusals = {table.chip_refusal(50), table.take_back_refusal(), table.repeat_refusal()}
    assert refusals == {Refusal.ROUND_IN_PROGRESS}


def test_r22_d8_repeat_deals_the_initial_stake_while_the_spot_is_empty():
    assert table_with().repeat_refusal() is Refusal.NOTHING_TO_REPEAT
    table = table_with(1000, cards="5 9 6 9 K  10 9 9 9")
    table.deal()
    table.play(Move.DOUBLE)
    table.place(50)
    assert table.repeat_refusal() is Refusal.SPOT_TAKEN
    table.undo()
    table.repeat()
    assert (table.in_round, table.round.staked) == (True, 1000)


def test_d6_stake_and_win_stay_until_the_next_chip():
    table = table_with(1000, cards="10 A 9 7")
    table.deal()
    table.play(Move.YES)
    table.play(Move.STAND)
    table.top_up()
    assert (table.round.staked, table.round.returned) == (1500, 2000)
    table.place(50)
    assert table.round is None


def test_d9_chips_and_repeat_need_funds_and_room():
    assert table_with(500, purse=575).chip_refusal(100) is Refusal.NO_FUNDS
    assert table_with(*[2000] * 100, purse=10**6).chip_refusal(50) is Refusal.OVER_MAXIMUM
    table = table_with(1000, cards="10 K 9 A", purse=1950)
    table.deal()
    assert table.repeat_refusal() is Refusal.NO_FUNDS


def test_d10_a_top_up_is_asked_for_between_rounds():
    assert STARTING_PURSE == 100_000
    table = table_with(1000, cards="10 K 7 9", purse=1000)
    table.deal()
    assert table.between_rounds_refusal() is Refusal.ROUND_IN_PROGRESS
    table.play(Move.STAND)
    assert table.purse == 0
    table.top_up()
    assert (table.purse, table.round.returned) == (100_000, 0)


def test_d12_standing_on_21_is_a_setting_that_starts_off():
    by_hand, automatic = (table_with(1000, cards="K 9 K 9 A A") for _ in range(2))
    automatic.stand_on_21 = True
    for table in by_hand, automatic:
        table.deal()
        table.play(Move.SPLIT)
    assert by_hand.round.moves == [Move.SPLIT]
    assert automatic.round.moves == [Move.SPLIT, Move.STAND, Move.STAND]


def test_an_abandoned_round_declines_and_stands():
    ledger = MemoryLedger(10_000)
    table_with(1000, cards="10 A 9 7", ledger=ledger).deal()
    resumed = table_with(ledger=ledger)
    resumed.abandon()
    assert (resumed.round.moves, resumed.purse) == ([Move.NO, Move.STAND], 11_000)


def test_a_move_that_cannot_be_recorded_does_not_happen(monkeypatch):
    def disk_full(*_):
        raise OSError

    table = table_with(1000, cards="5 9 6 9 K")
    table.deal()
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(MemoryLedger, "record", disk_full)
        table.play(Move.DOUBLE)
    assert (table.round.moves, table.purse) == ([], 9000)
    table.play(Move.DOUBLE)
    assert table.purse == 12_000


class Sitting(RuleBasedStateMachine):
    """Any actions in any order, against books that are kept from the events alone."""

    @initialize(
        purse=st.sampled_from([0, 75, 2000, 3000, 450_000, 10**7]),
        # Deals in which insurance, splits and doubles are open, then a fair shoe.
        cards=st.sampled_from(
            ["", "8 A 8 6 3 2 10 10", "8 6 8 8 8 3", "A 6 A 5", "A A K K", "5 A 5 K"]
        ),
        rules=st.sampled_from(ALL_RULES),
        seed=st.integers(0, 999),
        stand_on_21=st.booleans(),
    )
    def sit_down(self, purse, cards, rules, seed, stand_on_21):
        shoe = StackedShoe(parse_cards(cards), ShuffledShoe(random.Random(seed).randrange))
        self.table = Seat(MemoryLedger(purse), shoe, Clock(), rules=rules)
        self.table.stand_on_21 = stand_on_21
        self.books = purse

    def snapshot(self):
        played = self.table.round
        return (
            self.table.purse,
            self.table.stakes,
            self.table.rules,
            played and vars(played.copy()),
        )

    def attempt(self, refusal, action, *arguments):
        if refusal is not None:
            before = self.snapshot()
            with pytest.raises(RefusedError, match=refusal):
                action(*arguments)
            assert self.snapshot() == before
            return
        happened = action(*arguments)
        for event in happened if isinstance(happened, list) else ():
            match event:
                case events.RoundStarted(stakes):
                    self.books -= sum(stakes)
                case events.MoveMade(cost=paid):
                    self.books -= paid
                case events.BoxSettled(returned=won) | events.InsuranceSettled(returned=won):
                    self.books += won

    @rule(chip=st.sampled_from(CHIPS), taps=st.sampled_from([1, 101]), deal=st.booleans())
    def place(self, chip, taps, deal):
        for _ in range(taps):
            self.attempt(refusal := self.table.chip_refusal(chip, 1), self.table.place, chip)
            if refusal:
                break
        if deal:
            self.attempt(self.table.deal_refusal(), self.table.deal)

    @rule(cents=st.sampled_from([0, 75, 50, 1250, 200_000, 200_050]))
    def set_stake(self, cents):
        self.attempt(self.table.stake_refusal(cents), self.table.set_stake, cents)

    @rule(rules=st.sampled_from(ALL_RULES))
    def change_rules(self, rules):
        refusal = Refusal.ROUND_IN_PROGRESS if self.table.in_round else None
        self.attempt(refusal, self.table.change_rules, rules)

    @rule(everything=st.booleans())
    def take_back(self, everything):
        action = self.table.clear if everything else self.table.undo
        self.attempt(self.table.take_back_refusal(), action)

    @rule()
    def repeat(self):
        self.attempt(self.table.repeat_refusal(), self.table.repeat)

    @rule()
    def top_up(self):
        self.attempt(refusal := self.table.between_rounds_refusal(), self.table.top_up)
        self.books += 0 if refusal else 100_000

    @rule(move=st.sampled_from(Move))
    def any_move(self, move):
        self.attempt(self.table.move_refusal(move), self.table.play, move)

    @precondition(lambda self: self.table.in_round)
    @rule()
    def dearest_move(self):
        played = self.table.round
        self.attempt(None, self.table.play, max(reversed(played.legal_moves()), key=played.cost))

    @invariant()
    def money_is_conserved_and_never_owed(self):
        assert self.table.purse + self.table.stake == self.books
        assert self.table.purse >= 0

    @invariant()
    def r15_t9_bounds_hold_and_the_round_replays(self):
        if played := self.table.round:
            rules = played.rules
            most_on_boxes = played.stake * rules.boxes * (1 + rules.double_after_split)
            assert len(played.boxes) <= rules.boxes
            assert played.staked <= most_on_boxes + played.stake / 2
            assert played.returned <= most_on_boxes * 2
            assert all(isinstance(box.returned, int) for box in played.boxes)
            assert played.finished != bool(played.legal_moves())
            assert Record.of(played).replay().events == played.events


TestSitting = Sitting.TestCase
TestSitting.settings = settings(max_examples=80, stateful_step_count=40)
