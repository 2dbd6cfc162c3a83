import json
from argparse import ArgumentParser, Namespace
from typing import Any

from blackjack_mania.cli.table_options import add_table_options, chosen_rules
from blackjack_mania.engine import notation
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import format_amount, parse_amount
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import (
    MAXIMUM_STAKE,
    MINIMUM_STAKE,
    MOST_SPOTS,
    STAKE_STEP,
    STARTING_PURSE,
    DoubleOn,
    Move,
    Refusal,
    Rules,
    stake_refusal,
)
from blackjack_mania.engine.shoe import StackedShoe

_USUAL_STAKE = "10"
_REASONS = {
    Refusal.NO_ROUND: "it is surplus, the round is already finished",
    Refusal.ANSWER_FIRST: "answer the insurance or even money question first, with yes or no",
    Refusal.NO_QUESTION: "no insurance or even money question is open",
    Refusal.NOT_TWO_CARDS: "it needs a box of exactly two cards",
    Refusal.NOT_A_PAIR: "the two cards differ in value",
    Refusal.NO_DOUBLE_AFTER_SPLIT: "this table allows no double after a split",
    Refusal.NO_SURRENDER: "this table has no surrender",
    Refusal.SURRENDER_TOO_LATE: "surrender is open only on the first two cards, before a split",
    Refusal.SURRENDER_AGAINST_ACE: "without a hole card there is no surrender against an ace",
    Refusal.SPLIT_ACE: "a split ace gets only one card",
    Refusal.NO_FUNDS: "the purse cannot cover it",
    Refusal.BELOW_MINIMUM: f"the table minimum is {format_amount(MINIMUM_STAKE)}",
    Refusal.OVER_MAXIMUM: f"the table maximum is {format_amount(MAXIMUM_STAKE)}",
    Refusal.OFF_STEP: f"a stake is a multiple of {format_amount(STAKE_STEP)}",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--cards", required=True, help='in dealing order, such as "A 9 Kh 7"')
    staking = parser.add_mutually_exclusive_group()
    staking.add_argument("--stake", help=f"the initial stake (default: {_USUAL_STAKE})")
    staking.add_argument("--stakes", help='for up to three spots, in dealing order: "10 5 20"')
    parser.add_argument(
        "--purse",
        default=format_amount(STARTING_PURSE),
        help="before the deal (default: %(default)s)",
    )
    parser.add_argument("--moves", default="", help=f"any of: {' '.join(Move)}")
    add_table_options(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _reason(refusal: Refusal, rules: Rules) -> str:
    if refusal is Refusal.DOUBLE_TOTAL:
        totals = "9, 10 or 11" if rules.double is DoubleOn.NINE_TO_ELEVEN else "10 or 11"
        return f"doubling needs a total of {totals}"
    if refusal is Refusal.ALREADY_SPLIT:
        times = {2: "once", 3: "twice", 4: "three times"}[rules.boxes]
        return f"a {'round' if rules.spots == 1 else 'spot'} can split only {times}"
    return _REASONS[refusal]


def _amount(option: str, text: str) -> int:
    try:
        return parse_amount(text)
    except BadInputError as error:
        raise BadInputError(f"{option} {error}") from None


def _stakes(arguments: Namespace, rules: Rules) -> list[int]:
    if arguments.stakes is None:
        return [_amount("--stake", _USUAL_STAKE if arguments.stake is None else arguments.stake)]
    words = arguments.stakes.split()
    if not 1 <= len(words) <= MOST_SPOTS:
        raise BadInputError(f"--stakes takes one to three amounts, not {len(words)}")
    if len(words) > rules.spots:
        raise BadInputError("the mania table has one spot: choose another with --table")
    # A comma may be a decimal mark, so only spaces part the amounts.
    return [_amount("--stakes", word.removesuffix(",")) for word in words]


def _play(arguments: Namespace) -> Round:
    rules = chosen_rules(arguments)
    cards = notation.parse_cards(arguments.cards)
    notation.require_one_shoe(cards, rules)
    moves = notation.parse_moves(arguments.moves)
    stakes, purse = _stakes(arguments, rules), _amount("--purse", arguments.purse)
    for stake in stakes:
        if refusal := stake_refusal(stake, purse):
            reason = _REASONS[refusal]
            raise BadInputError(f"a stake of {format_amount(stake)} is refused: {reason}")
    if sum(stakes) > purse:
        raise BadInputError(f"the purse cannot cover stakes of {format_amount(sum(stakes))} in all")
    shoe = StackedShoe(cards)
    played = Round(stakes, purse, shoe, rules)
    for number, move in enumerate(moves, 1):
        if refusal := played.refusal(move):
            raise BadInputError(f"move {number}, {move}, is illegal: {_reason(refusal, rules)}")
        played.play(move, shoe)
    return played


def _in_words(result: dict[str, Any]) -> str:
    def hand(shown: dict[str, Any]) -> str:
        return f"{' '.join(shown['cards'])} ({shown['total']})"

    lines = [f"Dealer: {hand(result['dealer'])}"]
    for number, box in enumerate(result["boxes"], 1):
        ending = f", {box['outcome']}, returned {box['returned']}" if box["outcome"] else ""
        spot = f", spot {box['spot']}" if result["boxes"][-1]["spot"] > 1 else ""
        lines.append(f"{f'Box {number}:':<7} {hand(box)}{spot}, stake {box['stake']}{ending}")
    lines.append("Staked {staked}, returned {returned}, purse {purse}".format_map(result))
    if not result["finished"]:
        lines.append(f"Unfinished. Legal moves: {' '.join(result['legal'])}")
    return "\n".join(lines)


def run(arguments: Namespace) -> int:
    result = notation.round_as_json(_play(arguments))
    print(json.dumps(result, indent=2) if arguments.json else _in_words(result))
    return 0
