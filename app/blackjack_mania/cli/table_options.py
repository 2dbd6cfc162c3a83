"""`--table` and `--rule`, for every command that plays or solves a table."""

from argparse import ArgumentParser, Namespace

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.tables import RULE_CHOICES, TableName, read_rule, rules_from


def add_table_options(parser: ArgumentParser) -> None:
    choices = ", ".join(
        f"{key}={'|'.join(map(str, values))}" for key, values in RULE_CHOICES.items()
    )
    parser.add_argument("--table", metavar="NAME", help=f"one of: {', '.join(TableName)}")
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=f"a change to the table, any number of times: {choices}",
    )


def names_a_table(arguments: Namespace) -> bool:
    """Whether either option was given."""
    return arguments.table is not None or bool(arguments.rule)


def chosen_rules(arguments: Namespace) -> Rules:
    """The rule book's table, unless the options say otherwise."""
    changes: dict[str, str] = {}
    for text in arguments.rule:
        typed_key, equals, value = text.partition("=")
        if not equals:
            raise BadInputError(
                f"--rule {text!r} is not KEY=VALUE: the keys are {', '.join(RULE_CHOICES)}"
            )
        key, meaning = read_rule(typed_key, value)
        if read_rule(key, changes.setdefault(key, value)) != (key, meaning):
            raise BadInputError(f"the rule {key} is given twice, with different values")
    return rules_from(TableName.MANIA if arguments.table is None else arguments.table, changes)
