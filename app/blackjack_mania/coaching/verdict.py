"""A better and a worse move, the cause that tells them apart, and all that the screen shows."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack_mania.coaching.by_count import Turn, cell_at, deciding_turn, true_count_of
from blackjack_mania.coaching.causes import Cause, Gravity, cause_of
from blackjack_mania.coaching.coach import Advice, advise, judge
from blackjack_mania.coaching.decision import affordable_chances, ample_values, situation_of
from blackjack_mania.coaching.departures import Departure, departure_at
from blackjack_mania.coaching.ideas import Idea, by_thumb, by_total
from blackjack_mania.coaching.pictures import (
    Illustration,
    Subject,
    dealer_busts_in_ten,
    illustration,
    subject_of,
)
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, Move, Phase, Rules
from blackjack_mania.odds.hands import TEN, Hand, best_total, dealer_blackjack_chance
from blackjack_mania.odds.values import INSURANCE_COSTS, INSURANCE_PAYS, Chances, best_of

_TEMPTING_SURRENDER = 0.1  # Further behind the best move, in stakes, it tempts nobody.
_TEMPTING_DOUBLES = range(9, 12)
_MOST_DECIMALS = 3
_STAKES = {Move.DOUBLE: 2, Move.SPLIT: 2}


class HandKind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Held(Enum):
    """Which of the player's own cards make a move better than the chart's."""

    HELPERS = auto()  # A card that the hand could have drawn without busting.
    TEN = auto()


class MoveOdds(NamedTuple):
    """For insurance, these are of that bet alone."""

    move: Move | None = None
    stakes: int = 1
    value: float = 0  # Per initial stake.
    win: float = 0
    push: float = 0
    lose: float = 0


class Verdict(NamedTuple):
    idea: Idea | None = None
    cause: Cause | None = None  # It is about the worse move.
    gravity: Gravity | None = None
    better: MoveOdds = MoveOdds()
    worse: MoveOdds = MoveOdds()
    departure: Departure | None = None  # Why the chart's move is not the rule of thumb's.
    by_thumb: Move | None = None
    by_chart: Move | None = None
    by_cards: Move | None = None
    out_of_reach: Move | None = None  # The best move with a full purse, if that is another.
    held: Held | None = None
    limited: bool = False  # The loss limit allows less than the purse does.
    kind: HandKind | None = None  # None for insurance and even money.
    row: int = 0  # The total, or for a pair the points of one card.
    total: int = 0
    up: str = ""  # The open card's rank.
    in_ten: int = 0  # The cause's one figure, if it has one: so many times in ten.
    decimals: int = 0  # As many as tell the two values apart, per 100 staked.
    cost: int = 0  # Cents.
    picture: Illustration = Illustration()
    rules: Rules = RULE_BOOK
    # Where an index decides. `by_chart` is then the count's move, and the moves have no odds.
    turn: Turn | None = None
    true_count: int = 0


def verdict_on(played: Round, move: Move | None = None, true_count: int | None = None) -> Verdict:
    """A wrong move is set against the chart's. Else the best move is set against its rival.

    A flash card states its true count. A counted round has its own.
    """
    count = true_count_of(played) if true_count is None else true_count
    if count is not None and (turn := deciding_turn(played, count, move)):
        return _by_count(played, move, count, turn)
    advice, situation, rules = advise(played), situation_of(played), played.rules
    if played.phase is Phase.PLAYING and len(advice.values) == 1:
        return _only_move(played)
    if move is not None and judge(played, move):
        moves = advice.by_chart, move
    else:
        moves = advice.best, _rival(advice) if advice.best is advice.by_chart else advice.by_chart
    odds = _odds_of_moves(played, advice) if advice.cell else _odds_of_answers(played, advice)
    better, worse = odds[moves[0]], odds[moves[1]]
    loss, ideal = better.value - worse.value, best_of(ample_values(played))
    told = _cause(played, advice, *moves)
    assert told.cause
    hopeless = told.cause in (Cause.HIT_HOPELESS, Cause.STOOD_HOPELESS)
    return told._replace(
        gravity=Gravity.of(loss),
        better=better,
        worse=worse,
        by_chart=advice.by_chart,
        by_cards=advice.best,
        out_of_reach=None if ideal is advice.best else ideal,
        held=_held(situation.hand, *moves) if told.cause is Cause.EXACT_CARDS else None,
        limited=played.budget is not None and played.budget < played.purse_before,
        total=best_total(situation.hand),
        up=played.dealer[0].rank,
        in_ten=round(10 * worse.win) if hopeless else dealer_busts_in_ten(situation.up, rules),
        decimals=_decimals(better.value, worse.value),
        cost=round(loss * played.active_stake),
        picture=illustration(subject_of(told.cause), situation, rules),
        rules=rules,
    )


def _by_count(played: Round, move: Move | None, true_count: int, turn: Turn) -> Verdict:
    cell, (right, other) = cell_at(played), turn.sides(true_count)
    gravity = Gravity.CLOSE_CALL if turn.is_next_to(true_count) else Gravity.SLIP
    told = Verdict(cause=Cause.COUNT, gravity=gravity)
    if move not in (None, right, other):  # It is wrong at any count, and for a cause of its own.
        uncounted = played.copy()
        uncounted.ramp_stake = None
        own = verdict_on(uncounted, move)
        if own.worse.move is move and own.cause is not Cause.EXCEPTION:
            told = Verdict(own.idea, own.cause, own.gravity, in_ten=own.in_ten)
    return told._replace(
        better=MoveOdds(right),
        worse=MoveOdds(other if move in (None, right) else move),
        by_chart=right,
        by_cards=right,
        kind=HandKind(cell.kind) if cell else None,
        row=cell.total if cell else 0,
        total=best_total(situation_of(played).hand),
        up=played.dealer[0].rank,
        picture=Illustration(Subject.COUNT),
        rules=played.rules,
        turn=turn,
        true_count=true_count,
    )


def _cause(played: Round, advice: Advice, better: Move, worse: Move) -> Verdict:
    cell, values, rules = advice.cell, advice.values, played.rules
    if cell is None:
        is_even_money = played.phase is Phase.EVEN_MONEY
        return Verdict(Idea.INSURANCE, Cause.EVEN_MONEY if is_even_money else Cause.INSURANCE)
    usual, departure = by_thumb(cell, values, rules), departure_at(cell, values, rules)
    if worse is advice.by_chart:
        idea, cause = usual.idea, Cause.EXACT_CARDS
    else:
        idea, cause = cause_of(cell, better, worse, values, rules)
        # Where the move was wrong by the rule of thumb too, its own cause says more.
        if departure and worse is usual.move:
            cause = Cause.EXCEPTION
    kind = HandKind(cell.kind)
    return Verdict(idea, cause, departure=departure, by_thumb=usual.move, kind=kind, row=cell.total)


def _held(hand: Hand, better: Move, by_chart: Move) -> Held | None:
    if (better, by_chart) == (Move.STAND, Move.HIT) and sum(hand) + min(hand) <= 21:
        return Held.HELPERS
    return Held.TEN if (better, by_chart) == (Move.HIT, Move.STAND) and TEN in hand else None


def _only_move(played: Round) -> Verdict:
    """Split aces can only stand once a lowered loss limit has closed their split."""
    unlimited = played.copy()
    unlimited.budget = None
    return verdict_on(unlimited)._replace(
        by_chart=Move.STAND, by_cards=Move.STAND, out_of_reach=Move.SPLIT, limited=True
    )


def _rival(advice: Advice) -> Move:
    """The move that a player would most likely weigh against the best."""
    if advice.cell is None:
        return Move.YES  # Even if the purse cannot cover it.
    others = dict(advice.values)
    if others.pop(advice.best) - others.get(Move.SURRENDER, 0) > _TEMPTING_SURRENDER:
        others.pop(Move.SURRENDER, None)
    if advice.best is Move.STAND and Move.HIT in others and advice.cell.kind != "pair":
        return Move.HIT
    if advice.best is not Move.HIT:
        return best_of(others)
    if advice.cell.kind == "pair" and advice.cell.total != 5:
        return Move.SPLIT
    may_double = Move.DOUBLE in others and by_total(advice.cell).total in _TEMPTING_DOUBLES
    return Move.DOUBLE if may_double else Move.STAND


def _odds_of_moves(played: Round, advice: Advice) -> dict[Move, MoveOdds]:
    return {
        move: MoveOdds(move, _STAKES.get(move, 1), advice.values[move], *chances)
        for move, chances in affordable_chances(played).items()
    }


def _odds_of_answers(played: Round, advice: Advice) -> dict[Move, MoveOdds]:
    situation = situation_of(played)
    ten = dealer_blackjack_chance(situation.up, situation.unseen(played.rules))
    if played.phase is Phase.EVEN_MONEY:
        yes = MoveOdds(Move.YES, 1, advice.values[Move.YES], *Chances(1, 0, 0))
        no = MoveOdds(Move.NO, 1, advice.values[Move.NO], *Chances(1 - ten, ten, 0))
    else:
        side_bet = INSURANCE_COSTS * (ten * INSURANCE_PAYS - (1 - ten))
        yes = MoveOdds(Move.YES, 1, side_bet, *Chances(ten, 0, 1 - ten))
        no = MoveOdds(Move.NO, 0, 0, *Chances(0, 1, 0))
    return {Move.YES: yes, Move.NO: no}


def _decimals(better: float, worse: float) -> int:
    apart = (n for n in range(_MOST_DECIMALS) if round(better * 100, n) != round(worse * 100, n))
    return next(apart, _MOST_DECIMALS)
