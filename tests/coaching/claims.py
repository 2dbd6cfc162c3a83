"""What each of the coach's sentences claims, as a check against the solver.

"Weak" means that the dealer busts over a third of the time, and "strong" under 28%. "Usually",
"most" and "probably" mean more than half.
"""

from functools import cache

from blackjack_mania.coaching.causes import Cause
from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.decision import affordable_chances, situation_of
from blackjack_mania.coaching.departures import Departure, chart_move
from blackjack_mania.coaching.pictures import BUST, Subject, Tone
from blackjack_mania.engine.rules import Move
from blackjack_mania.odds import library
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.odds.hands import (
    POINTS,
    Situation,
    best_total,
    blackjack_to_come,
    bust_chance,
    dealer_blackjack_chance,
    is_soft,
    next_cards,
    shoe_without,
)
from blackjack_mania.odds.values import AMPLE, move_values

HIT, STAND, DOUBLE, SPLIT, SURRENDER, YES, NO = Move


@cache
def dealer_ends(up, rules):
    unseen = shoe_without([up], rules.decks)
    blackjack = blackjack_to_come(up, unseen, rules)
    ends = {end: it * (1 - blackjack) for end, it in final_totals(up, unseen, rules).items()}
    ends[21] += blackjack
    return ends | {BUST: 1 - sum(ends.values())}


class Facts:
    """Each is worked out only if a claim asks for it."""

    def __init__(self, played, it):
        self.played, self.it, self.rules = played, it, played.rules
        self.situation = situation_of(played)
        self.up, self.hand = self.situation.up, self.situation.hand
        self.total, self.soft = best_total(self.hand), is_soft(self.hand)
        self.moves = it.worse.move, it.better.move
        self.ends = dealer_ends(self.up, self.rules)
        self.weak, self.strong = self.ends[BUST] > 1 / 3, self.ends[BUST] < 0.28
        self.bust = bust_chance(self.situation, self.rules)
        self.ahead = it.better.value > 0
        self.gives_busts = it.in_ten == round(10 * self.ends[BUST])
        self.ten = dealer_blackjack_chance(self.up, self.situation.unseen(self.rules))
        self.pair = self.hand[0] if self.situation.is_pair else None

    def chances(self, move):
        return affordable_chances(self.played)[move]

    def next_card(self, test):
        chances = next_cards(self.up, self.situation.unseen(self.rules), self.rules)
        made = (best_total((*self.hand, card)) for card in POINTS)
        return sum(chance for chance, total in zip(chances, made, strict=True) if test(total))

    def likeliest_end(self):
        return max(range(17, 22), key=self.ends.get)

    def less_weak_than(self, *cards):
        return all(self.ends[BUST] < dealer_ends(card, self.rules)[BUST] for card in cards)

    def lone(self, card):
        """What one box is worth that starts from this card."""
        odds = library.odds_at(self.rules)
        chances = next_cards(self.up, self.situation.unseen(self.rules), self.rules)
        boxes = (Situation(self.up, (card,), card, 9).drawing(it) for it in POINTS)
        values = (max(move_values(box, AMPLE, odds).values()) for box in boxes)
        return sum(chance * value for chance, value in zip(chances, values, strict=True))

    def chart_with(self, rules):
        library.solve(rules)
        advice = advise(self.played)
        return chart_move(advice.cell, advice.values, rules)

    def turns_on(self, **usual):
        """Taking the rule away changes the move, or it alone changes the usual shoe's move."""
        move, plain = self.it.by_chart, self.rules._replace(decks=6, hits_soft_17=False)
        alone = plain._replace(**{key: getattr(self.rules, key) for key in usual})
        without = self.chart_with(self.rules._replace(**usual))
        is_enough = self.chart_with(alone) is move is not self.chart_with(alone._replace(**usual))
        return without is not move or is_enough


