"""Who is to sit where. The middle seat is always the player's."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from blackjack_mania.match.match import LENGTHS, SEATS, Sitter
from blackjack_mania.play.players.names import NameFault, text_fault, tidied
from blackjack_mania.play.players.roster import Player
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.system.letters import cut, letters

LONGEST_SEAT_NAME = 12  # It must fit under a spot on a phone.
# They read the same in each language. The second is for a second rival of the kind.
_ROBOTS = {Sitter.CAREFUL: ("Robot Oto", "Robot Ivo"), Sitter.BOLD: ("Robot Rex", "Robot Max")}


class Lineup(NamedTuple):
    sitters: tuple[Sitter, ...] = (Sitter.CAREFUL, Sitter.PERSON, Sitter.BOLD)
    typed_names: tuple[str, ...] = ("", "", "")
    rounds: int = LENGTHS[0]

    def may_be_empty(self, seat: int) -> bool:
        others = (self.sitters[other] for other in SEATS if other != seat)
        return seat != MIDDLE and Sitter.NOBODY not in others

    def seating(self, seat: int, sitter: Sitter) -> "Lineup":
        if seat == MIDDLE or (sitter is Sitter.NOBODY and not self.may_be_empty(seat)):
            return self
        return self._replace(sitters=(*self.sitters[:seat], sitter, *self.sitters[seat + 1 :]))

    def naming(self, seat: int, name: str) -> "Lineup":
        typed = self.typed_names
        return self._replace(typed_names=(*typed[:seat], name, *typed[seat + 1 :]))

    def names(self, player: Player, language: str) -> tuple[str, ...]:
        """No two are alike."""
        people = [seat for seat in (MIDDLE, *SEATS) if self.sitters[seat] is Sitter.PERSON]
        names = {seat: self.typed_names[seat] for seat in people if self.typed_names[seat]}
        for seat in (*people, *SEATS):
            sitter = self.sitters[seat]
            own = [cut(player.name, LONGEST_SEAT_NAME).rstrip()] if seat == MIDDLE else []
            numbered = (f"{LANGUAGES[language].player} {number}" for number in count(1))
            taken = {"", *(name.casefold() for name in names.values())}
            usual = [
                name for name in (*own, *_ROBOTS.get(sitter, ())) if name.casefold() not in taken
            ]
            free = (name for name in numbered if name.casefold() not in taken)
            names.setdefault(seat, "" if sitter is Sitter.NOBODY else [*usual, next(free)][0])
        return tuple(names[seat] for seat in SEATS)


def seat_name_fault(typed: str, others: Iterable[str]) -> NameFault | None:
    name = tidied(typed)
    if len(letters(name)) > LONGEST_SEAT_NAME:
        return NameFault.TOO_LONG
    taken = (*others, *(robot for robots in _ROBOTS.values() for robot in robots))
    is_taken = name.casefold() in map(str.casefold, taken)
    return text_fault(typed) or (NameFault.TAKEN if is_taken else None)
