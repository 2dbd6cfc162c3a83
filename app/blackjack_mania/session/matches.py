"""Beginning a match, leaving it, and keeping its result."""

from blackjack_mania.engine.rules import Rules
from blackjack_mania.match import records, saved
from blackjack_mania.match.judging import Judgement
from blackjack_mania.match.lineup import Lineup
from blackjack_mania.match.match import SEATS, Match, Sitter, Terms
from blackjack_mania.match.saved import Meeting
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.session.session import Session


def begin(session: Session, rules: Rules, lineup: Lineup) -> Meeting | None:
    """Who stakes first is drawn by lot, because it decides who stakes last in the last round."""
    journal, now = session.journal, session.clock.now()
    sitters, names, rounds = lineup
    opener = session.random.choice([seat for seat in SEATS if sitters[seat] is not Sitter.NOBODY])
    meeting = Meeting(Match.begun(Terms(rules, sitters, rounds, opener)), names, now)
    if not (journal and session.attempt(lambda: saved.save(journal, meeting, now))):
        return None
    if session.capabilities.has_visits:
        session.attempt(lambda: records.count_match(journal, now))
    return meeting


def leave(session: Session, meeting: Meeting) -> bool:
    journal, now = session.journal, session.clock.now()
    return bool(journal and session.attempt(lambda: saved.save(journal, meeting, now, True)))


def keep_result(session: Session, meeting: Meeting, found: Judgement) -> bool:
    """Returns whether it is the player's best yet. A terminal's visitors have the board instead."""
    journal, match = session.journal, meeting.match
    if journal is None or session.capabilities.has_visits or match.is_out(MIDDLE):
        return False
    rounds = match.terms.rounds
    result = records.Best(match.chips[MIDDLE], found.cost(MIDDLE), rounds, meeting.started)
    session.attempt(lambda: records.keep_best(journal, result))
    alike = [it for it in records.bests(journal) if it.rounds == rounds]
    return len(alike) > 1 and alike[0] == result
