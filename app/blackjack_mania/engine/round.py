"""The state machine of one round."""

import copy
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from blackjack_mania.engine import events
from blackjack_mania.engine.box import Box, Origin
from blackjack_mania.engine.cards import Card, is_blackjack, total
from blackjack_mania.engine.events import DEALER, Event
from blackjack_mania.engine.refusals import move_refusal
from blackjack_mania.engine.rules import (
    MOST_SPOTS,
    Move,
    Outcome,
    Phase,
    Refusal,
    Rules,
    funds_refusal,
    payout,
    refuse_if,
    stakes_refusal,
)
from blackjack_mania.engine.shoe import CardsLeft, Shoe, full_shoe

# Events never change, so rounds share them. Making each anew would take a quarter of a simulation.
_shared = lru_cache(maxsize=512)
_started = _shared(events.RoundStarted)
_dealt = _shared(events.CardDealt)
_moved = _shared(events.MoveMade)
_offered = _shared(events.ChoiceOffered)
_turned = _shared(events.HiddenCardTurned)
_settled = _shared(events.BoxSettled)
_finished = _shared(events.RoundFinished)
_SHUFFLED, _HIDDEN_DEALT = events.Shuffled(), events.HiddenCardDealt()
_PEEKED = events.DealerPeeked()


class Tightening(NamedTuple):
    """A loss limit that was lowered in mid-round."""

    moves_before: int
    budget: int


