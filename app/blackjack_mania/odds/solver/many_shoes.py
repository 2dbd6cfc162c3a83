"""Plays one spot at thousands of lasting shoes at once, and measures each card's luck.

A card's luck is what it adds to the hand's rough value, less what a card from that shoe adds on
average. That is zero on average however rough the values are. A result less its luck therefore
has the right mean, and scatters about twenty times less.
"""

import numpy as np

from blackjack_mania.engine.count import HALF_DECK, HI_LO
from blackjack_mania.engine.rules import Move, Outcome, Rules
from blackjack_mania.odds.hands import ACE, POINTS, TEN, blackjack_card, shoe_without
from blackjack_mania.odds.indices import TRUE_COUNTS
from blackjack_mania.odds.solver.hands import Chances, Counts, Flags
from blackjack_mania.odds.solver.rough import (
    AFTER,
    BEST,
    BUST,
    DEALER_BLACKJACK,
    RESULTS,
    rough_values,
)
from blackjack_mania.odds.values import INSURANCE_COSTS, INSURANCE_PAYS, net_result

MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_STAND, _HIT, _DOUBLE, _SPLIT, _SURRENDER = range(len(MOVES))
PAIRS = len(BEST)  # In a strategy, the pairs' rows follow those of the states.
_TAGS, _EACH = np.array(HI_LO[1:], float), np.ones(len(POINTS))
_UP_TO = np.triu(np.ones((len(POINTS), len(POINTS))))
# [open card, card]: 1 for the card that would make the dealer's blackjack.
_FATAL = np.eye(len(POINTS) + 1)[[blackjack_card(up) for up in POINTS], 1:]
_ACE, _TEN = ACE - 1, TEN - 1


