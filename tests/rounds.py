"""Rounds for tests: the reference rows, and a short way to state one."""

import csv
from pathlib import Path

from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import all_rules

with (Path(__file__).parent / "data" / "rounds.csv").open(encoding="utf-8", newline="") as _file:
    ROUNDS = list(csv.DictReader(_file))


ALL_RULES = all_rules()


def stated(
    cards: str,
    moves: str = "",
    stake: int | tuple[int, ...] = 1000,
    purse: int = 10_000,
    budget: int | None = None,
    rules: Rules = RULE_BOOK,
) -> Round:
    """The round that these cards and moves make. It may be unfinished."""
    stakes = stake if isinstance(stake, tuple) else (stake,)
    return Record(
        stakes, purse, tuple(parse_cards(cards)), tuple(parse_moves(moves)), rules, budget
    ).replay()
