"""Rounds on several spots (T12 to T15), and what holds for any round under any rules."""

from random import Random

import pytest

from blackjack_mania.engine import events
from blackjack_mania.engine.box import Origin
from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.notation import round_as_json, round_command
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, Move, Outcome, Phase, Refusal, RefusedError
from blackjack_mania.engine.shoe import ShuffledShoe, full_shoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.event_text import event_text
from blackjack_mania.journal.rows import RoundRow
from tests.engine.test_rules import ranks, result
from tests.rounds import ALL_RULES, stated

STRIP, EUROPEAN = TABLES["strip"], TABLES["european"]
WIN, LOSE, PUSH, BLACKJACK = Outcome.WIN, Outcome.LOSE, Outcome.PUSH, Outcome.BLACKJACK


def two(cards, moves="", rules=STRIP, **options):
    return stated(cards, moves, (1000, 500), rules=rules, **options)


def test_t12_the_deal_goes_round_the_spots():
    played = stated("2 3 4 5 6 7 8 9", "", (1000, 500, 2000), rules=STRIP)
    assert [ranks(box.cards) for box in played.boxes] == ["2 6", "3 7", "4 8"]
    dealt = [event.hand for event in played.events if isinstance(event, events.CardDealt)]
    assert (dealt, ranks(played.cards[-1:])) == ([0, 1, 2, DEALER, 0, 1, 2], "9")
    assert (played.stake, played.staked, played.active) == (3500, 3500, 0)


def test_an_empty_spot_is_passed_over_and_keeps_its_place():
    played = stated("10 9 7 10 8 10", "stand stand", (1000, 0, 500), rules=STRIP)
    assert [box.spot for box in played.boxes] == [0, 2]
    assert [box["spot"] for box in round_as_json(played)["boxes"]] == [1, 2]
    assert '--stakes "10.00 5.00"' in round_command(Record.of(played))


def test_with_one_spot_staked_a_round_is_what_it_always_was():
    cards, moves = "8 A 8 6 3 2 10 10", "yes split double double"
    alone, aside = (stated(cards, moves, stake, rules=STRIP) for stake in (1000, (0, 0, 1000)))
    assert event_text(alone.events) == event_text(aside.events)
    assert round_as_json(alone) == round_as_json(aside)


@pytest.mark.parametrize(
    ("stakes", "rules", "refusal"),
    [
        ((50, 50), RULE_BOOK, Refusal.TOO_MANY_SPOTS),
        ((50, 50, 50, 50), STRIP, Refusal.TOO_MANY_SPOTS),
        ((0, 0), STRIP, Refusal.BELOW_MINIMUM),
        ((), STRIP, Refusal.BELOW_MINIMUM),
        ((100, -50), STRIP, Refusal.BELOW_MINIMUM),
        ((50, 75), STRIP, Refusal.OFF_STEP),
        ((50, 200_050), STRIP, Refusal.OVER_MAXIMUM),
        ((200_000, 200_000, 200_000), STRIP, Refusal.NO_FUNDS),
        ((200_000, 200_000), STRIP, Refusal.LOSS_LIMIT),
    ],
)
def test_t13_each_spot_has_the_limits_and_all_share_the_purse(stakes, rules, refusal):
    with pytest.raises(RefusedError, match=refusal):
        stated("", "", stakes, purse=500_000, budget=300_000, rules=rules)


def test_t13_each_spot_splits_doubles_and_surrenders_by_itself():
    rules = STRIP._replace(boxes=2, double_after_split=False)
    played = two("8 5 6 8 5 10 8 3", "split", rules)
    assert played.refusal(Move.SPLIT) is Refusal.ALREADY_SPLIT
    assert played.refusal(Move.SURRENDER) is Refusal.SURRENDER_TOO_LATE
    assert [box.origin for box in played.boxes] == [Origin.SPLIT, Origin.SPLIT, Origin.DEALT]
    played = two("8 5 6 8 5 10 8 3", "split stand stand", rules)
    assert played.legal_moves() == [*Move][:5]
    assert played.cost(Move.DOUBLE) == played.cost(Move.SPLIT) == 500
    surrendered = two("10 10 10 6 10 7", "surrender stand")
    assert result(surrendered) == ([Outcome.SURRENDER, WIN], 1500, 1500)
    assert two("5 5 6 5 5 10", purse=2000).refusal(Move.DOUBLE) is Refusal.NO_FUNDS


