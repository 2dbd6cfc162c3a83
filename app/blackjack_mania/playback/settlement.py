"""The steps that pay, take and collect, and what the dealer says of them."""

from collections.abc import Iterator, Sequence

from blackjack_mania.engine.events import DEALER, BoxSettled
from blackjack_mania.engine.rules import DEALER_STANDS_ON, Outcome
from blackjack_mania.playback.chips import Flight, Place, flight
from blackjack_mania.playback.snapshot import NO_BOX, Bet, Phase, Snapshot
from blackjack_mania.playback.step import Beat, Cheer, Step
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line

_BOX = (Place.BOX, Place.BOX_WINNINGS)
_INSURANCE = (Place.INSURANCE, Place.INSURANCE_WINNINGS)
# What the dealer can say of a whole round.
CLOSING_LINES = (
    *(Line.WIN, Line.LOSE, Line.PUSH, Line.BREAK_EVEN),
    *(Line.INSURANCE_PAYS, Line.SURRENDER, Line.PART_BACK),
)


def of_insurance(now: Snapshot, returned: int) -> Iterator[Step]:
    """The spots' insurance lies in one stack, and is won or lost as one."""
    bet = now.insurance.settled(returned)
    step = _pay_or_take(now._replace(insurance=bet), bet, _INSURANCE)
    yield step if returned else step._replace(line=Line.NO_BLACKJACK)


def of_boxes(now: Snapshot, results: Sequence[BoxSettled]) -> Iterator[Step]:
    """The dealer calls the result once, and settles the boxes in one sweep from the left."""
    line = _call(now, {result.outcome for result in results})
    if line and line != now.line:
        now = now._replace(line=line)
        call = Step(now, Beat.READ if line is Line.BUST else Beat.CALL, line=line)
        yield _blackjack_cheer(now) if line is Line.BLACKJACK and _are_blackjacks(now) else call
    heard = set[Effect | None]()
    for number, (position, outcome, returned) in enumerate(results, 1):
        box = now.boxes[position]
        bet = box.bet.settled(returned)
        now = now.with_box(position, box._replace(bet=bet, outcome=outcome))
        step = _pay_or_take(now, bet, _BOX, position)
        beat = step.beat if number == len(results) else Beat.SWEEP
        yield step._replace(beat=beat, sound=None if step.sound in heard else step.sound)
        heard.add(step.sound)


def of_round(now: Snapshot, staked: int, returned: int) -> Iterator[Step]:
    now = now._replace(active=NO_BOX)
    if any(bet.winnings for bet in (now.insurance, *(box.bet for box in now.boxes))):
        yield _rest(now, returned - staked)
    flights = _to_purse(now.insurance, _INSURANCE)
    for position, box in enumerate(now.boxes):
        flights += _to_purse(box.bet, _BOX, position)
    paid = now._replace(
        purse=now.purse + returned,
        win=returned,
        boxes=tuple(box._replace(bet=box.bet.collected()) for box in now.boxes),
        insurance=now.insurance.collected(),
    )
    line = _closing_line(now, staked, returned)
    yield Step(paid, Beat.COLLECT if flights else Beat.NONE, line=line, flights=flights)
    yield Step(paid._replace(phase=Phase.FINISHED, line=line))


def of_deal(now: Snapshot) -> Step:
    """The first cards have landed. A blackjack is called, and cheered if it is sure to win."""
    # By the open cards alone, so that the cheer gives nothing away.
    dealer_may_match = now.hand(DEALER)[0].points in (1, 10)
    return _blackjack_cheer(now) if _are_blackjacks(now) and not dealer_may_match else Step(now)


def _are_blackjacks(now: Snapshot) -> bool:
    return all(map(now.is_blackjack, range(len(now.boxes))))


def _blackjack_cheer(now: Snapshot) -> Step:
    return Step(now, Beat.CALL, Effect.BLACKJACK, Line.BLACKJACK, cheer=Cheer.MEDIUM)


def _rest(now: Snapshot, net: int) -> Step:
    """The winnings lie beside the stakes. Only a round that has gained is cheered, and once."""
    if net <= 0 or (now.line is Line.BLACKJACK and _are_blackjacks(now)):
        return Step(now, Beat.REST)
    has_blackjack = any(box.outcome is Outcome.BLACKJACK for box in now.boxes)
    sound = Effect.BLACKJACK if has_blackjack else Effect.WIN
    return Step(now, Beat.REST, sound, cheer=_cheer(now, net))


def _pay_or_take(settled: Snapshot, bet: Bet, places: tuple[Place, Place], box: int = 0) -> Step:
    if bet.winnings:
        chips = flight(Place.DEALER, places[1], bet.winnings, box)
        return Step(settled, Beat.PAY, Effect.PAYOUT, flights=chips)
    if bet.lying < bet.stake:
        chips = flight(places[0], Place.DEALER, bet.stake - bet.lying, box)
        return Step(settled, Beat.TAKE, Effect.SWEEP, flights=chips)
    return Step(settled, Beat.READ)


def _to_purse(bet: Bet, places: tuple[Place, Place], box: int = 0) -> tuple[Flight, ...]:
    stake = flight(places[0], Place.PURSE, bet.lying, box)
    return stake + flight(places[1], Place.PURSE, bet.winnings, box)


def _call(now: Snapshot, outcomes: set[Outcome]) -> Line | None:
    if outcomes == {Outcome.BUST}:
        return Line.BUST
    if outcomes == {Outcome.BLACKJACK}:
        return Line.BLACKJACK
    best = now.dealer_total.best
    if outcomes <= {Outcome.EVEN_MONEY, Outcome.SURRENDER} or best < DEALER_STANDS_ON:
        return None
    if now.is_blackjack(DEALER):
        return Line.DEALER_BLACKJACK
    return Line.DEALER_BUST if best > 21 else Line(f"dealer-{best}")


def _closing_line(now: Snapshot, staked: int, returned: int) -> Line:
    outcomes = {box.outcome for box in now.boxes}
    if returned > staked:
        return Line.WIN
    if now.insurance.returned:
        return Line.INSURANCE_PAYS
    if returned == staked:
        return Line.PUSH if outcomes == {Outcome.PUSH} else Line.BREAK_EVEN
    if outcomes == {Outcome.SURRENDER} and not now.insurance.stake:
        return Line.SURRENDER
    return Line.PART_BACK if returned else Line.LOSE


def _cheer(now: Snapshot, net: int) -> Cheer:
    initial = {box.spot: box.bet.stake // (2 if box.doubled else 1) for box in now.boxes}
    initial_stakes = sum(initial.values())
    if net <= initial_stakes:
        return Cheer.SMALL
    return Cheer.MEDIUM if net <= initial_stakes * 2 else Cheer.LARGE
