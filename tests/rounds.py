"""Rounds for tests: the reference rows, and a short way to state one."""

import csv
from itertools import product, starmap
from pathlib import Path

from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import RULE_CHOICES

with (Path(__file__).parent / "data" / "rounds.csv").open(encoding="utf-8", newline="") as _file:
    ROUNDS = list(csv.DictReader(_file))


_COMBINATIONS = starmap(Rules, product(*(choices.values() for choices in RULE_CHOICES.values())))
ALL_RULES = [rules for rules in _COMBINATIONS if rules.hole_card or not rules.surrender]


def stated(
    cards: str,
    moves: str = "",
    stake: int = 1000,
    purse: int = 10_000,
    budget: int | None = None,
    rules: Rules = RULE_BOOK,
) -> Round:
    """The round that these cards and moves make. It may be unfinished."""
    return Record(
        stake, purse, tuple(parse_cards(cards)), tuple(parse_moves(moves)), budget, rules
    ).replay()
