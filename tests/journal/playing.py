"""What the journal's tests and benchmarks share: a clock, a random player, a look at the files."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.rules import CHIPS, RULE_BOOK, Rules
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock

NOON = 1_750_075_200.0  # 16 June 2025, 12:00 UTC.
DAY = 86_400
WIN, LOSS = "10 9 10 8", "10 10 8 10"  # With a stand.
# Insured, split and doubled twice: every kind of write that a round can make.
LONG_CARDS, LONG_MOVES = "5 A 5 6 6 4 10 9", "yes split double double"


class SetClock(Clock):
    def __init__(self, calendar: float = NOON, uptime: float = 500.0) -> None:
        self.calendar, self.uptime = calendar, uptime

    def now(self) -> float:
        return self.calendar

    def monotonic(self) -> float:
        return self.uptime

    def wait(self, seconds: float) -> None:
        self.calendar += seconds
        self.uptime += seconds


def stacked_table(journal: Journal, cards: str, clock: Clock | None = None) -> Seat:
    return Seat(journal, StackedShoe(parse_cards(cards)), clock or SetClock(), rules=RULE_BOOK)


def play(
    journal: Journal,
    cards: str,
    moves: str = "stand",
    stake: int = 1000,
    clock: Clock | None = None,
    rules: Rules = RULE_BOOK,
) -> Seat:
    table = stacked_table(journal, cards, clock)
    table.change_rules(rules)
    table.place(stake)
    table.deal()
    for move in parse_moves(moves):
        table.play(move)
    return table


def take_a_step(table: Seat, random: Random) -> None:
    """One write: a move, a deal or, now and then, a top-up."""
    if table.round is not None and table.in_round:
        table.play(random.choice(table.round.legal_moves()))
    elif table.purse < max(CHIPS) or random.random() < 0.02:
        table.top_up()
    else:
        table.place(random.choice(CHIPS))
        for side in (0, 2) if table.rules.spots > 1 else ():
            if not table.chip_refusal(chip := random.choice(CHIPS), side):
                table.place(chip, side)
        table.deal()


def play_randomly(journal: Journal, rounds: int, seed: int = 1) -> None:
    random, clock, goal = Random(seed), SetClock(), journal.last_round_id + rounds
    table = Seat(journal, ShuffledShoe(random.randrange), clock, rules=RULE_BOOK)
    while journal.last_round_id < goal:
        clock.wait(4)
        take_a_step(table, random)


def contents(folder: Path) -> dict[str, bytes]:
    """Not while this process has the journal open: closing a file drops SQLite's locks on it."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def tamper(folder: Path, statement: str, *values: object) -> None:
    with closing(sqlite3.connect(folder / JOURNAL)) as database, database:
        database.execute(statement, values)
