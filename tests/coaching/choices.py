"""Every kind of open choice at a table, and every wrong move in each."""

from functools import cache
from itertools import combinations_with_replacement

from blackjack_mania.coaching.coach import judge
from blackjack_mania.odds import library
from blackjack_mania.odds.hands import POINTS, best_total, is_soft
from tests.rounds import stated

_STAKE = 1000


def _round(up, first, later, moves, rules, stakes=10):
    hidden = [3] * rules.hole_card
    cards = " ".join(str(it) if it > 1 else "A" for it in [first[0], up, first[1], *hidden, *later])
    return stated(cards, f"{'no' * (up == 1)} {moves}", _STAKE, _STAKE * stakes, rules=rules)


@cache
def choices(rules, every_hand=False):
    """Two cards; the same with no money left; three cards; a box after a split; both questions.

    Unless `every_hand` is asked for, one hand stands for each total.
    """
    library.solve(rules)

    def hands(size):
        found = {}
        for hand in combinations_with_replacement(POINTS, size):
            if sum(hand) <= 21 and hand[:2] != (1, 10):
                pair = size == 2 and hand[0] == hand[1]
                found[hand if every_hand else (best_total(hand), is_soft(hand), pair)] = hand
        return found.values()

    hidden = " 5" * rules.hole_card
    found = [stated(f"10 A 9{hidden}", rules=rules), stated(f"A A K{hidden}", rules=rules)]
    for up in POINTS:
        for hand in hands(2):
            found.append(_round(up, hand, [], "", rules))
            if every_hand or hand[0] == hand[1]:
                found.append(_round(up, hand, [], "", rules, stakes=1))
        found += [_round(up, hand, hand[2:], "hit", rules) for hand in hands(3)]
        found += [_round(up, (8, 8), [card, 4], "split", rules) for card in (1, 3, 7, 8)]
        if rules.resplit_aces and rules.boxes > 2:
            found.append(_round(up, (1, 1), [1, 4], "split", rules))
    return found


def wrong_moves(rules, every_hand=False):
    for played in choices(rules, every_hand):
        yield from ((played, move) for move in played.legal_moves() if judge(played, move))
