"""A snapshot of the table, in the form that the scene draws."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.engine.cards import DECK, Card, Total
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.rules import DEALER_STANDS_ON, MOST_SPOTS, RULE_BOOK, Outcome, Rules
from blackjack_mania.engine.shoe import cut_card_at
from blackjack_mania.engine.tables import TableName, name_of
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.playback.chips import stack
from blackjack_mania.playback.snapshot import NO_BOX, Bet, Phase, Snapshot
from blackjack_mania.sound.lines import Line

_LOSSES = (Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER)


class Suit(Enum):
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"


class Face(NamedTuple):
    rank: str = ""  # Empty while the card is face down.
    suit: Suit | None = None

    @classmethod
    def of(cls, card: Card | None) -> "Face":
        return cls(card.rank, Suit(card.suit)) if card else cls()


class Stamp(Enum):
    """The word beside a hand's total."""

    BLACKJACK = auto()
    BUST = auto()
    WIN = auto()
    EVEN_MONEY = auto()
    PUSH = auto()
    LOSE = auto()
    SURRENDER = auto()


class FeltCard(NamedTuple):
    face: Face
    hand: int  # A box's position from the left, or -1 for the dealer.
    slot: int  # Its place in that hand.
    sideways: bool
    dimmed: bool  # Its hand is lost.
    waiting: bool  # Another hand is in play.


class FeltHand(NamedTuple):
    faces: tuple[Face, ...] = ()  # The open cards.
    size: int = 0  # With a hidden card.
    total: int = 0
    low_total: int = 0  # With the ace as 1, while both totals matter; else 0.
    doubled: bool = False
    stamp: Stamp | None = None


class FeltBet(NamedTuple):
    stake: int = 0
    chips: tuple[int, ...] = ()
    winnings: tuple[int, ...] = ()
    settled: bool = False
    net: int = 0


class FeltBox(NamedTuple):
    position: int = 0
    hand: FeltHand = FeltHand()
    bet: FeltBet = FeltBet()
    outcome: Outcome | None = None
    active: bool = False
    spot: int = MIDDLE  # From the left, from 0.
    # A box is named by its spot if several are staked, and by its number if that spot is split.
    named_spot: int | None = None
    number: int = 0  # Within its spot, from 1.


class FeltShoe(NamedTuple):
    """A lasting shoe. Its numbers are of cards."""

    decks: int
    in_shoe: int
    in_tray: int
    behind_cut_card: int
    is_cut_card_out: bool
    running: int
    half_decks: int
    true_count: int


class Felt(NamedTuple):
    rules: Rules = RULE_BOOK
    table: TableName | None = TableName.MANIA  # None for rules that no named table has.
    phase: Phase = Phase.BETTING
    purse: int = 0
    stake: int = 0
    win: int = 0
    won: bool = False
    cards: tuple[FeltCard, ...] = ()
    swept: bool = False
    dealer: FeltHand = FeltHand()
    boxes: tuple[FeltBox, ...] = (FeltBox(),)  # As they were made, so each keeps its delegate.
    spots: int = 1  # How many the table has.
    # For each spot, its boxes' bets as one, less that of the box in play. A folded spot shows it.
    resting: tuple[FeltBet, ...] = (FeltBet(),) * MOST_SPOTS
    insurance: FeltBet = FeltBet()
    line: Line | None = Line.BETS
    shoe: FeltShoe | None = None


def felt_of(now: Snapshot) -> Felt:
    by_age = sorted(range(len(now.boxes)), key=lambda position: now.boxes[position].number)
    return Felt(
        rules=now.rules,
        table=name_of(now.rules),
        phase=now.phase,
        purse=now.purse,
        stake=now.stake,
        win=now.win,
        won=now.win > now.stake,
        cards=_cards(now),
        swept=now.swept,
        dealer=_hand(now, DEALER, now.dealer_total),
        boxes=tuple(_box(now, position) for position in by_age),
        spots=MOST_SPOTS if now.is_shared else now.rules.spots,
        resting=tuple(_resting(now, spot) for spot in range(MOST_SPOTS)),
        insurance=_bet(now.insurance),
        line=now.line,
        shoe=_shoe(now),
    )


def _shoe(now: Snapshot) -> FeltShoe | None:
    if now.shoe is None or (unseen := now.unseen) is None:
        return None
    size, count = unseen.decks * len(DECK), Count.of(unseen)
    on_felt = 0 if now.swept else len(now.cards)
    behind, rest = size - cut_card_at(now.rules), now.shoe.size - on_felt
    in_shoe = rest if rest >= 0 else size - on_felt  # The discards have taken a dry shoe's place.
    in_tray = size - in_shoe - on_felt
    tally = count.running, count.half_decks, count.true
    return FeltShoe(unseen.decks, in_shoe, in_tray, behind, rest <= behind, *tally)


def _cards(now: Snapshot) -> tuple[FeltCard, ...]:
    placed = Counter[int]()
    cards = []
    for laid in now.cards:
        hand = laid.hand
        in_box = hand != DEALER and not now.swept
        lost = in_box and now.boxes[hand].outcome in _LOSSES
        waiting = in_box and now.active not in (NO_BOX, hand) and not now.is_blackjack(hand)
        cards.append(FeltCard(Face.of(laid.card), hand, placed[hand], laid.sideways, lost, waiting))
        placed[laid.hand] += 1
    return tuple(cards)


def _hand(now: Snapshot, hand: int, total: Total, outcome: Outcome | None = None) -> FeltHand:
    if now.swept:
        return FeltHand()
    cards = now.hand(hand)
    laid = [card for card in now.cards if card.hand == hand]
    final = outcome is not None or total.best >= (DEALER_STANDS_ON if hand == DEALER else 21)
    final |= now.phase is Phase.FINISHED
    stamp = Stamp[outcome.name] if outcome else None
    if total.best > 21:
        stamp = Stamp.BUST
    elif total.best == 21 and now.is_blackjack(hand):
        stamp = stamp or Stamp.BLACKJACK
    return FeltHand(
        faces=tuple(map(Face.of, cards)),
        size=len(laid),
        total=total.best,
        low_total=total.best - 10 if total.soft and not final else 0,
        doubled=any(card.sideways for card in laid),
        stamp=stamp,
    )


def _box(now: Snapshot, position: int) -> FeltBox:
    box = now.boxes[position]
    hand = _hand(now, position, box.total, box.outcome)
    siblings = [place for place, other in enumerate(now.boxes) if other.spot == box.spot]
    return FeltBox(
        position=position,
        hand=hand,
        bet=_bet(box.bet),
        outcome=box.outcome,
        active=_is_active(now, position),
        spot=box.spot,
        named_spot=box.spot if len(siblings) < len(now.boxes) else None,
        number=siblings.index(position) + 1 if len(siblings) > 1 else 0,
    )


def _is_active(now: Snapshot, position: int) -> bool:
    return now.active == position and now.boxes[position].outcome is None


def _resting(now: Snapshot, spot: int) -> FeltBet:
    boxes = (box for position, box in enumerate(now.boxes) if not _is_active(now, position))
    bets = [box.bet for box in boxes if box.spot == spot]
    stake, returned = sum(bet.stake for bet in bets), sum(bet.returned or 0 for bet in bets)
    is_settled = all(bet.returned is not None for bet in bets)
    return _bet(Bet(stake, returned=returned if is_settled else None))


def _bet(bet: Bet) -> FeltBet:
    net = 0 if bet.returned is None else bet.returned - bet.stake
    return FeltBet(bet.stake, stack(bet.lying), stack(bet.winnings), bet.returned is not None, net)
