"""The steps that pay, take and collect, and what the dealer says of them."""

from collections.abc import Iterator

from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.rules import DEALER_STANDS_ON, Outcome
from blackjack_mania.playback.chips import Flight, Place, flight
from blackjack_mania.playback.snapshot import NO_BOX, Bet, Phase, Snapshot
from blackjack_mania.playback.step import Beat, Cheer, Step
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line

_BOX = (Place.BOX, Place.BOX_WINNINGS)
_INSURANCE = (Place.INSURANCE, Place.INSURANCE_WINNINGS)


def of_insurance(now: Snapshot, returned: int) -> Iterator[Step]:
    bet = now.insurance.settled(returned)
    step = _pay_or_take(now._replace(insurance=bet), bet, _INSURANCE)
    yield step if returned else step._replace(line=Line.NO_BLACKJACK)


def of_box(now: Snapshot, position: int, outcome: Outcome, returned: int) -> Iterator[Step]:
    line = _call(now, outcome)
    if line and line != now.line:
        now = now._replace(line=line)
        yield Step(now, Beat.READ if outcome is Outcome.BUST else Beat.CALL, line=line)
    box = now.boxes[position]
    bet = box.bet.settled(returned)
    settled = now.with_box(position, box._replace(bet=bet, outcome=outcome))
    yield _pay_or_take(settled, bet, _BOX, position)


def of_round(now: Snapshot, staked: int, returned: int) -> Iterator[Step]:
    flights = _to_purse(now.insurance, _INSURANCE)
    for position, box in enumerate(now.boxes):
        flights += _to_purse(box.bet, _BOX, position)
    paid = now._replace(
        purse=now.purse + returned,
        win=returned,
        boxes=tuple(box._replace(bet=box.bet.collected()) for box in now.boxes),
        insurance=now.insurance.collected(),
        active=NO_BOX,
    )
    line, cheer, sound = _closing_line(now, staked, returned), _cheer(now, returned - staked), None
    if cheer is not Cheer.NONE:
        sound = Effect.BLACKJACK if now.boxes[0].outcome is Outcome.BLACKJACK else Effect.WIN
    yield Step(paid, Beat.COLLECT if flights else Beat.NONE, sound, line, flights, cheer)
    yield Step(paid._replace(phase=Phase.FINISHED, line=line))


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


def _call(now: Snapshot, outcome: Outcome) -> Line | None:
    if outcome is Outcome.BUST:
        return Line.BUST
    if outcome is Outcome.BLACKJACK:
        return Line.BLACKJACK
    best = now.dealer_total.best
    if outcome in (Outcome.EVEN_MONEY, Outcome.SURRENDER) or best < DEALER_STANDS_ON:
        return None
    if best == 21 and len(now.hand(DEALER)) == 2:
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
    first = now.boxes[0]
    initial_stake = first.bet.stake // (2 if first.doubled else 1)
    if net <= 0:
        return Cheer.NONE
    if net <= initial_stake:
        return Cheer.SMALL
    return Cheer.MEDIUM if net <= initial_stake * 2 else Cheer.LARGE