class Round:
    """Making one deals it. `cards` holds the hidden card; `dealer` and `events` do not.

    `stakes` has one amount for each spot, in dealing order, with 0 for a spot that is left empty.
    `left` is what the shoe holds before the deal; without it the shoe is freshly shuffled.
    `ramp_stake` is what a counting player's ramp called for. It marks the round as a counted one.
    """

    is_shared = False  # In a match it is, and then every table has three spots.

    def __init__(
        self,
        stakes: Sequence[int],
        purse: int,
        shoe: Shoe,
        rules: Rules,
        budget: int | None = None,
        left: CardsLeft | None = None,
        ramp_stake: int | None = None,
    ) -> None:
        refuse_if(
            stakes_refusal(stakes, purse, budget, MOST_SPOTS if self.is_shared else rules.spots)
        )
        self.rules = rules
        self.stakes = tuple(stakes)
        self.left = left or full_shoe(rules.decks)
        self.ramp_stake = ramp_stake
        self.purse_before = purse
        self.budget = self.budget_at_deal = budget
        self.tightenings: tuple[Tightening, ...] = ()
        self.staked = sum(stakes)
        self.returned = 0
        self.phase = Phase.PLAYING
        self.active = 0
        self.boxes = [Box((), stake, spot) for spot, stake in enumerate(stakes) if stake]
        self.dealer: tuple[Card, ...] = ()
        self.cards: list[Card] = []
        self.moves: list[Move] = []
        self.events: list[Event] = [_SHUFFLED] if self.left.is_full else []
        self.events.append(_started(self.stakes))
        self._hidden: Card | None = None
        self._deal(shoe)

    @property
    def finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def purse(self) -> int:
        return self.purse_before - self.staked + self.returned

    @property
    def stake(self) -> int:
        """The initial stakes together."""
        return sum(self.stakes)

    @property
    def active_box(self) -> Box:
        return self.boxes[self.active]

    @property
    def active_stake(self) -> int:
        """The initial stake of the spot that is being played. The odds are in this unit."""
        return self.stakes[self.boxes[self.active].spot]

    @property
    def unseen(self) -> CardsLeft:
        """Every card that the player has not seen since the shuffle, the hidden one among them."""
        shown = [card for box in self.boxes for card in box.cards]
        return self.left.unseen_after(len(self.cards), [*shown, *self.dealer])

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.boxes, twin.cards = self.boxes[:], self.cards[:]
        twin.moves, twin.events = self.moves[:], self.events[:]
        return twin

    def tighten(self, budget: int) -> None:
        """Lower what the round may stake in all. The moves already made stay valid."""
        budget = max(budget, self.staked)
        if not self.finished and (self.budget is None or budget < self.budget):
            self.budget = budget
            self.tightenings += (Tightening(len(self.moves), budget),)

    def cost(self, move: Move) -> int:
        if move is Move.DOUBLE or move is Move.SPLIT:
            return self.active_stake
        return self.active_stake // 2 if move is Move.YES and self.phase is Phase.INSURANCE else 0

    def refusal(self, move: Move) -> Refusal | None:
        """Why `move` cannot be made now, or None. Buttons and `play` share this one check."""
        return self._refusal(move, self.cost(move))

    def legal_moves(self) -> list[Move]:
        return [move for move in Move if self.refusal(move) is None]

    def play(self, move: Move, shoe: Shoe) -> list[Event]:
        """Make a move and return what followed from it."""
        first, cost, place = len(self.events), self.cost(move), self.active
        refuse_if(self._refusal(move, cost))
        self.staked += cost
        self.moves.append(move)
        self.events.append(_moved(move, place, cost))
        if move is Move.STAND:
            self._play_from(place + 1, shoe)
        elif move is Move.HIT:
            self._draw_or_bust(shoe)
            self._play_from(place, shoe)
        elif move is Move.DOUBLE:
            self.boxes[place] = self.active_box._replace(stake=2 * cost)
            self._draw_or_bust(shoe)
            self._play_from(place + 1, shoe)
        elif move is Move.SPLIT:
            self._split(shoe)
        elif move is Move.SURRENDER:
            self._settle(place, Outcome.SURRENDER)
            self._play_from(place + 1, shoe)
        elif move is Move.YES and self.phase is Phase.EVEN_MONEY:
            self._pay_even_money(shoe)
        else:
            self.boxes[place] = self.active_box._replace(insurance=cost)
            self._ask_from(place + 1, shoe)
        return self.events[first:]

    def _refusal(self, move: Move, cost: int) -> Refusal | None:
        if self.phase is Phase.PLAYING:
            box = self.boxes[self.active]
            by_rules = move_refusal(move, box, self.boxes, self.dealer[0], self.rules)
        elif self.finished:
            by_rules = Refusal.NO_ROUND
        else:
            by_rules = None if move in (Move.YES, Move.NO) else Refusal.ANSWER_FIRST
        return by_rules or funds_refusal(self.staked + cost, self.purse_before, self.budget)

    def _deal(self, shoe: Shoe) -> None:
        places = range(len(self.boxes))
        for hand in (*places, DEALER, *places):
            self._deal_to(hand, shoe)
        if self.rules.hole_card:
            self._hidden = shoe.draw(self.cards, self.left)
            self.cards.append(self._hidden)
            self.events.append(_HIDDEN_DEALT)
        if self.dealer[0].points == 1:
            self._ask_from(0, shoe)
        else:
            self._open_play(shoe)

    def _ask_from(self, place: int, shoe: Shoe) -> None:
        """Against an ace, each spot is offered insurance or even money in turn."""
        if place == len(self.boxes):
            self._open_play(shoe)
        elif self.boxes[place].is_blackjack and self.rules.offers_even_money:
            self._offer(Phase.EVEN_MONEY, place)
        else:
            self._offer(Phase.INSURANCE, place)

    def _pay_even_money(self, shoe: Shoe) -> None:
        if self._in_play() == [self.active]:  # No other box needs the dealer's hand.
            self._turn_hidden_card()
            self._settle(self.active, Outcome.EVEN_MONEY)
            self._finish()
        else:
            self._settle(self.active, Outcome.EVEN_MONEY)
            self._ask_from(self.active + 1, shoe)

    def _open_play(self, shoe: Shoe) -> None:
        if self._hidden and self.dealer[0].points in (1, 10):
            self.events.append(_PEEKED)
            if is_blackjack((self.dealer[0], self._hidden)):
                self._turn_hidden_card()
                self._settle_against_blackjack()
                return
            self._settle_insurance(won=False)
        self._play_from(0, shoe)

    def _play_from(self, first: int, shoe: Shoe) -> None:
        """Offer the next box that has a choice to make. After the last one the dealer plays."""
        for place in range(first, len(self.boxes)):
            if self._has_choice(self.boxes[place]):
                self._offer(Phase.PLAYING, place)
                return
        self._play_dealer(shoe)

    def _has_choice(self, box: Box) -> bool:
        if box.is_split_ace:
            refusal = move_refusal(Move.SPLIT, box, self.boxes, self.dealer[0], self.rules)
            return not (
                refusal or funds_refusal(self.staked + box.stake, self.purse_before, self.budget)
            )
        return box.outcome is None and not box.is_blackjack

    def _draw_or_bust(self, shoe: Shoe) -> None:
        self._deal_to(self.active, shoe)
        if total(self.active_box.cards).best > 21:
            self._settle(self.active, Outcome.BUST)

    def _split(self, shoe: Shoe) -> None:
        place, box = self.active, self.active_box
        self.boxes[place : place + 1] = [
            Box(box.cards[:1], box.stake, box.spot, Origin.SPLIT, box.insurance),
            Box(box.cards[1:], box.stake, box.spot, Origin.SPLIT),
        ]
        self._deal_to(place, shoe)
        self._deal_to(place + 1, shoe)
        self._play_from(place, shoe)

    def _play_dealer(self, shoe: Shoe) -> None:
        waiting, boxes = self._in_play(), self.boxes
        if self.rules.hole_card:
            self._turn_hidden_card()
        elif waiting or any(box.insurance for box in boxes):
            self._deal_to(DEALER, shoe)
            if is_blackjack(self.dealer):
                self._settle_against_blackjack()
                return
            self._settle_insurance(won=False)
        compared = [place for place in waiting if not boxes[place].is_blackjack]
        while compared and self.rules.dealer_draws(*(dealer := total(self.dealer))):
            self._deal_to(DEALER, shoe)
        for place in waiting:
            outcome = boxes[place].against(dealer.best) if place in compared else Outcome.BLACKJACK
            self._settle(place, outcome)
        self._finish()

    def _settle_against_blackjack(self) -> None:
        for place in self._in_play():
            self._settle(place, Outcome.PUSH if self.boxes[place].is_blackjack else Outcome.LOSE)
        self._settle_insurance(won=True)
        self._finish()

    def _in_play(self) -> list[int]:
        return [place for place, box in enumerate(self.boxes) if box.outcome is None]

    def _deal_to(self, hand: int, shoe: Shoe) -> None:
        card = shoe.draw(self.cards, self.left)
        self.cards.append(card)
        if hand == DEALER:
            self.dealer += (card,)
        else:
            self.boxes[hand] = self.boxes[hand].with_card(card)
        self.events.append(_dealt(hand, card))

    def _offer(self, phase: Phase, place: int) -> None:
        self.phase, self.active = phase, place
        self.events.append(_offered(phase, place))

    def _turn_hidden_card(self) -> None:
        if self._hidden:
            self.dealer += (self._hidden,)
            self.events.append(_turned(self._hidden))

    def _settle(self, place: int, outcome: Outcome) -> None:
        box = self.boxes[place]
        returned = payout(outcome, box.stake, self.rules)
        self.boxes[place] = box.settled(outcome, returned)
        self.returned += returned
        self.events.append(_settled(place, outcome, returned))

    def _settle_insurance(self, won: bool) -> None:
        for place, box in enumerate(self.boxes):
            if box.insurance:
                returned = box.insurance * 3 if won else 0
                self.returned += returned
                self.events.append(events.InsuranceSettled(place, returned))

    def _finish(self) -> None:
        self.phase = Phase.FINISHED
        self.events.append(_finished(self.staked, self.returned))
