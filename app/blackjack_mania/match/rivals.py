"""The computer rivals. Both play the chart, and they differ in how they stake."""

from typing import NamedTuple

from blackjack_mania.coaching.coach import advise
from blackjack_mania.engine.rules import STAKE_STEP
from blackjack_mania.engine.shoe import Shoe
from blackjack_mania.match.match import LEAST_STAKE, MOST_STAKE, Match, Sitter


class Style(NamedTuple):
    share: float  # Of its chips, while the end is far off.
    watches_from: int  # With this many rounds left, it stakes by the standings.
    margin: int  # How far ahead it then wants a win to put it.


STYLES = {
    Sitter.CAREFUL: Style(share=0.04, watches_from=4, margin=500),
    Sitter.BOLD: Style(share=0.12, watches_from=6, margin=1500),
}


class Standings(NamedTuple):
    """All that a rival knows when it stakes. Anyone at the table can see as much."""

    chips: int
    others: tuple[
        tuple[int, int], ...
    ]  # Each one's chips and stake, which is 0 until it is placed.
    rounds_left: int  # With this one.


def stake_for(style: Style, seen: Standings) -> int:
    if seen.rounds_left > style.watches_from:
        wanted = seen.chips * style.share
    else:
        # Hands against one dealer tend to win together, so its win must outdo the others' wins.
        to_beat = max(chips + (stake or LEAST_STAKE) for chips, stake in seen.others)
        wanted = to_beat + style.margin - seen.chips
    in_fives = int(-(-wanted // LEAST_STAKE)) * LEAST_STAKE
    return min(max(in_fives, LEAST_STAKE), MOST_STAKE, seen.chips - seen.chips % STAKE_STEP)


def after_rival(match: Match, shoe: Shoe) -> Match:
    """The rival whose turn it is stakes or moves. The table must be solved."""
    seat = match.turn
    assert seat is not None
    if match.dealt:
        return match.with_move(advise(match.dealt).by_chart, shoe)
    others = (other for other in match.staking_order if other != seat)
    seen = Standings(
        match.chips[seat],
        tuple((match.chips[other], match.stakes[other]) for other in others),
        match.terms.rounds - len(match.played),
    )
    return match.with_stake(stake_for(STYLES[match.terms.sitters[seat]], seen), shoe)
