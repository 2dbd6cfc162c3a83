import io
import json
import sys
from argparse import ArgumentParser, Namespace

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.main import PROGRAM
from blackjack_mania.cli.progress import Progress
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.reader import Reader
from blackjack_mania.play.export import FORMATS, export
from blackjack_mania.system.languages import LANGUAGES, system_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--format", type=str.lower, choices=FORMATS, help="default: csv")
    parser.add_argument("--json", action="store_true", help="the same as --format json")
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, help="of the CSV (default: the game's)"
    )
    add_data_dir(parser)


def _game_language(reader: Reader) -> str:
    try:
        saved = json.loads(reader.value("settings") or "{}").get("language")
    except (ValueError, AttributeError):
        saved = None
    return str(saved) if saved in LANGUAGES else system_language()


def run(arguments: Namespace) -> int:
    if arguments.json and arguments.format == "csv":
        raise BadInputError("--json contradicts --format csv: give one of them")
    format = "json" if arguments.json else arguments.format or "csv"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    try:
        with Reader(data_dir(arguments)) as reader, Progress("Exporting") as bar:
            language = arguments.language or _game_language(reader)
            # Rows that scroll past would tear the bar, and show progress themselves.
            progress = None if sys.stdout.isatty() else bar
            export(reader, sys.stdout, format, language, progress=progress)
            sys.stdout.flush()
    except BrokenPipeError:
        raise
    except JournalError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{PROGRAM}: cannot write the history: {error.strerror}", file=sys.stderr)
        raise BrokenPipeError from error  # Handled alike: status 1, and no second attempt at exit.
    return 0
