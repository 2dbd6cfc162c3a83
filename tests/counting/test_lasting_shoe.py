"""The rulings S1 to S6, with no scene."""

import random
import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_mania.coaching.exact_cards import exact_values, hand_question
from blackjack_mania.coaching.statistics.tally import Tally
from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.count import Count, running_count
from blackjack_mania.engine.events import Shuffled
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.shoe import LastingShoe, ShuffledShoe, cut_card_at, full_shoe
from blackjack_mania.engine.tables import TABLES, rules_from
from blackjack_mania.journal.check import check
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds import library
from blackjack_mania.play.players import moving
from blackjack_mania.play.players.own_tables import OUR_TABLES, LobbyTable
from blackjack_mania.play.players.roster import Player
from blackjack_mania.play.sitting import Sitting
from blackjack_mania.playback.choreography import steps
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.system.clock import Clock
from tests.counting.counters import answered
from tests.play.belongings import no_progress
from tests.rounds import stated
from tests.session.test_tables import lobby

ONE_DECK = rules_from("strip", {"decks": 1, "penetration": 50})
VEGAS = TABLES["vegas"]


def greedy(played, source):
    """A move that uses many cards."""
    legal = played.legal_moves()
    return Move.SPLIT if Move.SPLIT in legal else source.choice([*legal, legal[0], legal[0]])


def seat_in(journal, rules, source=random):
    return Sitting(journal, ShuffledShoe(source.randrange), Clock(), None, rules).seat


def play_round(seat):
    seat.place(50)
    seat.deal()
    seat.abandon()
    return seat.round


@pytest.mark.parametrize(
    ("decks", "share", "dealt"),
    [(6, 75, 234), (6, 65, 202), (8, 85, 353), (2, 85, 78), (1, 65, 26)],
)
def test_s1_s2_a_round_begins_with_a_shuffle_once_that_share_is_gone(decks, share, dealt):
    rules, cards = rules_from("vegas", {"decks": decks, "penetration": share}), list(DECK * decks)
    assert cut_card_at(rules) == dealt
    left = full_shoe(decks).without(cards[: dealt - 5])
    short, exact = (
        LastingShoe.after(rules, left, cards[dealt - 5 : end]) for end in (dealt - 1, dealt)
    )
    assert (short.to_deal.size, exact.to_deal.size) == (len(cards) - dealt + 1, len(cards))
    assert exact.left.size == len(cards) - dealt  # It stays as it is until the next deal.


@settings(max_examples=6)
@given(seed=st.integers(), decks=st.sampled_from([1, 2]), hole_card=st.booleans())
def test_s3_s5_no_card_comes_too_often_across_kills_and_restores(
    tmp_path_factory, seed, decks, hole_card
):
    source, folder = random.Random(seed), tmp_path_factory.mktemp("shoe") / "0"
    rules = ONE_DECK._replace(decks=decks, hole_card=hole_card, penetration=85)
    journal = Journal.open(folder)
    seat = seat_in(journal, rules, source)
    for step in range(1, 90):
        if seat.in_round:
            seat.play(greedy(seat.round, source))
        else:
            for spot in source.sample(range(3), source.randint(1, 3)):
                seat.place(50, spot)
            seat.deal()
        if step % 11 == 0:  # A kill leaves the files as they are while the journal is open.
            copy = folder.with_name(f"{step}")
            if step % 33:
                shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("*lock*"))
            else:
                moving.back_up(folder, Player(), file := copy.with_suffix(".bjmania"), no_progress)
                player, _ = moving.restore(copy.with_suffix(".new"), file, "Eva", no_progress)
                shutil.copytree(player.folder_in(copy.with_suffix(".new")), copy)
            journal.close()
            journal, folder = Journal.open(copy), copy
            seat = seat_in(journal, rules, source)
    gone, shuffles = [], 0
    for row in journal.rounds_after(0, journal.last_round_id):
        played = row.record.replay()
        is_due = len(gone) >= cut_card_at(rules) or row.id == 1
        assert (type(played.events[0]) is Shuffled) == is_due
        gone, shuffles = [] if is_due else gone, shuffles + is_due
        assert played.left == full_shoe(decks).without(gone)
        gone += played.cards[: played.left.size]
        assert max(Counter(gone).values()) <= decks
    journal.close()
    assert shuffles > 1 and check(folder).ok


