"""The state machine of one round."""

import copy
from functools import lru_cache
from typing import NamedTuple

from blackjack_mania.engine import events
from blackjack_mania.engine.cards import Card, total
from blackjack_mania.engine.events import DEALER, Event
from blackjack_mania.engine.rules import (
    RULE_BOOK,
    Move,
    Outcome,
    Phase,
    Refusal,
    Rules,
    funds_refusal,
    payout,
    refuse_if,
    stake_refusal,
)
from blackjack_mania.engine.shoe import Shoe

_HIDDEN = 3  # The dealer's hidden card is the fourth one dealt.

# Events never change, so rounds share them. Making each anew would take a quarter of a simulation.
_shared = lru_cache(maxsize=512)
_started = _shared(events.RoundStarted)
_dealt = _shared(events.CardDealt)
_moved = _shared(events.MoveMade)
_offered = _shared(events.ChoiceOffered)
_turned = _shared(events.HiddenCardTurned)
_settled = _shared(events.BoxSettled)
_finished = _shared(events.RoundFinished)
_HIDDEN_DEALT, _PEEKED = events.HiddenCardDealt(), events.DealerPeeked()


class Box(NamedTuple):
    cards: tuple[Card, ...]
    stake: int
    outcome: Outcome | None = None
    returned: int = 0


class Tightening(NamedTuple):
    """A loss limit that was lowered in mid-round."""

    moves_before: int
    budget: int


