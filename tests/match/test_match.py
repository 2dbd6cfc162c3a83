"""A match's rules, its rivals, its two winners and what is saved of it."""

from random import Random

import pytest

from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Refusal, RefusedError
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.journal import Journal
from blackjack_mania.match import saved
from blackjack_mania.match.judging import judged
from blackjack_mania.match.lineup import Lineup, seat_name_fault
from blackjack_mania.match.rivals import STYLES, Standings, after_rival, stake_for
from blackjack_mania.match.saved import Meeting
from blackjack_mania.odds import library
from blackjack_mania.play.players.names import NameFault
from blackjack_mania.play.players.roster import Player
from tests.match.playing import BOLD, CAREFUL, NOBODY, PERSON, begun, shares_of_wins, states

THREE = (PERSON,) * 3


def after(match, stakes, cards, moves=""):
    """`stakes` are whole chips, from the left."""
    shoe = StackedShoe(parse_cards(cards))
    for seat in match.staking_order:
        match = match.with_stake(int(stakes[seat] * 100), shoe)
    for move in parse_moves(moves):
        match = match.with_move(move, shoe)
    return match


def at_random(chance):
    def person(match, shoe):
        if match.dealt:
            return match.with_move(chance.choice(match.dealt.legal_moves()), shoe)
        return match.with_stake(
            chance.randrange(500, min(match.chips[match.turn], 6000) + 1, 50), shoe
        )

    return person


def test_each_seat_is_paid_from_its_own_boxes_even_at_the_table_with_one_spot():
    match = after(begun(*THREE), (10, 20, 5), "A 10 6 9  K 6 5 8  9 10", "hit double")
    assert (match.chips, match.number) == ((21_500, 18_000, 21_000), 2)


def test_insurance_belongs_to_the_seat_that_took_it():
    match = after(begun(*THREE), (10, 20, 30), "9 9 9 A  9 9 9 K", "no yes no")
    assert match.chips == (19_000, 20_000, 17_000)


def test_who_stakes_first_moves_on_each_round_and_passes_a_seat_that_is_out():
    match, orders = begun(*THREE, opener=2), []
    for _ in range(4):
        orders.append(match.staking_order)
        match = after(match, (5, 5, 5), "10 " * 8, "stand stand stand")
    assert orders == [[2, 0, 1], [0, 1, 2], [1, 2, 0], [2, 0, 1]]
    match, orders = match._replace(chips=(499, 500, 500), opener=1), []
    for _ in range(4):
        orders.append(match.staking_order)
        match = after(match, (0, 5, 5), "10 " * 6, "stand stand")
    assert orders == [[1, 2], [2, 1], [1, 2], [2, 1]]


@pytest.mark.parametrize(
    ("cents", "refusal"),
    [
        (450, Refusal.BELOW_MINIMUM),
        (500, None),
        (525, Refusal.OFF_STEP),
        (7000, None),
        (7050, Refusal.NO_FUNDS),
        (10_050, Refusal.OVER_MAXIMUM),
    ],
)
def test_a_stake_is_from_five_to_a_hundred_and_within_the_seats_chips(cents, refusal):
    assert begun(*THREE)._replace(chips=(7025, 20_000, 20_000)).stake_refusal(cents) is refusal


def test_a_seat_cannot_double_with_a_neighbours_chips():
    poor = begun(*THREE)._replace(chips=(1500, 20_000, 20_000))
    match = after(poor, (10, 10, 10), "6 6 6 9  5 5 5 9")
    with pytest.raises(RefusedError, match="no-funds"):
        match.with_move(Move.DOUBLE, StackedShoe(DECK))
    assert Move.DOUBLE in match.with_move(Move.STAND, StackedShoe(())).dealt.legal_moves()


@pytest.mark.parametrize(
    ("sitters", "chips", "finished"),
    [
        (THREE, (0, 500, 500), False),
        (THREE, (0, 499, 500), True),
        ((CAREFUL, PERSON, BOLD), (900, 0, 900), True),
        ((PERSON, PERSON, BOLD), (900, 0, 900), False),
    ],
)
def test_it_ends_early_with_one_seat_or_only_computers_left(sitters, chips, finished):
    assert begun(*sitters)._replace(chips=chips).finished is finished


@pytest.mark.parametrize("table", ["mania", "bratislava", "vegas"])
def test_random_matches_keep_the_chips_and_resume_at_every_step(tmp_path, table):
    library.solve(TABLES[table])
    chance, journal = Random(table), Journal.open(tmp_path)
    start = begun(BOLD, PERSON, PERSON, rules=TABLES[table], rounds=10, opener=1)
    for match in states(start, ShuffledShoe(chance.randrange), at_random(chance)):
        saved.save(journal, Meeting(match, ("a", "b", "c"), 1), 2)
        again = saved.unfinished(journal).match
        assert (again.chips, again.stakes, again.turn) == (match.chips, match.stakes, match.turn)
        assert [it.cards for it in again.played] == [it.cards for it in match.played]
        assert (again.dealt and again.dealt.cards) == (match.dealt and match.dealt.cards)
        assert min(match.chips) >= 0
    assert sum(match.chips) == 60_000 + sum(it.returned - it.staked for it in match.played)
    assert any(not it.left.is_full for it in match.played) is (table != "mania")
    assert (journal.purse, journal.last_round_id) == (100_000, 0)
    journal.close()


