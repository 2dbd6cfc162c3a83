import json
from argparse import ArgumentParser, Namespace
from threading import Event
from typing import Any

from blackjack_mania.cli.cards_left import dealt_from, parse_left
from blackjack_mania.cli.table_options import add_table_options, chosen_rules
from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.notation import parse_cards, require_one_shoe
from blackjack_mania.engine.rules import RULE_BOOK, Move, Rules
from blackjack_mania.engine.tables import name_of
from blackjack_mania.odds import library
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.odds.figures import figures, work_out_figures
from blackjack_mania.odds.hands import ACE, Left, Situation, blackjack_to_come, bust_chance
from blackjack_mania.odds.solved import Odds, ShoeRules, SolvedShoe
from blackjack_mania.odds.solving import ask_solver
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.odds.values import (
    AMPLE,
    always_resplitting_value,
    answer_values,
    best_of,
    move_chances,
    move_values,
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--up", metavar="CARD", help="the dealer's open card")
    parser.add_argument("--hand", metavar="CARDS", help='the box\'s cards, such as "8 8"')
    parser.add_argument(
        "--after-split", action="store_true", help="the hand's first card comes from a split pair"
    )
    parser.add_argument(
        "--left", metavar="COUNTS", help="the shoe before the deal: ten counts, from aces to tens"
    )
    add_table_options(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _situation(
    up: list[Card], hand: list[Card], after_split: bool, rules: Rules, left: Left | None
) -> Situation:
    require_one_shoe(up + hand, rules)
    if len(up) != 1:
        raise BadInputError(f"--up takes one card, not {len(up)}")
    if len(hand) < 2:
        raise BadInputError(f"--hand takes two cards or more, not {len(hand)}")
    points = tuple(sorted(card.points for card in hand))
    if sum(points) > 21:
        raise BadInputError(f"the hand is bust with {sum(points)}: no move is left")
    other = hand[0].points if after_split else 0
    if other == ACE and len(hand) > 2:
        raise BadInputError("a split ace gets only one card")
    situation = Situation(up[0].points, points, other)
    if min(situation.unseen(rules)) < 0:
        raise BadInputError(
            f"too many cards of rank {hand[0].rank}: the shoe has none left for the other box"
        )
    return situation if left is None else dealt_from(left, situation, rules)


def _solved(rules: Rules, left: Left | None) -> Odds:
    if left is None:
        library.solve(rules.with_fresh_shoe)
        return library.odds_at(rules)
    shoe = ShoeRules.of(rules)
    return Odds(rules, SolvedShoe(shoe, ask_solver("shoe", shoe, left, cancel=Event())), left)


def _round_odds(rules: Rules, left: Left | None) -> dict[str, Any]:
    if left is not None:
        table = work_out_figures(_solved(rules, left))
        return {"rtp": 1 + table.expected, "deviation": table.deviation}
    if name_of(rules) is None:
        _solved(rules, None)
    return {"rtp": best_play_return(rules), "deviation": figures(rules).deviation}


def _hand_odds(situation: Situation, rules: Rules) -> dict[str, Any]:
    solved = _solved(rules, situation.left)
    values, unseen = move_values(situation, AMPLE, solved), situation.unseen(rules)
    totals = final_totals(situation.up, unseen, rules)
    dealer = {str(total): p for total, p in totals.items()}
    dealer["bust"] = 1 - sum(totals.values())
    if not rules.hole_card:
        blackjack = blackjack_to_come(situation.up, unseen, rules)
        dealer = {end: p * (1 - blackjack) for end, p in dealer.items()} | {"blackjack": blackjack}
    chances = move_chances(situation, AMPLE, solved)
    odds: dict[str, Any] = {
        "best": best_of(values),
        "ev": values,
        "chances": {move: each._asdict() for move, each in chances.items()},
        "bust": bust_chance(situation, rules),
        "dealer": dealer,
    }
    if Move.SPLIT in values and rules.boxes > situation.boxes + 1:
        odds["best_split"] = values[Move.SPLIT]
        values[Move.SPLIT] = always_resplitting_value(situation, solved)
    if situation.up == ACE and len(situation.hand) == 2 and not situation.other:
        answers = answer_values(situation, AMPLE, AMPLE, solved)
        even_money = situation.is_blackjack and rules.offers_even_money
        odds["even_money" if even_money else "insurance"] = answers
    return odds


def _in_words(odds: dict[str, Any], rules: Rules, left: Left | None) -> str:
    if "rtp" in odds:
        shoe = ", for these cards" if left else ", from a full shoe" * bool(rules.penetration)
        return (
            f"Return with best play: {odds['rtp']:.4%} of the initial stake{shoe}\n"
            f"Standard deviation of a round: {odds['deviation']:.4f} stakes"
            + ("" if rules == RULE_BOOK and not left else ", estimated")
        )
    given = "given that the dealer has no" if rules.hole_card else "with the risk of a dealer's"
    lines = [f"Expected result per initial stake, {given} blackjack:"]
    width = max(7, *(len(move) + 1 for move in odds["ev"]))
    for move, value in sorted(odds["ev"].items(), key=lambda item: -item[1]):
        lines.append(f"  {move:<{width}}{value:+.6f}{'  best' if move is odds['best'] else ''}")
    if "best_split" in odds and odds["best_split"] > odds["ev"][Move.SPLIT]:
        lines.append(
            f"That splits again whenever it can. Splitting less: {odds['best_split']:+.6f}"
        )
    lines.append(f"The next card busts: {odds['bust']:.1%}")
    lines.append("The dealer ends: " + ", ".join(f"{k} {p:.1%}" for k, p in odds["dealer"].items()))
    whole_round = "The round before the dealer checks" if rules.hole_card else "The whole round"
    for question in odds.keys() & {"insurance", "even_money"}:
        answers = ", ".join(f"{move} {value:+.6f}" for move, value in odds[question].items())
        lines.append(f"{whole_round}, {question.replace('_', ' ')}: {answers}")
    return "\n".join(lines)


def run(arguments: Namespace) -> int:
    rules = chosen_rules(arguments)
    left = None if arguments.left is None else parse_left(arguments.left, rules)
    if arguments.up is None and arguments.hand is None and not arguments.after_split:
        odds = _round_odds(rules, left)
    elif arguments.up is None or arguments.hand is None:
        raise BadInputError('a hand needs both --up and --hand, such as --up 10 --hand "8 8"')
    else:
        # Read together, so that two cards without a suit are not given the same one.
        cards, ups = parse_cards(f"{arguments.up} {arguments.hand}"), len(parse_cards(arguments.up))
        up, hand = cards[:ups], cards[ups:]
        odds = _hand_odds(_situation(up, hand, arguments.after_split, rules, left), rules)
    print(json.dumps(odds, indent=2) if arguments.json else _in_words(odds, rules, left))
    return 0
