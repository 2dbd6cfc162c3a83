import json
from argparse import ArgumentParser, Namespace

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.faults import reading
from blackjack_mania.journal.files import has_journal
from blackjack_mania.journal.reader import Reader
from blackjack_mania.journal.state import Meters
from blackjack_mania.match.records import matches_by_day
from blackjack_mania.terminal.meters import meters_with_matches

_COLUMNS = ("visits", "rounds", "staked", "returned")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--by", type=str.lower, choices=["day"], help="a row for each day")
    parser.add_argument("--format", type=str.lower, choices=["csv", "json"], help="default: csv")
    parser.add_argument("--json", action="store_true", help="the same as --format json")
    parser.add_argument("--matches", action="store_true", help="add the number of matches")
    add_data_dir(parser)


def _row(columns: list[str], meters: Meters, matches: int) -> dict[str, int | str]:
    amounts = map(format_amount, (meters.staked, meters.returned))
    return dict(zip(columns, (meters.visits, meters.rounds, *amounts, matches), strict=False))


def run(arguments: Namespace) -> int:
    if arguments.json and arguments.format == "csv":
        raise BadInputError("--json contradicts --format csv: give one of them")
    folder = data_dir(arguments)
    columns = [*_COLUMNS, *["matches"] * arguments.matches]
    try:
        with reading(folder):
            if not has_journal(folder):  # A wrong folder must not pass for a quiet terminal.
                raise JournalError(f"there is no journal in {folder}")
        if arguments.by:
            days = meters_with_matches(folder).items()
            rows = [{"day": str(day), **_row(columns, *it)} for day, it in days]
        else:
            with Reader(folder) as reader:
                rows = [_row(columns, reader.meters(), sum(matches_by_day(reader).values()))]
    except JournalError as error:
        complain(error)
        return 1
    if arguments.json or arguments.format == "json":
        print(json.dumps(rows if arguments.by else rows[0]))
    else:
        for cells in (["day"] * bool(arguments.by) + columns, *(row.values() for row in rows)):
            print(*cells, sep=",")
    return 0
