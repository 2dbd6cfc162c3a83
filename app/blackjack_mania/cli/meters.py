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
from blackjack_mania.terminal.meters import meters_by_day

_COLUMNS = ("visits", "rounds", "staked", "returned")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--by", type=str.lower, choices=["day"], help="a row for each day")
    parser.add_argument("--format", type=str.lower, choices=["csv", "json"], help="default: csv")
    parser.add_argument("--json", action="store_true", help="the same as --format json")
    add_data_dir(parser)


def _row(meters: Meters) -> dict[str, int | str]:
    amounts = map(format_amount, (meters.staked, meters.returned))
    return dict(zip(_COLUMNS, (meters.visits, meters.rounds, *amounts), strict=True))


def run(arguments: Namespace) -> int:
    if arguments.json and arguments.format == "csv":
        raise BadInputError("--json contradicts --format csv: give one of them")
    folder = data_dir(arguments)
    try:
        with reading(folder):
            if not has_journal(folder):  # A wrong folder must not pass for a quiet terminal.
                raise JournalError(f"there is no journal in {folder}")
        if arguments.by:
            rows = [{"day": str(day), **_row(it)} for day, it in meters_by_day(folder).items()]
        else:
            with Reader(folder) as reader:
                rows = [_row(reader.meters())]
    except JournalError as error:
        complain(error)
        return 1
    if arguments.json or arguments.format == "json":
        print(json.dumps(rows if arguments.by else rows[0]))
    else:
        for cells in (["day"] * bool(arguments.by) + [*_COLUMNS], *(row.values() for row in rows)):
            print(*cells, sep=",")
    return 0
