"""Turns a round's events into steps."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import cast

from blackjack_mania.engine import events
from blackjack_mania.engine.box import Origin
from blackjack_mania.engine.events import DEALER, Event
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.playback import settlement
from blackjack_mania.playback.chips import Flight, Place, flight
from blackjack_mania.playback.snapshot import NO_BOX, Bet, LaidBox, LaidCard, Phase, Snapshot
from blackjack_mania.playback.step import Beat, Step
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line

_QUESTIONS = {Phase.INSURANCE: Line.INSURANCE, Phase.EVEN_MONEY: Line.EVEN_MONEY}


def steps(now: Snapshot, happenings: Iterable[Event]) -> Iterator[Step]:
    shuffled = False
    for kind, alike in groupby(happenings, type):
        run = list(alike)
        shuffled |= kind is events.Shuffled
        is_one_moment = kind in (events.BoxSettled, events.InsuranceSettled)
        for moment in [run] if is_one_moment else ([event] for event in run):
            for step in _steps_of(now, moment, shuffled):
                now = step.snapshot._replace(line=step.line) if step.line else step.snapshot
                yield step._replace(snapshot=now)


def final_snapshot(now: Snapshot, happenings: Iterable[Event]) -> Snapshot:
    *_, last = steps(now, happenings)
    return last.snapshot


def _steps_of(now: Snapshot, moment: list[Event], shuffled: bool) -> Iterator[Step]:
    """A moment is one event, or all the bets that are settled together."""
    match moment[0]:
        case events.RoundStarted(stakes):
            yield from _start(now, stakes, shuffled)
        case events.CardDealt(hand, card):
            doubled = hand != DEALER and now.boxes[hand].doubled
            yield from _deal(now, LaidCard(hand, card, doubled))
        case events.HiddenCardDealt():
            yield from _deal(now, LaidCard(DEALER, None))
        case events.DealerPeeked():
            yield Step(now._replace(active=NO_BOX), Beat.PEEK)
        case events.ChoiceOffered(phase, box):
            if now.active not in (NO_BOX, box):
                yield Step(now._replace(active=box), Beat.PASS)
            offered = now._replace(phase=Phase(phase), active=box)
            yield Step(offered, line=_QUESTIONS.get(offered.phase) or _call(now.boxes[box]))
        case events.MoveMade(move, box, cost):
            yield from _move(now._replace(phase=Phase.DEALING, line=None), move, box, cost)
        case events.HiddenCardTurned(card):
            cards = tuple(laid if laid.card else LaidCard(DEALER, card) for laid in now.cards)
            turned = now._replace(cards=cards, active=NO_BOX)
            yield Step(turned, Beat.TURN, Effect.FLIP)
            yield Step(turned.counted(), Beat.READ)
        case events.InsuranceSettled():
            bets = cast(list[events.InsuranceSettled], moment)
            yield from settlement.of_insurance(now, sum(bet.returned for bet in bets))
        case events.BoxSettled():
            yield from settlement.of_boxes(now, cast(list[events.BoxSettled], moment))
        case events.RoundFinished(staked, returned):
            yield from settlement.of_round(now, staked, returned)


def _start(now: Snapshot, stakes: Sequence[int], shuffled: bool) -> Iterator[Step]:
    """The shuffle is shown while the stakes travel to the spots, so it takes no extra time."""
    on_spots = now.stake if now.phase is Phase.BETTING else 0
    start = now.betting(now.purse + on_spots - sum(stakes), *stakes)
    start = start._replace(phase=Phase.DEALING, line=None)
    flights: tuple[Flight, ...] = ()
    for position, box in enumerate(() if on_spots else start.boxes):
        flights += flight(Place.PURSE, Place.BOX, box.bet.stake, position)
    beat, sound = (Beat.SHUFFLE, Effect.SHUFFLE) if shuffled else (Beat.STAKE, None)
    if shuffled and start.shoe:  # A lasting shoe is shuffled seldom, and at leisure.
        start, beat = start._replace(shoe=full_shoe(start.rules.decks)), Beat.RESHUFFLE
    yield Step(start, beat, sound, flights=flights)
    yield Step(start._replace(cards=(), swept=False))


def _deal(now: Snapshot, laid: LaidCard) -> Iterator[Step]:
    dealt = now._replace(cards=(*now.cards, laid))
    spots = len({box.spot for box in now.boxes})
    first_cards = 2 * spots + (2 if now.rules.hole_card else 1)
    if len(dealt.cards) < first_cards:
        yield Step(dealt, Beat.DEAL if spots == 1 else Beat.BRISK_DEAL, Effect.SLIDE)
    elif len(dealt.cards) == first_cards:
        yield Step(dealt, Beat.LAND, Effect.SLIDE)
        yield settlement.of_deal(dealt.counted())
    else:
        if laid.hand == DEALER:
            dealt = dealt._replace(active=NO_BOX)
        yield Step(dealt, Beat.DRAW, Effect.SLIDE)
        worth_a_look = laid.hand == DEALER or laid.sideways
        yield Step(dealt.counted(), Beat.READ if worth_a_look else Beat.NONE)


def _call(box: LaidBox) -> Line:
    best, soft = box.total
    return Line(f"soft-{best}" if soft and best < 21 else f"total-{best}")


def _move(now: Snapshot, move: Move, box: int, cost: int) -> Iterator[Step]:
    paid = now._replace(purse=now.purse - cost, stake=now.stake + cost)
    if move is Move.SPLIT:
        chips = flight(Place.PURSE, Place.BOX, cost, box + 1)
        yield Step(_split(paid, box, cost), Beat.SPLIT, Effect.CHIP_FELT, flights=chips)
    elif move is Move.DOUBLE:
        doubled = paid.with_box(box, now.boxes[box]._replace(bet=Bet.of(cost * 2), doubled=True))
        chips = flight(Place.PURSE, Place.BOX, cost, box)
        yield Step(doubled, Beat.STAKE, Effect.CHIP_CHIPS, flights=chips)
    elif cost:
        insured = paid._replace(insurance=Bet.of(now.insurance.stake + cost))
        chips = flight(Place.PURSE, Place.INSURANCE, cost)
        yield Step(insured, Beat.STAKE, Effect.CHIP_FELT, flights=chips)
    else:
        yield Step(now)


def _split(now: Snapshot, box: int, stake: int) -> Snapshot:
    """The pair's second card, and every box to its right, move one place right."""
    second = max(order for order, laid in enumerate(now.cards) if laid.hand == box)
    cards = tuple(
        laid._replace(hand=laid.hand + 1) if laid.hand > box or order == second else laid
        for order, laid in enumerate(now.cards)
    )
    kept = now.boxes[box]._replace(origin=Origin.SPLIT)
    added = kept._replace(bet=Bet.of(stake), number=len(now.boxes))
    return now._replace(cards=cards).with_box(box, kept, added).counted()
