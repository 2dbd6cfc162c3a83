"""A whole round under best play, for a player who can afford every move and never insures."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.odds.hands import POINTS, Situation, chance_in_order, deals, shoe_without
from blackjack_mania.odds.solved import Odds
from blackjack_mania.odds.splits import Results
from blackjack_mania.odds.values import (
    AMPLE,
    best_of,
    checked_blackjack_chance,
    deal_value,
    move_results,
    move_values,
)

RULE_BOOK_RESULTS = Path(__file__).with_name("rule_book_results.json")


def first_cards(odds: Odds) -> Iterator[tuple[Situation, float]]:
    """Every open card with every two cards of the player's, and the chance of that deal."""
    shoe = shoe_without([], odds.rules.decks, odds.left)
    for up in POINTS:
        if up_chance := chance_in_order([up], shoe):
            for deal, chance in deals(up, odds.rules, odds.left):
                yield deal, up_chance * chance


def expected_result(odds: Odds, among: Callable[[Situation], bool] = lambda _: True) -> float:
    """Per initial stake. With `among`, only the share that comes from those deals."""
    return sum(p * deal_value(deal, AMPLE, odds) for deal, p in first_cards(odds) if among(deal))


def summed_results(
    odds: Odds, split_results: Callable[[Situation, Odds], Results] | None = None
) -> Results:
    """Rounds with a split, about one in forty, are estimated unless `split_results` is given."""
    results: Results = defaultdict(float)
    for deal, chance in first_cards(odds):
        blackjack = checked_blackjack_chance(deal, odds.rules)
        results[0 if deal.is_blackjack else -1] += chance * blackjack
        best = best_of(move_values(deal, AMPLE, odds))
        if best is Move.SPLIT and split_results:
            played = split_results(deal, odds)
        else:
            played = move_results(deal, best, AMPLE, odds)
        for net, likelihood in played.items():
            results[net] += chance * (1 - blackjack) * likelihood
    return {net: chance for net, chance in sorted(results.items()) if chance > 0}


def rule_book_results() -> Results:
    """The exact chance of each net result of a round."""
    stored = json.loads(RULE_BOOK_RESULTS.read_text(encoding="utf-8"))
    return {float(net): chance for net, chance in stored.items()}


def round_results(odds: Odds) -> Results:
    """The chance of each net result: exact at the rule book's table, and estimated elsewhere."""
    is_shipped = odds.rules == RULE_BOOK and odds.left is None
    return rule_book_results() if is_shipped else summed_results(odds)
