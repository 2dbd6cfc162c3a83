"""A round's events as one short line. Saved journals depend on these exact words."""

from collections.abc import Iterable

from blackjack_mania.engine import events
from blackjack_mania.engine.events import Event

_FORMS: dict[type, str] = {
    events.CardDealt: "card:{0.hand}:{0.card}",
    events.HiddenCardDealt: "hidden",
    events.ChoiceOffered: "ask:{0.box}:{0.phase}",
    events.MoveMade: "{0.move}:{0.box}:{0.cost}",
    events.DealerPeeked: "peek",
    events.HiddenCardTurned: "turn:{0.card}",
    events.InsuranceSettled: "insurance:{0.returned}",
    events.BoxSettled: "{0.outcome}:{0.box}:{0.returned}",
    events.RoundFinished: "end:{0.staked}:{0.returned}",
}


def event_text(happened: Iterable[Event]) -> str:
    """A shuffle is left out, because a round had one exactly if its shoe was full."""
    return " ".join([_word(event) for event in happened if type(event) is not events.Shuffled])


def _word(event: Event) -> str:
    if type(event) is events.RoundStarted:
        return ":".join(["start", *(str(stake) for stake in event.stakes if stake)])
    return _FORMS[type(event)].format(event)