class Shoes:
    """Arrays have a row for each shoe, and `at` names the rows that a step is about.

    `strategy` is [row, open card, true count, may double, may surrender], and holds places in
    `MOVES`. `insures` is [true count]. A pair that may not be split goes by its state.
    """

    def __init__(self, rules: Rules, strategy: Counts, insures: Flags, shoes: int) -> None:
        self._rules, self._strategy, self._insures = rules, strategy, insures
        self._rough, self._random = rough_values(rules), np.random.default_rng(21)
        self._doubles = np.array([total in rules.double_totals for total in BEST])
        self._surrenders = np.array([rules.allows_surrender_against(up) for up in POINTS])
        self._full = np.array(shoe_without([], rules.decks)[1:], float)
        self.unseen = np.tile(self._full, (shoes, 1))

    def true_counts(self, at: Counts) -> Counts:
        """As places in `TRUE_COUNTS`."""
        unseen = self.unseen.take(at, axis=0)
        halves = np.maximum((unseen @ _EACH + HALF_DECK // 2) // HALF_DECK, 1)
        true = np.clip(-2 * (unseen @ _TAGS) // halves, TRUE_COUNTS[0], TRUE_COUNTS[-1])
        return np.asarray(true - TRUE_COUNTS[0], np.int64)

    def play_round(self) -> tuple[Chances, Chances]:
        """Each shoe's result in stakes, and how much of that was luck."""
        count, rough, rules = len(self.unseen), self._rough, self._rules
        every = np.arange(count)
        self._luck, self._hidden = np.zeros(count), np.zeros_like(self.unseen)
        # What the round returns against each of the dealer's endings.
        self._pays = np.zeros((count, DEALER_BLACKJACK + 1))
        self._compared, self._waits = np.zeros(count, bool), np.zeros(count, bool)
        usual = self._full / self._full.sum()
        self._up = up = self._draw(every, rough.unchecked @ usual @ usual * np.ones((count, 1)))
        first = self._draw(every, (rough.unchecked @ usual)[up])
        second = self._draw(every, rough.unchecked[up, first])
        natural = BEST[AFTER[AFTER[0, first], second]] == 21
        insured = (up == _ACE) & self._insures[self.true_counts(every)]
        self._pays[insured] = -INSURANCE_COSTS
        self._pays[insured, DEALER_BLACKJACK] = INSURANCE_COSTS * INSURANCE_PAYS
        self._pays[natural, :DEALER_BLACKJACK] += net_result(Outcome.BLACKJACK, rules)
        self._waits |= natural | insured
        ended = np.zeros(count, bool)
        if rules.hole_card:
            ended = self._check(np.where(natural, 0, -1) - rough.dealt[up, first, second], insured)
            self._pays[ended & ~natural] -= 1
        self._play_boxes(np.flatnonzero(~ended & ~natural), first, second)
        ending = self._play_dealer(np.flatnonzero(~ended & (self._waits | rules.hole_card)))
        ending[ended] = DEALER_BLACKJACK
        return self._pays[every, ending], self._luck

    def _draw(self, at: Counts, worth: Chances, is_hidden: bool = False) -> Counts:
        """`worth` is [shoe, card]: the hand's rough value with that card."""
        unseen = self.unseen.take(at, axis=0)
        if (dry := unseen @ _EACH < 2).any():  # About once in a million rounds with one deck.
            unseen[dry] = self.unseen[at[dry]] = self._full
        if self._rules.hole_card:
            # The hidden card is drawn last, so the draws before it allow for what it is not.
            possible = unseen * self._hidden.take(at, axis=0)
            hidden = possible / np.maximum(possible @ _EACH, 1)[:, None]
            unseen = hidden if is_hidden else unseen - hidden
        sums = unseen @ _UP_TO
        below = sums[:, :-1] <= (self._random.random(len(at)) * sums[:, -1])[:, None]
        cards = np.asarray(below @ _EACH[:-1], np.int64)
        average = np.einsum("sc,sc->s", unseen, worth) / np.maximum(sums[:, -1], 1e-9)
        self._luck[at] += worth[np.arange(len(at)), cards] - average
        self.unseen[at, cards] -= 1
        return cards

    def _check(self, loss: Chances, insured: Flags) -> Flags:
        """Where the dealer has a blackjack. `loss` is roughly what that costs the hand."""
        fatal = _FATAL[self._up]
        chance = np.einsum("sc,sc->s", self.unseen, fatal) / (self.unseen @ _EACH)
        ended: Flags = self._random.random(len(chance)) < chance
        self._luck += (ended - chance) * (loss + insured * INSURANCE_COSTS * (INSURANCE_PAYS + 1))
        self.unseen[ended] -= fatal[ended]
        self._hidden = 1 - fatal
        return ended

    def _play_boxes(self, playing: Counts, first: Counts, second: Counts) -> None:
        rules, rough, ups = self._rules, self._rough, self._up
        boxes = np.ones(len(ups), np.int64)
        seconds = np.tile(second, (rules.boxes, 1))  # [box, shoe]. All begin with the first card.
        for box in range(rules.boxes):
            at = playing[boxes[playing] > box]
            while len(at):
                card, up, is_split = first[at], ups[at], boxes[at] > 1
                state, split_ace = (
                    AFTER[AFTER[0, card], seconds[box, at]],
                    is_split & (card == _ACE),
                )
                splits = (card == seconds[box, at]) & (boxes[at] < rules.boxes)
                splits &= ~split_ace | rules.resplit_aces
                doubles = self._doubles[state] & (~is_split | rules.double_after_split)
                row, surrenders = np.where(splits, PAIRS + card, state), self._surrenders[up]
                move = self._strategy[
                    row, up, self.true_counts(at), doubles * 1, (surrenders & ~is_split) * 1
                ]
                move[split_ace & (move != _SPLIT)] = _STAND
                self._finish_box(at, state, move)
                at = at[move == _SPLIT]
                for place in (box, boxes[at]):
                    seconds[place, at] = self._draw(at, rough.split[ups[at], first[at]])
                boxes[at] += 1

    def _finish_box(self, at: Counts, state: Counts, move: Counts) -> None:
        rough = self._rough
        self._pays[at[move == _SURRENDER]] += net_result(Outcome.SURRENDER, self._rules)
        doubled, before = at[move == _DOUBLE], state[move == _DOUBLE]
        cards = self._draw(doubled, 2 * rough.stand[self._up[doubled, None], AFTER[before]])
        self._stand(doubled, AFTER[before, cards], stakes=2)
        while len(at):
            self._stand(at[move == _STAND], state[move == _STAND])
            at, state = at[move == _HIT], state[move == _HIT]
            state = AFTER[state, self._draw(at, rough.play[self._up[at, None], AFTER[state]])]
            move = self._strategy[state, self._up[at], self.true_counts(at), 0, 0]

    def _stand(self, at: Counts, state: Counts, stakes: int = 1) -> None:
        self._pays[at] += stakes * RESULTS[state]
        alive = at[BEST[state] < BUST]
        self._compared[alive] = self._waits[alive] = True

    def _play_dealer(self, at: Counts) -> Counts:
        """Each shoe's ending. Where no box is compared, all but a blackjack pay the same."""
        rough, up, ending = self._rough, self._up[at], np.zeros(len(self._up), np.int64)
        worth = np.einsum("sce,se->sc", rough.first_endings[up], self._pays[at])
        cards = self._draw(at, worth, is_hidden=True)
        self._hidden[:] = 0
        ending[at] = rough.first_endings[up, cards].argmax(axis=1)
        state = AFTER[AFTER[0, up], cards]
        while (draws := rough.dealer_draws[state] & self._compared[at]).any():
            at, state = at[draws], state[draws]
            worth = np.take_along_axis(self._pays[at] @ rough.endings.T, AFTER[state], axis=1)
            state = AFTER[state, self._draw(at, worth)]
            ending[at] = rough.endings.argmax(axis=1)[state]
        return ending