@pytest.mark.parametrize(
    "spoil",
    [
        ('"stand"', '"split"'),
        ("[500, 500, 500]", "[500, 5, 500]"),
        ('"person"', '"nobody"'),
        ('"rounds": 20', '"rounds": 7'),
        ("10s", "?"),
    ],
)
def test_a_saved_match_that_cannot_be_played_is_set_aside(tmp_path, spoil):
    journal, told = Journal.open(tmp_path), []
    journal.on_set_aside = told.append
    match = after(begun(*THREE), (5, 5, 5), "10s 10 10 7 9 9 9 9", "stand")
    saved.save(journal, Meeting(match, ("a", "b", "c"), 1), 2)
    journal.save_value("match", journal.value("match").replace(*spoil))
    assert (saved.unfinished(journal), told) == (None, ["match"])
    journal.close()


@pytest.mark.parametrize("up", ["2", "6", "9", "K", "A"])
def test_a_rivals_choices_depend_on_neither_the_hidden_card_nor_those_to_come(up):
    def choices(hand, hidden, next_card):
        one, other = hand.split()
        shoe = StackedShoe(parse_cards(f"{one} 9 {up} {other} 9 {hidden} " + f"{next_card} " * 6))
        match = begun(BOLD, PERSON, NOBODY, rounds=1)
        match = after_rival(match, shoe).with_stake(500, shoe)
        first = match.latest.stakes[0]
        while match.dealt and match.dealt.moves in ([], [Move.NO], [Move.NO] * 2):
            is_rivals = match.turn == 0
            match = after_rival(match, shoe) if is_rivals else match.with_move(Move.NO, shoe)
        return first, match.latest.moves

    for hand in ("10 6", "10 2", "6 5", "8 8", "A 7"):
        # A dealer's blackjack ends the round before a move, which anyone can see.
        seen = {str(choices(hand, hidden, card)) for hidden in "259" for card in ["3", "5", "K"]}
        assert len(seen) == 1, (hand, seen)
        if up == "A":
            assert choices(hand, "K", "3")[1] == [Move.NO] * 2


def test_the_bold_rival_stakes_more_and_both_watch_the_standings_near_the_end():
    def stakes(chips, others, rounds_left):
        return [
            stake_for(STYLES[it], Standings(chips, others, rounds_left)) for it in (CAREFUL, BOLD)
        ]

    assert stakes(20_000, ((40_000, 0),), 15) == stakes(20_000, ((9000, 0),), 15) == [1000, 2500]
    assert stakes(20_000, ((9000, 1000),), 1) == [500, 500]
    assert stakes(20_000, ((23_000, 2000), (9000, 0)), 1) == [5500, 6500]
    assert stakes(725, ((40_000, 0),), 1) == [700, 700]


@pytest.mark.parametrize("rival", [CAREFUL, BOLD])
def test_each_rival_usually_beats_the_least_stake(rival):
    _, ahead = shares_of_wins((rival, PERSON, NOBODY), 60, seed=2)
    assert ahead[0] > 0.55


@pytest.mark.parametrize("seed", range(10))
def test_the_same_cards_bring_the_same_chips_at_any_seat(monkeypatch, seed):
    deal_to, endings = Round._deal_to, set()
    for shift in range(3):
        dealers, *own = (StackedShoe(Random(4 * seed + n).choices(DECK, k=400)) for n in range(4))

        def deal_own_cards(played, hand, shoe, own=own, shift=shift):
            deal_to(played, hand, shoe if hand == DEALER else own[played.boxes[hand].spot - shift])

        monkeypatch.setattr(Round, "_deal_to", deal_own_cards)
        sitters = [(BOLD, CAREFUL, BOLD)[seat - shift] for seat in range(3)]
        *_, end = states(begun(*sitters, opener=shift), dealers)
        endings.add(end.chips[shift:] + end.chips[:shift])
    assert len(endings) == 1


def test_the_two_winners_can_differ_and_ties_are_shared():
    # The left seat hits 19 and is lucky. The others stand on 20, and the dealer has 20.
    match = after(
        begun(*THREE, rounds=1), (10, 10, 10), "10 10 10 K  9 K K K  2", "hit stand stand stand"
    )
    found = judged(match)
    assert (found.richest, found.wisest) == ([0], [1, 2])
    assert (found.costliest(0).move, found.costliest(1)) == (Move.HIT, None)
    assert 700 < found.cost(0) < 900  # Hitting 19 against a ten gives up about 0.8 of the stake.


@pytest.mark.parametrize(
    ("sitters", "wisest"), [((BOLD, PERSON, PERSON), [1]), ((BOLD, PERSON, CAREFUL), [0])]
)
def test_friends_are_compared_without_the_computer(sitters, wisest):
    cards = "10 10 10 6  K 3 K K  K K K"
    match = after(begun(*sitters, rounds=1), (5, 5, 5), cards, "stand hit hit")
    assert judged(match).wisest == wisest


def test_every_seat_has_a_name_of_its_own():
    assert Lineup().names(Player(), "sk") == ("Robot Oto", "Hráč 1", "Robot Rex")
    friends = Lineup(THREE).naming(2, "Player 1")
    assert friends.names(Player(), "en") == ("Player 3", "Player 2", "Player 1")
    twins = Lineup((BOLD, PERSON, BOLD)).names(Player(2, "Alexandra Nováková"), "en")
    assert twins == ("Robot Rex", "Alexandra No", "Robot Max")
    faults = [
        seat_name_fault(name, ["Eva"]) for name in ("eva ", "robot max", "x" * 13, " ", "Ján")
    ]
    assert faults == [*[NameFault.TAKEN] * 2, NameFault.TOO_LONG, NameFault.EMPTY, None]


def test_a_match_needs_two_seats():
    alone = Lineup().seating(0, NOBODY).seating(2, NOBODY).seating(1, BOLD)
    assert alone.sitters == (NOBODY, PERSON, BOLD)
