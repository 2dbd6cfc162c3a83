"""`python -m tests.benchmarks.estimates`: the error in a split's chances to win, push and lose."""

from collections import Counter
from random import Random

from blackjack_mania.coaching.decision import best_move
from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from blackjack_mania.odds.hands import POINTS, Situation
from blackjack_mania.odds.joint_results import split_results
from blackjack_mania.odds.values import AMPLE, Chances, move_chances
from blackjack_mania.odds.whole_game import rule_book_results, summed_results

_ROUNDS = 40_000  # A chance seen in this many has a standard error of at most 0.25 points.


def _played_out(pair, odds):
    """Through the engine, for tables where the exact sum is out of reach."""
    card, up = pair.hand[0] - 1, pair.up - 1
    deal, fair = [DECK[card], DECK[13 + up], DECK[26 + card]], ShuffledShoe(Random(1).randrange)
    results = Counter()
    while results.total() < _ROUNDS:
        played = Round([100], 10_000, shoe := StackedShoe(deal, fair), odds.rules)
        if played.phase is Phase.INSURANCE:
            played.play(Move.NO, shoe)
        if not played.finished:
            played.play(Move.SPLIT, shoe)
            while not played.finished:
                played.play(best_move(played), shoe)
            results[(played.returned - played.staked) / 100] += 1
    return {net: count / _ROUNDS for net, count in results.items()}


def _largest_error(name, pairs, true_results):
    library.solve(rules := TABLES[name])
    odds, errors = library.odds_at(rules), {}
    for pair in pairs:
        estimate = move_chances(pair, AMPLE, odds)[Move.SPLIT]
        truth = Chances.of(true_results(pair, odds))
        errors[pair] = max(abs(ours - true) for ours, true in zip(estimate, truth, strict=True))
    worst = max(errors, key=errors.get)
    print(
        f"{name}, {len(errors)} splits: at most {100 * errors[worst]:.2f} points, at {worst[:2]}",
        flush=True,
    )


def _deviation(results):
    mean = sum(net * chance for net, chance in results.items())
    return sum(chance * (net - mean) ** 2 for net, chance in results.items()) ** 0.5


def main():
    estimate, exact = summed_results(library.odds_at(TABLES["mania"])), rule_book_results()
    print(f"mania, deviation: {_deviation(estimate) - _deviation(exact):+.5f} stakes")
    print(f"mania, any net result: {max(abs(estimate[net] - exact[net]) for net in exact):.6f}")
    pairs = [Situation(up, (card, card)) for up in POINTS for card in POINTS]
    _largest_error("single-deck", pairs, split_results)
    _largest_error("mania", [pair for pair in pairs if pair.up in (6, 10)], split_results)
    some = [Situation(up, (card, card)) for up, card in ((6, 2), (6, 8), (10, 8), (3, 7), (1, 8))]
    _largest_error("downtown", some, _played_out)


if __name__ == "__main__":
    main()
