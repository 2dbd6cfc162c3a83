"""The hands that the attract screen plays by itself. They touch no purse and no journal."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_mania.engine import events
from blackjack_mania.engine.cards import Card, total
from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import MINIMUM_STAKE, RULE_BOOK, Move, Outcome, Rules
from blackjack_mania.engine.shoe import StackedShoe

# Each is played and ends alike at every table. As many are lost as won, so as to promise nothing.
HANDS = (
    ("6h 5c 5d Ks 9s 8d", "double"),
    ("Kd 9s 8c Qh", "stand"),
    ("9c 6s 4h Qd 8h", "stand"),
    ("Qs 9h 4d 10c 3s", "hit stand"),
    ("As 7d Kh Jc", ""),
    ("7s 8h 5c Kd Jh", "hit"),
    ("8d 7c 3h Ks 6c", "double"),
)
_CARD_SECONDS, _MOVE_SECONDS, _RESULT_SECONDS = 0.8, 2.0, 4.0


class DemoScene(NamedTuple):
    player: tuple[str, ...] = ()
    dealer: tuple[str, ...] = ()  # The open cards.
    player_total: int = 0
    dealer_total: int = 0
    move: Move | None = None
    outcome: Outcome | None = None
    seconds: float = _CARD_SECONDS


def played(cards: str, moves: str, rules: Rules) -> Round:
    shoe = StackedShoe(parse_cards(cards))
    hand = Round([MINIMUM_STAKE * 2], MINIMUM_STAKE * 4, shoe, rules)
    for move in parse_moves(moves):
        hand.play(move, shoe)
    return hand


def demonstrations() -> Iterator[list[DemoScene]]:
    return (list(_scenes(played(*hand, RULE_BOOK))) for hand in HANDS)


def _scenes(hand: Round) -> Iterator[DemoScene]:
    player, dealer, scene = list[Card](), list[Card](), DemoScene()
    for event in hand.events:
        if isinstance(event, events.CardDealt | events.HiddenCardTurned):
            is_players = isinstance(event, events.CardDealt) and event.hand != events.DEALER
            (player if is_players else dealer).append(event.card)
            names = tuple(map(str, player)), tuple(map(str, dealer))
            yield (scene := DemoScene(*names, total(player).best, total(dealer).best))
        elif isinstance(event, events.MoveMade):
            yield scene._replace(move=event.move, seconds=_MOVE_SECONDS)
    yield scene._replace(outcome=hand.boxes[0].outcome, seconds=_RESULT_SECONDS)
