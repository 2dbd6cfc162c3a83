"""A whole round under best play, for a player who can afford every move and never insures."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator

from blackjack_mania.engine.rules import RULE_BOOK, Move, Outcome, Rules
from blackjack_mania.odds.hands import POINTS, Situation, chance_in_order, deals, shoe_without
from blackjack_mania.odds.splits import Results, mean
from blackjack_mania.odds.table_return import Figures, rule_book_results
from blackjack_mania.odds.values import (
    AMPLE,
    Chances,
    best_of,
    checked_blackjack_chance,
    deal_value,
    move_results,
    move_values,
    net_result,
)


def first_cards(rules: Rules) -> Iterator[tuple[Situation, float]]:
    """Every open card with every two cards of the player's, and the chance of that deal."""
    for up in POINTS:
        up_chance = chance_in_order([up], shoe_without([], rules.decks))
        for deal, chance in deals(up, rules):
            yield deal, up_chance * chance


def expected_result(rules: Rules) -> float:
    return sum(chance * deal_value(deal, AMPLE, rules) for deal, chance in first_cards(rules))


def summed_results(
    rules: Rules, split_results: Callable[[Situation, Rules], Results] | None = None
) -> Results:
    """Rounds with a split, about one in forty, are estimated unless `split_results` is given."""
    results: Results = defaultdict(float)
    for deal, chance in first_cards(rules):
        blackjack = checked_blackjack_chance(deal, rules)
        results[0 if deal.is_blackjack else -1] += chance * blackjack
        best = best_of(move_values(deal, AMPLE, rules))
        if best is Move.SPLIT and split_results:
            played = split_results(deal, rules)
        else:
            played = move_results(deal, best, AMPLE, rules)
        for net, likelihood in played.items():
            results[net] += chance * (1 - blackjack) * likelihood
    return {net: chance for net, chance in sorted(results.items()) if chance > 0}


def round_results(rules: Rules) -> Results:
    """The chance of each net result: exact at the rule book's table, and estimated elsewhere."""
    return rule_book_results() if rules == RULE_BOOK else summed_results(rules)


def work_out_figures(rules: Rules) -> Figures:
    results = round_results(rules)
    average = mean(results)
    variance = sum(chance * (net - average) ** 2 for net, chance in results.items())
    blackjack = sum(chance for deal, chance in first_cards(rules) if deal.is_blackjack)
    paid = results[net_result(Outcome.BLACKJACK, rules)]  # No other round has that result.
    win, push, lose = Chances.of(results)
    others = (win - paid, push - (blackjack - paid), lose)
    return Figures(expected_result(rules), math.sqrt(variance), blackjack, *others)
