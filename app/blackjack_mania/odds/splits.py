"""What a split is worth, and how its results are spread.

Every box is played as is best with one card of the pair gone. With its play fixed like that, the
cards that other boxes draw change no box's average. Only the second cards matter, because they
decide how many boxes there are.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from math import comb
from typing import NamedTuple

from blackjack_mania.engine.rules import DEALER_STANDS_ON
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.odds.hands import (
    ACE,
    POINTS,
    Situation,
    best_total,
    blackjack_to_come,
    next_cards,
    shoe_without,
)
from blackjack_mania.odds.solved import Odds

Results = dict[float, float]  # The chance of each net result, in initial stakes.
_BUST, _BLACKJACK = 0, 22  # As the dealer's totals: below every box's, and above.


class _Start(NamedTuple):
    """A split box with its second card."""

    second: int
    chance: float
    plain: float  # Its value by hitting or standing.
    doubled: float


def _starts(up: int, card: int, gone: int, odds: Odds) -> list[_Start]:
    """`gone` counts the copies of `card` that other boxes took."""
    rules, shoe, left = odds
    unseen = shoe_without([up, card, *[card] * gone], rules.decks, left)
    starts = []
    for second, chance in zip(POINTS, next_cards(up, unseen, rules), strict=True):
        if chance > 0:
            unseen[second] -= 1
            safe = 1 - blackjack_to_come(up, unseen, rules)
            unseen[second] += 1
            win, push, doubled_win, doubled_push = shoe.two_cards(up, card, second, gone)
            plain, doubled = (
                safe * (2 * win + push) - 1,
                safe * (2 * doubled_win + doubled_push) - 1,
            )
            starts.append(_Start(second, chance, plain, 2 * doubled))
    return starts


@cache
def _weights(resplits: int) -> Counter[tuple[int, bool]]:
    """How a split's value adds up when a box splits again whenever it can, this often at most.

    Each key is a number k and whether a box's own second card pairs it. Its term is the chance
    that k other second cards all match the pair, times that box's worth with them gone. "Does not
    match" is written as "any card less one that matches", which gives the changing signs.
    """
    weights = Counter[tuple[int, bool]]()

    def deal(waiting: int, matched: int, unmatched: int) -> None:
        if waiting and matched < resplits:
            deal(waiting + 1, matched + 1, unmatched)
            deal(waiting - 1, matched, unmatched + 1)
            return
        for more in range(unmatched):
            weights[matched + more, False] += unmatched * (-1) ** more * comb(unmatched - 1, more)
        for more in range(unmatched + 1 if waiting else 0):  # These boxes keep any second card.
            for pairs in (False, True):
                weights[matched + more, pairs] += waiting * (-1) ** more * comb(unmatched, more)

    deal(2, 0, 0)
    return weights


class Split:
    """Splitting the pair in `situation`, with `spare` further stakes left after paying for it."""

    def __init__(self, situation: Situation, spare: int, odds: Odds) -> None:
        self._situation, self._spare, self._odds, rules = situation, spare, odds, odds.rules
        self._up, self._card = up, card = situation.up, situation.hand[0]
        may_again = card != ACE or rules.resplit_aces
        self.most_resplits = min(spare, rules.boxes - situation.boxes - 1) if may_again else 0
        self._doubles = {
            start.second
            for start in _starts(up, card, 1, odds)
            if rules.double_after_split
            and card != ACE
            and best_total((card, start.second)) in rules.double_totals
            and start.doubled > start.plain
        }
        gone = 2 if situation.other else 1
        self._starts = starts = _starts(up, card, gone, odds)
        self._terms = defaultdict[tuple[int, bool], float](float)
        all_match = 1.0
        for matched in range(2 * self.most_resplits + 1):
            if matched:
                all_match *= sum([start.chance for start in starts if start.second == card])
                if not all_match:
                    break
                starts = _starts(up, card, gone + matched, odds)
            for second, chance, plain, doubled in starts:
                value = doubled if second in self._doubles else plain
                self._terms[matched, second == card] += all_match * chance * value

    def value(self, resplits: int) -> float:
        """Exact if every stake can be paid. The loss from a short purse is estimated."""
        value = sum([weight * self._terms[term] for term, weight in _weights(resplits).items()])
        enough = 2 + 2 * resplits
        if self._spare < enough:
            short, ample = (self._results(resplits, n, _average) for n in (self._spare, enough))
            value += mean(short) - mean(ample)
        return value

    def best_resplits(self) -> int:
        """How often to split again. For a pair that should not have been split, it is never."""
        return max(range(self.most_resplits + 1), key=self.value)

    def results(self) -> Results:
        """An estimate, which takes the boxes' and the dealer's final totals to be independent."""
        rules, shoe, _ = self._odds
        unseen, resplits = self._situation.unseen(rules), self.best_resplits()
        blackjack = blackjack_to_come(self._up, unseen, rules)
        totals = final_totals(self._up, unseen, rules)
        totals[_BUST] = 1 - sum(totals.values())
        totals = {total: chance * (1 - blackjack) for total, chance in totals.items()}
        totals[_BLACKJACK] = blackjack

        @cache
        def endings(starts: tuple[_Start, ...], doubled: bool) -> list[float]:
            rows = [shoe.endings(self._up, self._card, start.second, doubled) for start in starts]
            return [
                sum([start.chance * p for start, p in zip(starts, column, strict=True)])
                / sum([start.chance for start in starts])
                for column in zip(*rows, strict=True)
            ]

        results: Results = defaultdict(float)
        for dealer, chance in totals.items():

            def one_box(starts: tuple[_Start, ...], doubled: bool, dealer: int = dealer) -> Results:
                own = list(enumerate(endings(starts, doubled), DEALER_STANDS_ON - 1))
                win = sum([p for total, p in own if total > dealer])
                push = sum([p for total, p in own if total == dealer])
                return {1 + doubled: win, 0: push, -1 - doubled: 1 - win - push}

            if chance:
                for net, p in self._results(resplits, self._spare, one_box).items():
                    results[net] += chance * p
        return results

    def _results(
        self, resplits: int, spare: int, one_box: Callable[[tuple[_Start, ...], bool], Results]
    ) -> Results:
        """The boxes' results added up as if independent. Spare stakes go to the earliest boxes."""
        alike = defaultdict[tuple[bool, bool], tuple[_Start, ...]](tuple)
        for start in self._starts:
            alike[start.second == self._card, start.second in self._doubles] += (start,)
        one_box = cache(one_box)

        @cache
        def together(waiting: int, resplits: int, spare: int) -> Results:
            if not waiting:
                return {0: 1.0}
            results: Results = defaultdict(float)
            for (pairs, doubles), starts in alike.items():
                chance, box = sum([start.chance for start in starts]), {0.0: 1.0}
                if pairs and resplits and spare:
                    later = (waiting + 1, resplits - 1, spare - 1)
                else:
                    doubled = doubles and spare > 0
                    box, later = one_box(starts, doubled), (waiting - 1, resplits, spare - doubled)
                # Spare stakes beyond all that can be used make no difference.
                rest = together(*later[:2], min(later[2], later[0] + 2 * later[1]))
                for net, p in box.items():
                    for others, q in rest.items():
                        results[net + others] += chance * p * q
            return results

        return together(2, resplits, spare)


def _average(starts: tuple[_Start, ...], doubled: bool) -> Results:
    value = sum([start.chance * (start.doubled if doubled else start.plain) for start in starts])
    return {value / sum([start.chance for start in starts]): 1.0}


def mean(results: Results) -> float:
    return sum([net * chance for net, chance in results.items()])