def _spoils(f):
    """Without a hole card, a good total is still behind a blackjack that may yet come."""
    is_good = f.it.better.value > -blackjack_to_come(f.up, f.situation.unseen(f.rules), f.rules)
    return f.soft and is_good and f.next_card(lambda total: total <= f.total) > 0.5


def _hopeless(f, made):
    win = f.chances(made).win
    return f.moves == (made, SURRENDER) and f.strong and f.it.in_ten == round(10 * win) <= 3


_CAUSES = {
    Cause.INSURANCE: lambda f: f.moves == (YES, NO) and f.ten < 1 / 3 and round(f.ten * 13) == 4,
    Cause.EVEN_MONEY: lambda f: f.moves == (YES, NO) and f.rules.offers_even_money and f.ten < 0.5,
    Cause.FREE_CARD: lambda f: f.moves == (STAND, HIT) and f.bust == 0 and f.total < 17,
    Cause.TWELVE: lambda f: (
        f.moves == (STAND, HIT) and (f.total, f.soft) == (12, False) and f.less_weak_than(4, 5, 6)
    ),
    Cause.NOTHING_TO_LOSE: lambda f: (
        f.moves == (STAND, HIT)
        and f.strong
        and f.bust > 0
        and f.chances(STAND).lose > max(0.5, f.chances(HIT).lose)
    ),
    Cause.SOFT_AND_LOW: lambda f: f.moves == (STAND, HIT) and f.soft and f.total < 17,
    Cause.SOFT_SEVENTEEN: lambda f: f.moves == (STAND, HIT) and f.soft and f.total == 17,
    Cause.SOFT_EIGHTEEN: lambda f: (
        f.moves == (STAND, HIT) and f.soft and f.total == 18 and f.strong and f.it.worse.value < 0
    ),
    Cause.DEALERS_RISK: lambda f: (
        f.moves == (HIT, STAND) and f.weak and f.bust and f.gives_busts and f.up + 10 < 17
    ),
    Cause.ENOUGH: lambda f: f.moves == (HIT, STAND) and f.bust > 0.5,
    Cause.POOR_BUT_ENOUGH: lambda f: f.moves == (HIT, STAND) and f.bust > 0.5 and not f.ahead,
    Cause.SOFT_ENOUGH: lambda f: f.moves == (HIT, STAND) and _spoils(f),
    Cause.TWENTY_ONE: lambda f: f.moves == (HIT, STAND) and f.total == 21,
    Cause.HIT_FOR_DOUBLE: lambda f: f.moves == (HIT, DOUBLE) and f.total <= 11 and f.ahead,
    Cause.STOOD_FOR_DOUBLE: lambda f: f.moves == (STAND, DOUBLE) and f.total <= 11 and f.ahead,
    Cause.HIT_FOR_SOFT_DOUBLE: lambda f: (
        f.moves == (HIT, DOUBLE) and f.soft and f.weak and f.total <= 17
    ),
    Cause.STOOD_FOR_SOFT_DOUBLE: lambda f: (
        f.moves == (STAND, DOUBLE) and f.soft and f.weak and f.total <= 17
    ),
    Cause.UNDOUBLED_GOOD_SOFT: lambda f: (
        f.moves[1] is DOUBLE and f.soft and f.weak and f.total >= 18 and f.it.worse.value > 0
    ),
    Cause.DOUBLED_TOO_LOW: lambda f: (
        f.moves == (DOUBLE, HIT) and f.total <= 8 and f.next_card(lambda it: it >= 17) < 0.5
    ),
    Cause.DOUBLED_NINE_AGAINST_TWO: lambda f: (
        f.moves == (DOUBLE, HIT)
        and (f.total, f.up) == (9, 2)
        and f.less_weak_than(3, 4, 5, 6)
        and 0 < f.it.better.value < 0.1
    ),
    Cause.DOUBLED_AGAINST_STRONG: lambda f: f.moves == (DOUBLE, HIT) and f.strong,
    Cause.DOUBLED_TWELVE: lambda f: f.moves == (DOUBLE, HIT) and f.total == 12 and not f.ahead,
    Cause.DOUBLED_DEALERS_RISK: lambda f: f.moves == (DOUBLE, STAND) and f.weak and f.bust > 0,
    Cause.DOUBLED_BEHIND: lambda f: f.moves[0] is DOUBLE and f.strong and f.it.better.lose > 0.5,
    Cause.DOUBLED_ENOUGH: lambda f: f.moves == (DOUBLE, STAND) and f.bust > 0.5,
    Cause.DOUBLED_SOFT_TOO_SOON: lambda f: (
        f.moves == (DOUBLE, HIT) and f.soft and f.weak and f.next_card(lambda it: it >= 18) < 0.4
    ),
    Cause.DOUBLED_SOFT_AGAINST_STRONG: lambda f: f.moves == (DOUBLE, HIT) and f.soft and f.strong,
    Cause.DOUBLED_GOOD_SOFT: lambda f: f.moves == (DOUBLE, STAND) and _spoils(f),
    Cause.KEPT_ACES: lambda f: f.moves[1] is SPLIT and f.pair == 1,
    Cause.KEPT_EIGHTS: lambda f: f.moves[1] is SPLIT and f.pair == 8 and f.bust > 0.5,
    Cause.KEPT_EIGHTS_AGAINST_STRONG: lambda f: f.moves[1] is SPLIT and f.pair == 8 and not f.ahead,
    Cause.KEPT_NINES: lambda f: f.moves[1] is SPLIT and f.pair == 9 and f.weak and f.lone(9) > 0,
    Cause.KEPT_PAIR_AGAINST_WEAK: lambda f: f.moves[1] is SPLIT and f.weak and f.ahead,
    Cause.KEPT_POOR_PAIR: lambda f: f.moves[1] is SPLIT and f.weak and f.it.worse.lose > 0.5,
    Cause.KEPT_PAIR_AGAINST_STRONG: lambda f: f.moves[1] is SPLIT and f.it.worse.lose > 0.5,
    Cause.DREW_TO_NINES: lambda f: f.moves[1] is SPLIT and f.pair == 9 and f.bust > 0.5,
    Cause.SPLIT_TENS: lambda f: f.moves == (SPLIT, STAND) and f.pair == 10,
    Cause.SPLIT_FIVES: lambda f: f.moves[0] is SPLIT and f.pair == 5,
    Cause.SPLIT_FOURS: lambda f: f.moves[0] is SPLIT and f.pair == 4,
    Cause.SPLIT_NINES_AGAINST_SEVEN: lambda f: (
        f.moves == (SPLIT, STAND) and (f.pair, f.up, f.likeliest_end()) == (9, 7, 17) and f.ahead
    ),
    Cause.SPLIT_AGAINST_STRONG: lambda f: f.moves[0] is SPLIT and f.strong and f.lone(f.pair) < 0,
    Cause.SECOND_STAKE: lambda f: (
        f.moves[0] in (DOUBLE, SPLIT)
        and not f.rules.hole_card
        and f.chart_with(f.rules._replace(hole_card=True)) in (DOUBLE, SPLIT, SURRENDER)
    ),
    Cause.HIT_HOPELESS: lambda f: _hopeless(f, HIT),
    Cause.STOOD_HOPELESS: lambda f: _hopeless(f, STAND),
    Cause.RAISED_HOPELESS: lambda f: (
        f.moves in ((DOUBLE, SURRENDER), (SPLIT, SURRENDER))
        and f.strong
        and min(it.lose for it in affordable_chances(f.played).values()) > 0.5
    ),
    Cause.GAVE_UP_AHEAD: lambda f: f.moves == (SURRENDER, STAND) and f.ahead,
    Cause.GAVE_UP_FREE_CARD: lambda f: f.moves[0] is SURRENDER and f.bust == 0,
    Cause.GAVE_UP_AGAINST_WEAK: lambda f: f.moves[0] is SURRENDER and f.weak and f.gives_busts,
    Cause.GAVE_UP_PAIR: lambda f: f.moves == (SURRENDER, SPLIT) and f.it.better.value > -0.5,
    Cause.GAVE_UP_TOO_SOON: lambda f: f.moves[0] is SURRENDER and -0.5 < f.it.better.value < 0,
    Cause.EXCEPTION: lambda f: f.it.departure is not None,
    Cause.EXACT_CARDS: lambda f: f.moves == (f.it.by_chart, f.it.by_cards),
}


