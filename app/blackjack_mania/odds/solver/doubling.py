"""Simulates players who double their stake after each loss, and begin again after a win."""

import numpy as np

from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds import library
from blackjack_mania.odds.whole_game import round_results

PLAYERS = 2500  # The chance found has a standard error of one percentage point at most.


def chance_of_ruin(rules: Rules, purse: float, most: float, rounds: int) -> float:
    """Amounts are in units. A player who cannot double stakes what is left."""
    library.solve(rules.with_fresh_shoe)
    results = round_results(library.odds_at(rules.with_fresh_shoe))
    nets, up_to = np.array([*results]), np.cumsum([*results.values()])[:-1]
    random, purses, stakes = (
        np.random.default_rng(21),
        np.full(PLAYERS, purse, float),
        np.ones(PLAYERS),
    )
    for _ in range(rounds):
        net = nets[np.searchsorted(up_to, random.random(len(purses)))]
        purses += net * np.minimum(stakes, purses)
        stakes = np.where(net > 0, 1, np.minimum(stakes * (1 + (net < 0)), most))
        if (ruined := purses < 1).any():
            purses, stakes = purses[~ruined], stakes[~ruined]
        if not len(purses):
            break
    return 1 - len(purses) / PLAYERS
