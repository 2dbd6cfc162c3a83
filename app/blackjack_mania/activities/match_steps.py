"""Shows a match's shared felt from one person's side: their chips, their stake and their win."""

from collections.abc import Iterator

from blackjack_mania.engine.events import Event, RoundFinished
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.match.match import Match
from blackjack_mania.match.shared_round import SharedRound
from blackjack_mania.playback.chips import Flight, Place, flight
from blackjack_mania.playback.choreography import final_snapshot, steps
from blackjack_mania.playback.settlement import CLOSING_LINES
from blackjack_mania.playback.snapshot import Bet, Phase, Snapshot
from blackjack_mania.playback.step import Beat, Cheer, Step
from blackjack_mania.sound.effects import Effect


def felt_of_round(played: SharedRound, viewer: int) -> Snapshot:
    left = played.left if played.rules.penetration else None
    empty = Snapshot(rules=played.rules, is_shared=True, shoe=left)
    return seen_by(viewer, final_snapshot(empty, played.events), played)._replace(line=None)


def felt_of_match(match: Match, viewer: int) -> Snapshot:
    if match.latest and not any(match.stakes[seat] for seat in match.people):
        return felt_of_round(match.latest, viewer)
    rules = match.terms.rules
    left = match.latest.unseen if match.latest else full_shoe(rules.decks)
    empty = Snapshot(rules=rules, is_shared=True, shoe=left if rules.penetration else None)
    return felt_of_stakes(empty, match, viewer)


def felt_of_stakes(now: Snapshot, match: Match, viewer: int) -> Snapshot:
    own = match.stakes[viewer]
    return now.betting(match.chips[viewer] - own, *match.stakes)._replace(stake=own)


def seen_by(viewer: int, now: Snapshot, played: SharedRound) -> Snapshot:
    """It goes by the bets on the felt, so it tells no result before they do."""
    bets = [box.bet for box in now.boxes if box.spot == viewer]
    if now.insurance.stake and (insured := played.insured_by(viewer)):
        bets.append(now.insurance._replace(stake=insured, returned=_share(now.insurance, insured)))
    stake = sum(bet.stake for bet in bets)
    win = sum(bet.returned or 0 for bet in bets if not (bet.lying or bet.winnings))
    return now._replace(purse=played.chips[viewer] - stake + win, stake=stake, win=win)


def steps_between(now: Snapshot, before: Match, after: Match, viewer: int) -> Iterator[Step]:
    """Of one seat's stake or move, and of the cards that follow from it."""
    seat, played = before.turn, after.latest
    assert seat is not None
    if now.phase is Phase.FINISHED and seat not in before.people:
        # The result stays until a person stakes. The scene draws this stake beside it.
        yield Step(now, Beat.STAKE, Effect.CHIP_FELT)
        return
    if before.dealt is None:
        stakes = after.stakes if any(after.stakes) or played is None else played.stakes
        placed = _placing(now, before._replace(stakes=stakes), seat, viewer)
        yield placed
        if any(after.stakes):
            return
        now = placed.snapshot._replace(stake=sum(stakes))
    assert played is not None
    known = len(before.dealt.events) if before.dealt else 0
    happened = [_for_people(event, played, before.people) for event in played.events[known:]]
    for step in steps(now, happened):
        yield _shown_to(viewer, step, played, before.people)


def _placing(now: Snapshot, staked: Match, seat: int, viewer: int) -> Step:
    """A person's chips lie there already, unless they have repeated their last stake."""
    lying = any(box.spot == seat and box.bet.lying for box in now.boxes)
    after = felt_of_stakes(now, staked, viewer)
    if lying and now.phase is Phase.BETTING:
        return Step(after)
    source = Place.PURSE if seat == viewer else Place.SEAT
    chips = flight(source, Place.SPOT, staked.stakes[seat], seat)
    return Step(after, Beat.STAKE, Effect.CHIP_FELT, flights=chips)


def _share(insurance: Bet, stake: int) -> int | None:
    return insurance.returned and insurance.returned * stake // insurance.stake


def _for_people(event: Event, played: SharedRound, people: list[int]) -> Event:
    """The dealer calls and cheers the people's result, and not the computers'."""
    if type(event) is not RoundFinished:
        return event
    return RoundFinished(sum(map(played.staked_by, people)), sum(map(played.returned_to, people)))


def _shown_to(viewer: int, step: Step, played: SharedRound, people: list[int]) -> Step:
    now = step.snapshot
    if len(people) > 1 and now.line in CLOSING_LINES:  # "You win" would be true of only some.
        step, now = step._replace(line=None), now._replace(line=None)
    if step.cheer is not Cheer.NONE and step.beat is Beat.REST:
        step = step._replace(cheer=Cheer.SMALL, sound=Effect.WIN)

    def is_others(chips: Flight) -> bool:
        at_box = {chips.source, chips.target} & {Place.BOX, Place.BOX_WINNINGS}
        return now.boxes[chips.box].spot != viewer if at_box else not played.insured_by(viewer)

    flights = tuple(_to_seat(it) if is_others(it) else it for it in step.flights)
    return step._replace(snapshot=seen_by(viewer, now, played), flights=flights)


def _to_seat(chips: Flight) -> Flight:
    source, target = (Place.SEAT if end is Place.PURSE else end for end in chips[:2])
    return chips._replace(source=source, target=target)
