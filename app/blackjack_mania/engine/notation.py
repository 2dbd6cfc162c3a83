"""The one text notation for rounds, shared by the command line, tests and bug reports."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from blackjack_mania.engine.cards import CARDS_BY_NAME, SUITS, Card, total
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import format_amount
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.tables import TableName, identity, name_of

_SHOES = {
    1: "one deck holds",
    2: "two decks hold",
    4: "four decks hold",
    6: "six decks hold",
    8: "eight decks hold",
}


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _rank_and_suit(word: str) -> tuple[str, str]:
    match = re.fullmatch("(10|[2-9atjqk])([shdc]?)", word.lower())
    if match is None:
        raise BadInputError(
            f"{word!r} is not a card: use A, 2 to 10, J, Q or K, with an optional suit s, h, d or c"
        )
    return match[1].upper().replace("T", "10"), match[2]


def parse_cards(text: str) -> list[Card]:
    """A card without a suit gets the suit that its rank has used least. Nothing is random."""
    named = [_rank_and_suit(word) for word in _words(text)]
    used = Counter(rank + suit for rank, suit in named if suit)
    cards = []
    for place, (rank, suit) in enumerate(named):
        name = rank + suit
        if not suit:
            start = place % len(SUITS)
            name = min((rank + s for s in SUITS[start:] + SUITS[:start]), key=used.__getitem__)
            used[name] += 1
        cards.append(CARDS_BY_NAME[name])
    return cards


def require_one_shoe(cards: list[Card], rules: Rules) -> None:
    most, shoe = rules.decks * len(SUITS), _SHOES[rules.decks]
    for rank, count in Counter(card.rank for card in cards).items():
        if count > most:
            name = "aces" if rank == "A" else f"cards of rank {rank}"
            raise BadInputError(f"too many {name}: {count} given, but {shoe} {most}")
    for card, count in Counter(cards).items():
        if count > rules.decks:
            raise BadInputError(f"too many of {card}: {count} given, but {shoe} {rules.decks}")


def parse_moves(text: str) -> list[Move]:
    moves = []
    for word in _words(text):
        try:
            moves.append(Move(word.lower()))
        except ValueError:
            raise BadInputError(f"{word!r} is not a move: use {', '.join(Move)}") from None
    return moves


def spaced(items: Iterable[Card | Move]) -> str:
    return " ".join(map(str, items))


def table_options(rules: Rules) -> list[str]:
    """The command line's options for these rules. The rule book's table needs none."""
    if name := name_of(rules):
        return [] if name is TableName.MANIA else [f"--table {name}"]
    return [f"--rule {change}" for change in identity(rules).split()]


def round_command(record: Record) -> str:
    """The command line that plays a finished round again."""
    stakes = [format_amount(stake) for stake in record.stakes if stake]
    staking = f"--stake {stakes[0]}" if len(stakes) == 1 else f'--stakes "{" ".join(stakes)}"'
    command = (
        f'blackjack-mania round --cards "{spaced(record.cards)}"'
        f" {staking} --purse {format_amount(record.purse)}"
    )
    command += "".join(f" {option}" for option in table_options(record.rules))
    # Windows PowerShell drops an empty argument.
    return f'{command} --moves "{spaced(record.moves)}"' if record.moves else command


def round_as_json(played: Round) -> dict[str, Any]:
    """What the player can see of a round, in the public JSON form."""

    def hand(cards: tuple[Card, ...]) -> dict[str, Any]:
        return {"cards": [str(card) for card in cards], "total": total(cards).best}

    staked_spots = [spot for spot, stake in enumerate(played.stakes) if stake]
    return {
        "finished": played.finished,
        "legal": [move.value for move in played.legal_moves()],
        "staked": format_amount(played.staked),
        "returned": format_amount(played.returned),
        "purse": format_amount(played.purse),
        "dealer": hand(played.dealer),
        "boxes": [
            {
                **hand(box.cards),
                "spot": staked_spots.index(box.spot) + 1,
                "stake": format_amount(box.stake),
                "outcome": box.outcome and box.outcome.value,
                "returned": format_amount(box.returned),
            }
            for box in played.boxes
        ],
    }
