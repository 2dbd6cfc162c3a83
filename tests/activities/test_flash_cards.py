from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.flash_cards import (
    Exercise,
    FlashCards,
    Mark,
    Narrowing,
    PracticeState,
)
from blackjack_mania.activities.remarks import Ruling
from blackjack_mania.coaching.ideas import Idea
from blackjack_mania.coaching.learn.misses import by_idea
from blackjack_mania.coaching.practice import seat_at
from blackjack_mania.session.notices import Notice
from tests.rounds import stated
from tests.unseen import begun


def exercise(kind, *rounds):
    """It gives the flash cards, and the list of the answers that count toward progress."""
    first, *later = (seat_at(stated(it) if isinstance(it, str) else it) for it in rounds)
    kept = []
    start = PracticeState(kind, len(rounds))
    return begun(
        FlashCards(start, first, iter(later), lambda _, move, _card: kept.append(move))
    ), kept


def test_a_wrong_answer_gets_a_second_try_and_only_the_first_counts():
    cards, kept = exercise(Exercise.REVIEW, "10 6 3 5", "10 9 9 5")
    cards.act(Action.HIT)
    assert (cards.pinned.notice, Action.HIT in cards.open_actions) == (Notice.TRY_AGAIN, False)
    cards.act(Action.STAND)
    assert (cards.pinned.verdict.ruling, cards.state.paused) == (Ruling.MENDED, True)
    cards.go_on()
    assert cards.pinned is None
    cards.act(Action.STAND)
    assert (cards.state.finished, cards.state.right, kept) == (True, 1, ["hit", "stand"])


def test_a_close_call_has_its_own_mark_and_is_still_not_scored_as_right():
    cards, _ = exercise(Exercise.DAILY_TEST, "10 K 6 5")
    cards.act(Action.STAND)
    assert (cards.state.marks, cards.state.right, cards.state.made) == ((Mark.CLOSE,), 0, 1)


def test_the_misses_are_grouped_by_idea_with_the_costliest_first():
    cards, _ = exercise(Exercise.DAILY_TEST, "10 6 3 5", "K 9 K 5", "10 5 4 5", "9 6 4 5")
    for action in (Action.HIT, Action.SPLIT, Action.HIT, Action.HIT):
        cards.act(action)
        cards.go_on()
    groups = [(it.idea, [hand.row for hand in it.hands]) for it in by_idea(cards.misses)]
    assert groups == [(Idea.TENS_AND_FIVES, [10]), (Idea.DEALERS_RISK, [14, 13])]


def test_trying_again_does_not_count_as_progress():
    cards, kept = exercise(Exercise.AGAIN, "10 6 3 5")
    cards.act(Action.STAND)
    assert (cards.state.right, kept) == (1, [])


def test_a_hand_says_why_it_has_fewer_moves():
    hands = stated("2 6 4 5 5", "hit"), stated("8 6 8 5", purse=1000), "8 6 8 5"
    cards, seen = exercise(Exercise.REVIEW, *hands)[0], []
    for action in (Action.HIT, Action.STAND, Action.SPLIT):
        seen.append(cards.state.closed)
        cards.act(action)
    assert seen == [Narrowing.THREE_CARDS, Narrowing.NO_FUNDS, None]
