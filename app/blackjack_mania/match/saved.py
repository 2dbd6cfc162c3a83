"""A match as one saved value: its terms, and every stake, card and move so far."""

import json
from typing import Annotated, Literal, NamedTuple

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.notation import parse_cards, spaced
from blackjack_mania.engine.rules import MOST_SPOTS, Move, RefusedError
from blackjack_mania.engine.shoe import StackedShoe
from blackjack_mania.engine.tables import identified, identity
from blackjack_mania.journal.journal import Journal
from blackjack_mania.match.lineup import Lineup
from blackjack_mania.match.match import Match, Sitter, Terms
from blackjack_mania.play.players.roster import MOST_CHARACTERS
from blackjack_mania.play.sitting import VISITORS_MATCH
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.system.shapes import BadValueError, Count, Moment, Within, from_json

_PLAYERS_MATCH = "match"
_EACH_SEAT = Within(MOST_SPOTS, MOST_SPOTS)
_Stakes = Annotated[tuple[Count, ...], _EACH_SEAT]


class Meeting(NamedTuple):
    """A match with what belongs to this playing of it."""

    match: Match
    typed_names: tuple[str, ...]  # For each seat. One with none is named in the screen's language.
    started: float  # It also tells this match from any other.

    @property
    def lineup(self) -> Lineup:
        return Lineup(self.match.terms.sitters, self.typed_names, self.match.terms.rounds)


class _Round(NamedTuple):
    stakes: _Stakes
    cards: str
    moves: tuple[Move, ...]


class _Saved(NamedTuple):
    rules: str
    sitters: Annotated[tuple[Sitter, ...], _EACH_SEAT]
    names: Annotated[tuple[Annotated[str, Within(0, MOST_CHARACTERS)], ...], _EACH_SEAT]
    rounds: Literal[10, 20]
    opener: Literal[0, 1, 2]
    started: Moment
    played: tuple[_Round, ...]
    stakes: _Stakes
    is_left: bool
    visit: Count  # A sitting reads this and the next, to know when its visitor last played.
    time: Moment


def save(journal: Journal, meeting: Meeting, now: float, is_left: bool = False) -> None:
    match, terms = meeting.match, meeting.match.terms
    rounds = (*match.played, *([match.dealt] if match.dealt else ()))
    saved = {
        **terms._asdict(),
        "rules": identity(terms.rules),
        "names": meeting.typed_names,
        "started": meeting.started,
        "played": [_Round(it.stakes, spaced(it.cards), tuple(it.moves)) for it in rounds],
        "stakes": match.stakes,
        "is_left": is_left,
        "visit": _visit(journal),
        "time": now,
    }
    journal.save_value(_key(journal), json.dumps(saved))


def unfinished(journal: Journal) -> Meeting | None:
    """The match that has not been left yet. On a terminal, only the present visitor's."""
    return journal.read(_key(journal), lambda text: _parse(text, _visit(journal)))


def _visit(journal: Journal) -> int:
    return journal.visit.id if journal.visit else 0


def _key(journal: Journal) -> str:
    return VISITORS_MATCH if journal.visit else _PLAYERS_MATCH


def _parse(text: str, visit: int) -> Meeting | None:
    saved = from_json(_Saved, text)
    if saved.is_left or saved.visit != visit:
        return None
    try:
        return Meeting(_played_again(saved), saved.names, saved.started)
    except (RefusedError, BadInputError) as error:
        raise BadValueError(f"the match cannot be played again: {error}") from None


def _played_again(saved: _Saved) -> Match:
    terms = Terms(identified(saved.rules), saved.sitters, int(saved.rounds), int(saved.opener))
    match = Match.begun(terms)
    if len(match.seats) < 2 or MIDDLE not in match.people or terms.opener not in match.seats:
        raise BadValueError("these seats make no match")
    for stakes, cards, moves in saved.played:
        shoe = StackedShoe(parse_cards(cards))
        for seat in match.staking_order:
            match = match.with_stake(stakes[seat], shoe)
        for move in moves:
            match = match.with_move(move, shoe)
    while (turn := match.turn) is not None and saved.stakes[turn]:
        match = match.with_stake(saved.stakes[turn], StackedShoe(()))
    return match