def _draws_on_soft_17(f):
    standing = dealer_ends(f.up, f.rules._replace(hits_soft_17=False))
    if f.it.by_chart is SURRENDER:
        is_so = f.up == 1 and all(f.ends[end] > standing[end] for end in range(18, 22))
    else:
        is_so = f.it.by_chart in (DOUBLE, SPLIT) and f.ends[BUST] > standing[BUST]
    return is_so and f.turns_on(hits_soft_17=False)


def _one_of_the_weakest(f):
    return sorted(POINTS, key=lambda up: dealer_ends(up, f.rules)[BUST])[-2:].count(f.up)


def _few_decks(f):
    unseen = f.situation.unseen(f.rules)
    is_so = f.it.by_chart is not DOUBLE or unseen[-1] / sum(unseen) > 4 / 13
    return is_so and f.rules.decks <= 2 and f.turns_on(decks=6)


_DEPARTURES = {
    Departure.FEW_DECKS: _few_decks,
    Departure.DEALER_DRAWS_ON_SOFT_17: _draws_on_soft_17,
    Departure.NO_DOUBLE_AFTER_SPLIT: lambda f: f.turns_on(double_after_split=True),
    Departure.DOUBLE_AFTER_SPLIT: lambda f: (
        f.pair == 4 and f.turns_on(double_after_split=False) and _one_of_the_weakest(f)
    ),
    Departure.NO_HOLE_CARD: lambda f: f.it.by_chart is SURRENDER and f.turns_on(hole_card=True),
    Departure.AGAINST_SEVEN: lambda f: (f.up, f.it.by_chart, f.likeliest_end()) == (7, SPLIT, 17),
    Departure.NINES: lambda f: f.pair == 9 and f.it.by_chart is SPLIT and f.likeliest_end() >= 18,
    Departure.HIGH_SOFT: lambda f: f.soft and f.total >= 15 and f.weak and f.it.by_chart is DOUBLE,
    Departure.UNSPLIT_ACES: lambda f: f.pair == 1 and _one_of_the_weakest(f),
}


def _picture_agrees(f):
    subject, tiles = f.it.picture
    tones = [tile.tone for tile in tiles]
    if subject is Subject.MONEY:
        return not tiles
    if Move.DOUBLE in f.moves or Move.SPLIT in f.moves:
        return False  # The better move may win less often, so only money shows it.
    if subject is Subject.DEALER_BUSTS:
        return tones.count(Tone.GOOD) == f.it.in_ten and len(tiles) == 10
    if subject is Subject.DEALER_BEATS:
        return tones.count(Tone.BAD) > 5 or (f.total == 17 and Tone.GOOD not in tones)
    mostly_bad = tones.count(Tone.BAD) > tones.count(Tone.GOOD)
    return mostly_bad == (f.it.worse.move is HIT or f.it.cause is Cause.INSURANCE)


def false_claims(played, it):
    facts = Facts(played, it)
    holds = {
        "cause": _CAUSES[it.cause](facts),
        "departure": it.departure is None or _DEPARTURES[it.departure](facts),
        "order": it.better.value >= it.worse.value,
        "picture": _picture_agrees(facts),
        "rule of thumb": it.kind is None or (it.by_thumb is it.by_chart) == (it.departure is None),
    }
    return [name for name, is_true in holds.items() if not is_true]