def test_t14_each_spot_is_asked_before_the_check():
    cards = "A 10 A K 9 K"
    assert (two(cards).phase, two(cards).active) == (Phase.EVEN_MONEY, 0)
    paid = two(cards, "yes")
    assert (paid.phase, paid.active, paid.returned) == (Phase.INSURANCE, 1, 2000)
    assert (ranks(paid.dealer), paid.cost(Move.YES)) == ("A", 250)
    assert result(two(cards, "yes yes")) == ([Outcome.EVEN_MONEY, LOSE], 1750, 2750)
    assert result(two(cards, "no no")) == ([PUSH, LOSE], 1500, 1000)
    assert result(two("10 10 A 9 9 K", "yes yes")) == ([LOSE, LOSE], 2250, 2250)
    assert result(two("10 A A 9 K 7", "no yes stand")) == ([WIN, Outcome.EVEN_MONEY], 1500, 3000)


@pytest.mark.parametrize(("rules", "dealer"), [(STRIP, "A 5"), (EUROPEAN, "A")])
def test_t14_even_money_on_every_spot_ends_the_round(rules, dealer):
    played = two("A A A K K 5", "yes yes", rules)
    assert (result(played), ranks(played.dealer)) == (
        ([Outcome.EVEN_MONEY] * 2, 1500, 3000),
        dealer,
    )


@pytest.mark.parametrize("rules", [STRIP, EUROPEAN])
def test_t15_a_blackjack_needs_no_move_and_the_dealer_draws_only_for_others(rules):
    waiting = two("A 10 6 K 9 5", rules=rules)
    assert (waiting.active, waiting.returned) == (1, 0)
    assert result(two("A 10 6 K 9 5 K", "stand", rules)) == ([BLACKJACK, LOSE], 1500, 2500)
    bust = two("A 10 6 K 9 5 5", "hit", rules)
    assert (result(bust), ranks(bust.dealer)) == (([BLACKJACK, Outcome.BUST], 1500, 2500), "6 5")


def test_t15_t7_t10_a_late_blackjack_meets_each_spot_as_it_stands():
    cards, rules = "A 10 5 K K 6 6 9 A", TABLES["bratislava"]
    played = stated(cards, "surrender double", (1000, 1000, 1000), rules=rules)
    assert result(played) == ([PUSH, Outcome.SURRENDER, LOSE], 4000, 1500)


def test_only_a_round_from_a_full_shoe_begins_with_a_shuffle():
    fresh = Round([50], 50, ShuffledShoe(), STRIP)
    later = Round([50], 50, ShuffledShoe(), STRIP, left=fresh.left.without(fresh.cards))
    assert [type(it.events[0]) for it in (fresh, later)] == [events.Shuffled, events.RoundStarted]
    assert Record.of(later).replay().left == later.left != full_shoe(6)


def test_random_rounds_under_random_rules_keep_the_money_and_replay_from_the_journal():
    random, most_boxes = Random(1), 0
    for _ in range(3000):
        rules = random.choice(ALL_RULES)
        stakes = [50 * random.randrange(1, 9) for _ in range(random.randint(1, rules.spots))]
        purse = sum(stakes) + 50 * random.randrange(80)
        # Many aces or many eights, so that splits and questions are common.
        places = [*range(random.choice([0, 7]), 52, 13)] * 30 + list(range(52))
        shoe = ShuffledShoe(
            lambda size, at=places: random.choice(at) + random.randrange(0, size, 52)
        )
        left = full_shoe(rules.decks).without([random.choice(DECK)])
        played = Round(stakes, purse, shoe, rules, left=random.choice([None, left]))
        while not played.finished:
            legal = played.legal_moves()
            played.play(Move.SPLIT if Move.SPLIT in legal else random.choice(legal), shoe)
            assert played.staked <= purse
        boxes, happened = played.boxes, played.events
        insured = [it.returned for it in happened if isinstance(it, events.InsuranceSettled)]
        assert played.staked == sum(box.stake + box.insurance for box in boxes)
        assert played.returned == sum(box.returned for box in boxes) + sum(insured)
        assert len(insured) == sum(box.insurance > 0 for box in boxes)
        assert sum(isinstance(it, events.BoxSettled) for it in happened) == len(boxes)
        assert all(box.outcome and box.returned * 2 <= box.stake * 5 for box in boxes)
        assert all([box.spot for box in boxes].count(spot) <= rules.boxes for spot in range(3))
        assert RoundRow.of(played, 1, 0, None).replay(finished=True).events == happened
        most_boxes = max(most_boxes, len(boxes))
    assert most_boxes > 8