@settings(max_examples=60)
@given(seed=st.integers(), in_shoe=st.integers(1, 30), hole_card=st.booleans())
def test_s4_s6_a_dry_shoe_goes_on_with_the_discards_and_the_count_follows_the_screen(
    seed, in_shoe, hole_card
):
    source, rules = random.Random(seed), ONE_DECK._replace(hole_card=hole_card)
    discards = source.sample(DECK, len(DECK) - in_shoe)
    left, shoe = full_shoe(1).without(discards), ShuffledShoe(source.randrange)
    played = Round((50, 50, 50), 10_000, shoe, rules, left=left)
    while not played.finished:
        played.play(greedy(played, source), shoe)
    assert len(set(played.cards)) == len(played.cards)
    assert set(played.cards[:in_shoe]).isdisjoint(discards)
    assert set(played.cards[in_shoe:]) <= set(discards)
    for step in steps(Snapshot(rules=rules, shoe=left), played.events):
        cards = step.snapshot.cards
        seen = [it.card for it in cards if it.card] + (discards if len(cards) <= in_shoe else [])
        assert Count.of(step.snapshot.unseen) == (running_count(seen), len(DECK) - len(seen))
    assert step.snapshot.unseen == played.unseen
    if len(played.cards) >= in_shoe:
        assert LastingShoe.after(rules, left, played.cards).to_deal.is_full


def test_a_round_that_ran_dry_is_advised_and_counted_in_the_statistics():
    library.solve(VEGAS)
    cards = parse_cards("2 6 3 10 2 4 5 9")
    full = [*DECK * 6]
    for card in cards[:5]:
        full.remove(card)
    left = full_shoe(6).without(full)
    record = Record((100,), 1000, tuple(cards), (Move.HIT,) * 3 + (Move.STAND,), VEGAS, left=left)
    for played, _ in zip(record.states(), record.moves, strict=False):
        assert all(-2 < value < 2 for value in answered(exact_values, played).values())
    record = record._replace(ramp_stake=100)
    answered((tally := Tally()).add, record)
    assert sum(rank.expected for rank in tally.report().ranks) == pytest.approx(len(cards))


def test_s6_no_question_knows_the_hidden_card_and_each_knows_the_other_spots():
    one, other = (stated(f"10 5 7 6 4 {card}", stake=(100, 100), rules=VEGAS) for card in "2K")
    assert (hand_question(one), one.unseen) == (hand_question(other), other.unseen)
    assert hand_question(one).details[0].left == (24, 24, 24, 23, 23, 24, 24, 24, 24, 96)


def test_s5_another_table_has_a_new_shoe_and_so_has_this_one_afterwards(tmp_path):
    twin = LobbyTable(VEGAS, number=1)
    with lobby(tmp_path, "10 9 8 7 K " * 12) as (session, tables):
        seat = session.sitting.seat
        assert seat.shoe is None
        tables.save(twin)
        for elsewhere in OUR_TABLES["mania"], OUR_TABLES["bratislava"], twin:
            tables.sit_at(OUR_TABLES["vegas"])
            assert seat.shoe.left.is_full
            used = len(play_round(seat).cards)
            tables.sit_at(OUR_TABLES["vegas"])
            assert play_round(seat).left.size == 312 - used
            tables.sit_at(elsewhere)
            assert not seat.has_begun_shoe


def test_s5_each_visit_has_a_new_shoe(tmp_path):
    journal = Journal.open(tmp_path)
    for begin in (lambda: journal.begin_visit(1000, 0),) * 2 + (lambda: journal.end_visit(0),):
        play_round(seat_in(journal, VEGAS))
        assert seat_in(journal, VEGAS).has_begun_shoe
        begin()
        assert not seat_in(journal, VEGAS).has_begun_shoe
    journal.close()
