import json
from argparse import ArgumentParser, Namespace
from typing import Any

from blackjack_mania.cli.table_options import add_table_options, chosen_rules
from blackjack_mania.odds import library
from blackjack_mania.odds.hands import ACE
from blackjack_mania.odds.indices import Index, indices_at


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--all", action="store_true", help="in the JSON too, where a first choice is not open"
    )
    add_table_options(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _rank(points: int) -> str:
    return "A" if points == ACE else str(points)


def _named(index: Index) -> dict[str, Any]:
    cell = index.cell
    return {
        "hand": f"{cell.kind} {_rank(cell.total)}" if cell else "insurance",
        "up": _rank(cell.up if cell else ACE),
        "index": index.true_count,
        "below": index.below,
        "at_or_above": index.at_or_above,
    }


def _in_words(indices: list[Index]) -> str:
    line = "{hand:<11}{up:<4}{index:>5}  {below:<11}{at_or_above}"
    heading = "Hand       Up  Index  Below      At or above"
    return "\n".join([heading, *(line.format(**_named(index)) for index in indices)])


def run(arguments: Namespace) -> int:
    rules = chosen_rules(arguments)
    library.solve(rules.with_lasting_shoe)
    changes = indices_at(rules).changes
    first_choices = [index for index in changes if not index.is_fallback]
    if arguments.json:
        every = [_named(index) | {"fallback": index.is_fallback} for index in changes]
        print(json.dumps(every if arguments.all else [*map(_named, first_choices)], indent=2))
        return 0
    if not rules.penetration:
        print("This table is shuffled for every round, so counting gains nothing there.")
    print("Hi-Lo, with the true count rounded down.\n")
    print(_in_words(first_choices))
    if fallbacks := [index for index in changes if index.is_fallback]:
        print("\nWhere the first choice is not open, as with three cards or an unsplit pair:\n")
        print(_in_words(fallbacks))
    return 0
