"""How one shoe was counted, staked and played."""

from collections.abc import Callable, Iterator, Sequence
from operator import gt, lt
from typing import NamedTuple

from blackjack_mania.coaching.coach import Mistake, judge
from blackjack_mania.coaching.counting.checks import CountCheck
from blackjack_mania.coaching.exact_cards import exact_loss, stake_loss
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import StoredRound
from blackjack_mania.odds.exact import NotAnsweredError, Question

_LONGEST_SHOE = 120  # Rounds. Eight decks give fewer, even at three cards a round.


class WrongMove(NamedTuple):
    number: int  # Of the round in its shoe, from 1.
    true_count: int
    mistake: Mistake
    cost: int  # Cents, for the exact cards. It is below zero if they happened to favour the move.


class WrongStakes(NamedTuple):
    """All that were too high, or all that were too low. The first stands as their example."""

    number: int
    true_count: int
    stake: int
    ramp_stake: int
    cost: int
    times: int = 1


class LostCount(NamedTuple):
    """It went wrong somewhere in these rounds of the shoe."""

    first: int
    last: int
    said: int | None
    running: int


class ShoeReport(NamedTuple):
    rounds: int  # The counted ones.
    net: int
    moves: int
    checks: int
    lost: tuple[LostCount, ...]
    wrong_stakes: tuple[WrongStakes, ...]
    wrong_moves: tuple[WrongMove, ...]  # The costliest first.
    unanswered: tuple[Question, ...]  # While there are any, some costs are missing.


def rounds_of_shoe(journal: Journal, last_id: int) -> list[StoredRound]:
    """From the shuffle before that round up to it."""
    rounds = journal.rounds_before(last_id + 1, _LONGEST_SHOE)
    first = next((at for at, row in enumerate(rounds) if row.record.left is None), len(rounds))
    return rounds[first::-1]


def report_on(rounds: Sequence[StoredRound], checks: Sequence[CountCheck]) -> ShoeReport:
    """The table must be solved. Ask for `unanswered`, and call again for the missing costs."""
    unanswered: list[Question] = []

    def price(loss: Callable[..., float], *about: object) -> float:
        try:
            return loss(*about)
        except NotAnsweredError as error:
            unanswered.append(error.question)
            return 0

    counted = {n: row for n, row in enumerate(rounds, 1) if row.record.ramp_stake is not None}
    records = {number: row.record for number, row in counted.items()}
    wrong_stakes = tuple(_wrong_stakes(records, price))
    wrong_moves = sorted(_wrong_moves(records, price), key=lambda move: -move.cost)
    numbers = {row.id: number for number, row in enumerate(rounds, 1)}
    asked = {numbers[it.round_id]: it for it in checks if it.round_id in numbers}
    # The right count is told after every answer, so each stretch stands by itself.
    stretches = zip([min(counted, default=1) - 1, *asked], asked.items(), strict=False)
    return ShoeReport(
        rounds=len(counted),
        net=sum(row.returned - row.staked for row in counted.values()),
        moves=sum(len(record.moves) for record in records.values()),
        checks=len(asked),
        lost=tuple(
            LostCount(min(before + 1, last), last, check.said, check.running)
            for before, (last, check) in stretches
            if not check.is_right
        ),
        wrong_stakes=wrong_stakes,
        wrong_moves=tuple(wrong_moves),
        unanswered=tuple(unanswered),
    )


def _wrong_stakes(records: dict[int, Record], price: Callable[..., float]) -> Iterator[WrongStakes]:
    for is_wrong in (lt, gt):
        if wrong := {n: it for n, it in records.items() if is_wrong(it.stake, it.ramp_stake or 0)}:
            number, first = min(wrong.items())
            count = Count.of(first.left or full_shoe(first.rules.decks)).true
            cost = round(sum(price(stake_loss, record) for record in wrong.values()))
            yield WrongStakes(number, count, first.stake, first.ramp_stake or 0, cost, len(wrong))


def _wrong_moves(records: dict[int, Record], price: Callable[..., float]) -> Iterator[WrongMove]:
    for number, record in records.items():
        for move, played in zip(record.moves, record.states(), strict=False):
            if mistake := judge(played, move):
                cost = round(price(exact_loss, played, mistake.best, move))
                yield WrongMove(number, Count.of(played.unseen).true, mistake, cost)
