"""Turns a round's events into steps: a scene, its cues, and the beat that it lasts."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack_mania.engine import events
from blackjack_mania.engine.events import DEALER, Event
from blackjack_mania.engine.rules import Move, Outcome, Phase
from blackjack_mania.playback.snapshot import BETTING, DEALING, LaidCard, SceneBox, Snapshot

Flight = tuple[str, str, int]  # Chips: from, to, cents.


class Step(NamedTuple):
    scene: Snapshot
    beat: str = ""  # Named in qml/.../style/Motion.qml, which owns the durations.
    sound: str = ""
    line: str = ""
    flights: tuple[Flight, ...] = ()


def steps(scene: Snapshot, happenings: Iterable[Event]) -> Iterator[Step]:
    for event in happenings:
        for step in _steps_of(scene, event):
            scene = step.scene._replace(line=step.line) if step.line else step.scene
            yield step._replace(scene=scene)


def final_scene(scene: Snapshot, happenings: Iterable[Event]) -> Snapshot:
    *_, last = steps(scene, happenings)
    return last.scene


def _steps_of(scene: Snapshot, event: Event) -> Iterator[Step]:
    match event:
        case events.RoundStarted(stake):
            yield from _start(scene, stake)
        case events.CardDealt(hand, card):
            doubled = hand != DEALER and scene.boxes[hand].doubled
            dealt = scene._replace(cards=(*scene.cards, LaidCard(hand, card, doubled)))
            if len(scene.cards) < 4:
                yield Step(dealt, "deal", "slide")
            else:
                yield Step(dealt, "draw", "slide")
                yield Step(dealt.counted(), "read" if hand == DEALER or doubled else "")
        case events.HiddenCardDealt():
            dealt = scene._replace(cards=(*scene.cards, LaidCard(DEALER, None)))
            yield Step(dealt, "land", "slide")
            yield Step(dealt.counted())
        case events.DealerPeeked():
            yield Step(scene, "peek")
        case events.ChoiceOffered(phase, box):
            if scene.active not in (-1, box):
                yield Step(scene._replace(active=box), "pass")
            offered = scene._replace(phase=phase.value, active=box)
            yield Step(offered, line=_call(scene, box) if phase is Phase.PLAYING else phase.value)
        case events.MoveMade(move, box, cost):
            yield from _move(scene._replace(phase=DEALING, line=""), move, box, cost)
        case events.HiddenCardTurned(card):
            cards = tuple(laid if laid.card else LaidCard(DEALER, card) for laid in scene.cards)
            turned = scene._replace(cards=cards, active=-1)
            yield Step(turned, "turn", "flip")
            yield Step(turned.counted(), "read")
        case events.InsuranceSettled(0):
            flight = ("insurance", "dealer", scene.insurance)
            lost = scene._replace(insurance=0, insurance_lost=scene.insurance)
            yield Step(lost, "pay", "sweep", "no-blackjack", (flight,))
        case events.InsuranceSettled(returned):
            flight = ("dealer", "insurance", returned - scene.insurance)
            yield Step(scene._replace(insurance=returned), "pay", "payout", flights=(flight,))
        case events.BoxSettled(box, outcome, returned):
            yield from _settle(scene, box, outcome, returned)
        case events.RoundFinished(staked, returned):
            yield from _finish(scene, staked, returned)


def _start(scene: Snapshot, stake: int) -> Iterator[Step]:
    owed = stake - (scene.stake if scene.phase == BETTING else 0)
    start = scene.betting(scene.purse - owed, stake)._replace(phase=DEALING, line="")
    yield Step(start, "shuffle", "shuffle", flights=(("purse", "box0", owed),) if owed else ())
    yield Step(start._replace(cards=(), swept=False))


def _call(scene: Snapshot, box: int) -> str:
    best, soft = scene.totals[box]
    return f"soft-{best}" if soft and best < 21 else f"total-{best}"


def _move(scene: Snapshot, move: Move, box: int, cost: int) -> Iterator[Step]:
    paid = scene._replace(purse=scene.purse - cost, stake=scene.stake + cost)
    if move is Move.SPLIT:
        cards = (*scene.cards[:2], scene.cards[2]._replace(hand=1), *scene.cards[3:])
        apart = paid._replace(cards=cards, boxes=scene.boxes * 2).counted()
        yield Step(apart, "split", "chip-felt", flights=(("purse", "box1", cost),))
    elif move is Move.DOUBLE:
        doubled = paid.with_box(box, SceneBox(cost * 2, cost * 2, doubled=True))
        yield Step(doubled, "stake", "chip-chips", flights=(("purse", f"box{box}", cost),))
    elif cost:
        insured = paid._replace(insurance=cost)
        yield Step(insured, "stake", "chip-felt", flights=(("purse", "insurance", cost),))
    else:
        yield Step(scene)


def _settle(scene: Snapshot, index: int, outcome: Outcome, returned: int) -> Iterator[Step]:
    box, place = scene.boxes[index], f"box{index}"
    if outcome is Outcome.BUST:
        line = "bust"
    elif outcome is Outcome.BLACKJACK:
        line = "blackjack"
    else:
        line = _dealer_call(scene) if outcome is not Outcome.EVEN_MONEY else ""
    if line and line != scene.line:
        scene = scene._replace(line=line)
        yield Step(scene, "read" if outcome is Outcome.BUST else "call", line=line)
    settled = scene.with_box(
        index, box._replace(chips=returned, outcome=outcome, returned=returned)
    )
    if returned > box.stake:
        yield Step(settled, "pay", "payout", flights=(("dealer", place, returned - box.stake),))
    elif returned == 0:
        yield Step(settled, "pay", "sweep", flights=((place, "dealer", box.stake),))
    else:
        yield Step(settled, "read")


def _dealer_call(scene: Snapshot) -> str:
    best = scene.totals[DEALER].best
    if best == 21 and len(scene.hand(DEALER)) == 2:
        return "dealer-blackjack"
    return "dealer-bust" if best > 21 else f"dealer-{best}"


def _finish(scene: Snapshot, staked: int, returned: int) -> Iterator[Step]:
    lying = {f"box{index}": box.chips for index, box in enumerate(scene.boxes)}
    lying["insurance"] = scene.insurance
    flights = tuple((place, "purse", cents) for place, cents in lying.items() if cents)
    boxes = tuple(box._replace(chips=0) for box in scene.boxes)
    paid = scene._replace(purse=scene.purse + returned, win=returned, boxes=boxes, insurance=0)
    sound = ""
    if returned > staked:
        line = "win"
        sound = "blackjack" if boxes[0].outcome is Outcome.BLACKJACK else "win"
    elif returned == staked:
        line = "insurance-pays" if scene.insurance else "push"
    else:
        line = "part-back" if returned else "lose"
    yield Step(paid, "collect" if flights else "", sound, line, flights)
    yield Step(paid._replace(phase=Phase.FINISHED.value, line=line))
