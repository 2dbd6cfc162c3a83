"""How one shoe was counted, staked and played."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from blackjack_mania.coaching.coach import judge
from blackjack_mania.coaching.counting.checks import CountCheck
from blackjack_mania.coaching.exact_cards import exact_loss, stake_loss
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import StoredRound
from blackjack_mania.odds.chart import Cell
from blackjack_mania.odds.exact import NotAnsweredError, Question

_LONGEST_SHOE = 120  # Rounds. Eight decks give fewer, even at three cards a round.


class ShoeError(NamedTuple):
    """A wrong move, or if `made` is None a wrong stake."""

    number: int  # Of the round in its shoe, from 1.
    true_count: int
    cost: int | None  # Cents, for the exact cards. None until the solver has answered.
    made: Move | None = None
    right: Move | None = None
    cell: Cell | None = None
    stake: int = 0
    ramp_stake: int = 0


class LostCount(NamedTuple):
    """It went wrong somewhere in these rounds of the shoe."""

    first: int
    last: int
    said: int | None
    running: int


class ShoeReport(NamedTuple):
    rounds: int = 0  # The counted ones.
    net: int = 0
    right_stakes: int = 0
    moves: int = 0
    right_moves: int = 0
    checks: int = 0
    lost: tuple[LostCount, ...] = ()
    errors: tuple[ShoeError, ...] = ()  # The costliest first.
    unanswered: tuple[Question, ...] = ()

    @property
    def cost(self) -> int:
        return sum(error.cost or 0 for error in self.errors)


def rounds_of_shoe(journal: Journal, last_id: int) -> list[StoredRound]:
    """From the shuffle before that round up to it."""
    rounds = journal.rounds_before(last_id + 1, _LONGEST_SHOE)
    first = next((at for at, row in enumerate(rounds) if row.record.left is None), len(rounds))
    return rounds[first::-1]


def report_on(rounds: Sequence[StoredRound], checks: Sequence[CountCheck]) -> ShoeReport:
    """The table must be solved. Ask for `unanswered`, and call again for the missing costs."""
    unanswered: list[Question] = []

    def price(loss: Callable[..., float], *about: object) -> int | None:
        try:
            return max(0, round(loss(*about)))
        except NotAnsweredError as error:
            unanswered.append(error.question)
            return None

    counted = {n: row for n, row in enumerate(rounds, 1) if row.record.ramp_stake is not None}
    errors = [it for n, row in counted.items() for it in _errors(n, row.record, price)]
    wrong_moves = sum(error.made is not None for error in errors)
    moves = sum(len(row.record.moves) for row in counted.values())
    numbers = {row.id: number for number, row in enumerate(rounds, 1)}
    asked = {numbers[it.round_id]: it for it in checks if it.round_id in numbers}
    # The right count is told after every answer, so each stretch stands by itself.
    stretches = zip([min(counted, default=1) - 1, *asked], asked.items(), strict=False)
    return ShoeReport(
        rounds=len(counted),
        net=sum(row.returned - row.staked for row in counted.values()),
        right_stakes=len(counted) - len(errors) + wrong_moves,
        moves=moves,
        right_moves=moves - wrong_moves,
        checks=len(asked),
        lost=tuple(
            LostCount(min(before + 1, last), last, check.said, check.running)
            for before, (last, check) in stretches
            if not check.is_right
        ),
        errors=tuple(sorted(errors, key=lambda error: -(error.cost or 0))),
        unanswered=tuple(unanswered),
    )


def _errors(number: int, record: Record, price: Callable[..., int | None]) -> Iterator[ShoeError]:
    if record.ramp_stake and record.stake != record.ramp_stake:
        count, cost = (
            Count.of(record.left or full_shoe(record.rules.decks)),
            price(stake_loss, record),
        )
        yield ShoeError(number, count.true, cost, stake=record.stake, ramp_stake=record.ramp_stake)
    played: Round
    for move, played in zip(record.moves, record.states(), strict=False):
        if mistake := judge(played, move):
            cost = price(exact_loss, played, mistake.best, move)
            yield ShoeError(
                number, Count.of(played.unseen).true, cost, move, mistake.best, mistake.cell
            )