def _is_blackjack(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and (cards[0].points, cards[1].points) in ((1, 10), (10, 1))


def _compared(own: int, dealer: int) -> Outcome:
    if dealer > 21 or own > dealer:
        return Outcome.WIN
    return Outcome.PUSH if own == dealer else Outcome.LOSE


class Round:
    """Making one deals it. `cards` holds the hidden card; `dealer` and `events` do not."""

    def __init__(
        self,
        stake: int,
        purse: int,
        shoe: Shoe,
        budget: int | None = None,
        rules: Rules = RULE_BOOK,
    ) -> None:
        refuse_if(stake_refusal(stake, purse, budget))
        self.rules = rules
        self.stake = stake
        self.purse_before = purse
        self.budget = self.budget_at_deal = budget
        self.tightenings: tuple[Tightening, ...] = ()
        self.staked = stake
        self.returned = 0
        self.insurance = 0
        self.phase = Phase.PLAYING
        self.active = 0
        self.boxes = [Box((), stake)]
        self.dealer: tuple[Card, ...] = ()
        self.cards: list[Card] = []
        self.moves: list[Move] = []
        self.events: list[Event] = [_started(stake)]
        self._deal(shoe)

    @property
    def finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def purse(self) -> int:
        return self.purse_before - self.staked + self.returned

    @property
    def has_blackjack(self) -> bool:
        """Whether the player was dealt one. 21 after a split is not a blackjack."""
        return len(self.boxes) == 1 and _is_blackjack(self.boxes[0].cards)

    def copy(self) -> "Round":
        twin = copy.copy(self)
        twin.boxes, twin.cards = self.boxes[:], self.cards[:]
        twin.moves, twin.events = self.moves[:], self.events[:]
        return twin

    def tighten(self, budget: int) -> None:
        """Lower what the round may stake in all. The moves made so far stay as they stood."""
        budget = max(budget, self.staked)
        if not self.finished and (self.budget is None or budget < self.budget):
            self.budget = budget
            self.tightenings += (Tightening(len(self.moves), budget),)

    def cost(self, move: Move) -> int:
        if move is Move.DOUBLE or move is Move.SPLIT:
            return self.stake
        return self.stake // 2 if move is Move.YES and self.phase is Phase.INSURANCE else 0

    def refusal(self, move: Move) -> Refusal | None:
        """Why `move` cannot be made now, or None. Buttons and `play` both ask here."""
        return self._rule_refusal(move) or funds_refusal(
            self.staked + self.cost(move), self.purse_before, self.budget
        )

    def legal_moves(self) -> list[Move]:
        return [move for move in Move if self.refusal(move) is None]

    def play(self, move: Move, shoe: Shoe) -> list[Event]:
        """Make a move and return what followed from it."""
        refuse_if(self.refusal(move))
        first, cost = len(self.events), self.cost(move)
        self.staked += cost
        self.moves.append(move)
        self.events.append(_moved(move, self.active, cost))
        if move is Move.STAND:
            self._next_box(shoe)
        elif move is Move.HIT:
            self._hit(shoe)
        elif move is Move.DOUBLE:
            self._double(shoe)
        elif move is Move.SPLIT:
            self._split(shoe)
        elif move is Move.SURRENDER:
            self._settle(0, Outcome.SURRENDER)
            self._play_dealer(shoe)
        elif move is Move.YES and self.phase is Phase.EVEN_MONEY:
            if self.rules.hole_card:
                self._turn_hidden_card()
            self._settle(0, Outcome.EVEN_MONEY)
            self._finish()
        else:
            self.insurance = cost
            self._open_play(shoe)
        return self.events[first:]

    def _rule_refusal(self, move: Move) -> Refusal | None:
        if self.phase is Phase.FINISHED:
            return Refusal.NO_ROUND
        is_answer = move is Move.YES or move is Move.NO
        if self.phase is not Phase.PLAYING:
            return None if is_answer else Refusal.ANSWER_FIRST
        if is_answer:
            return Refusal.NO_QUESTION
        if move is Move.HIT or move is Move.STAND:
            return None
        cards, rules, is_split = self.boxes[self.active].cards, self.rules, len(self.boxes) > 1
        if move is Move.SURRENDER:
            if not rules.surrender:
                return Refusal.NO_SURRENDER
            return Refusal.SURRENDER_TOO_LATE if is_split or len(cards) != 2 else None
        if move is Move.SPLIT and len(self.boxes) >= rules.boxes:
            return Refusal.ALREADY_SPLIT
        if len(cards) != 2:
            return Refusal.NOT_TWO_CARDS
        if move is Move.SPLIT:
            return None if cards[0].points == cards[1].points else Refusal.NOT_A_PAIR
        if is_split and not rules.double_after_split:
            return Refusal.NO_DOUBLE_AFTER_SPLIT
        return None if total(cards).best in rules.double_totals else Refusal.DOUBLE_TOTAL

    def _deal(self, shoe: Shoe) -> None:
        self._deal_to(0, shoe)
        self._deal_to(DEALER, shoe)
        self._deal_to(0, shoe)
        if self.rules.hole_card:
            self.cards.append(shoe.draw(self.cards, self.rules.decks))
            self.events.append(_HIDDEN_DEALT)
        if self.dealer[0].points != 1:
            self._open_play(shoe)
        elif self.has_blackjack and self.rules.offers_even_money:
            self._offer(Phase.EVEN_MONEY)
        else:
            self._offer(Phase.INSURANCE)

    def _open_play(self, shoe: Shoe) -> None:
        if self.rules.hole_card and self.dealer[0].points in (1, 10):
            self.events.append(_PEEKED)
            if _is_blackjack((self.dealer[0], self.cards[_HIDDEN])):
                self._turn_hidden_card()
                self._settle_against_blackjack()
                return
            self._settle_insurance(0)
        if self.has_blackjack:
            self._play_dealer(shoe)
        else:
            self._offer(Phase.PLAYING)

    def _hit(self, shoe: Shoe) -> None:
        if self._draw_or_bust(shoe):
            self._offer(Phase.PLAYING)
        else:
            self._next_box(shoe)

    def _double(self, shoe: Shoe) -> None:
        self.boxes[self.active] = Box(self.boxes[self.active].cards, self.stake * 2)
        self._draw_or_bust(shoe)
        self._next_box(shoe)

    def _draw_or_bust(self, shoe: Shoe) -> bool:
        """Deal the active box a card, and return whether the box is still in play."""
        self._deal_to(self.active, shoe)
        if self._box_total(self.active) <= 21:
            return True
        self._settle(self.active, Outcome.BUST)
        return False

    def _split(self, shoe: Shoe) -> None:
        place = self.active
        pair = self.boxes[place].cards
        self.boxes[place : place + 1] = [Box((card,), self.stake) for card in pair]
        self._deal_to(place, shoe)
        self._deal_to(place + 1, shoe)
        if pair[0].points == 1:
            self._play_dealer(shoe)
        else:
            self._offer(Phase.PLAYING)

    def _next_box(self, shoe: Shoe) -> None:
        if self.active + 1 < len(self.boxes):
            self.active += 1
            self._offer(Phase.PLAYING)
        else:
            self._play_dealer(shoe)

    def _play_dealer(self, shoe: Shoe) -> None:
        waiting = [index for index, box in enumerate(self.boxes) if box.outcome is None]
        if self.rules.hole_card:
            self._turn_hidden_card()
        elif waiting or self.insurance:
            self._deal_to(DEALER, shoe)
            if _is_blackjack(self.dealer):
                self._settle_against_blackjack()
                return
            self._settle_insurance(0)
        if waiting and self.has_blackjack:
            self._settle(0, Outcome.BLACKJACK)
        elif waiting:
            while self.rules.dealer_draws(*(dealer := total(self.dealer))):
                self._deal_to(DEALER, shoe)
            for index in waiting:
                self._settle(index, _compared(self._box_total(index), dealer.best))
        self._finish()

    def _settle_against_blackjack(self) -> None:
        for index, box in enumerate(self.boxes):
            if box.outcome is None:
                self._settle(index, Outcome.PUSH if self.has_blackjack else Outcome.LOSE)
        self._settle_insurance(self.insurance * 3)
        self._finish()

    def _box_total(self, index: int) -> int:
        return total(self.boxes[index].cards).best

    def _deal_to(self, hand: int, shoe: Shoe) -> None:
        card = shoe.draw(self.cards, self.rules.decks)
        self.cards.append(card)
        if hand == DEALER:
            self.dealer += (card,)
        else:
            box = self.boxes[hand]
            self.boxes[hand] = Box((*box.cards, card), box.stake)
        self.events.append(_dealt(hand, card))

    def _offer(self, phase: Phase) -> None:
        self.phase = phase
        self.events.append(_offered(phase, self.active))

    def _turn_hidden_card(self) -> None:
        self.dealer += (self.cards[_HIDDEN],)
        self.events.append(_turned(self.cards[_HIDDEN]))

    def _settle(self, index: int, outcome: Outcome) -> None:
        box = self.boxes[index]
        returned = payout(outcome, box.stake, self.rules)
        self.boxes[index] = Box(box.cards, box.stake, outcome, returned)
        self.returned += returned
        self.events.append(_settled(index, outcome, returned))

    def _settle_insurance(self, returned: int) -> None:
        if self.insurance:
            self.returned += returned
            self.events.append(events.InsuranceSettled(returned))

    def _finish(self) -> None:
        self.phase = Phase.FINISHED
        self.events.append(_finished(self.staked, self.returned))
