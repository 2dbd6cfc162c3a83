import json
from argparse import ArgumentParser, Namespace

from blackjack_mania.engine.tables import RULE_CHOICES, TABLES, rule_values
from blackjack_mania.odds.table_return import best_play_return


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _in_words() -> str:
    columns = [["", *RULE_CHOICES, "Return with best play"]] + [
        [name, *map(str, rule_values(rules).values()), f"{best_play_return(rules):.3%}"]
        for name, rules in TABLES.items()
    ]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    rows = ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
    return "\n".join([*rows[:-1], rows[-1] + "  (from a full shoe)"])


def run(arguments: Namespace) -> int:
    tables = [
        {"name": name, "rules": rule_values(rules), "rtp": best_play_return(rules)}
        for name, rules in TABLES.items()
    ]
    print(json.dumps(tables, indent=2) if arguments.json else _in_words())
    return 0
