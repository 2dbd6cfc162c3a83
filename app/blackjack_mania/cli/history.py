import io
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.output_file import output_file
from blackjack_mania.cli.player_option import add_player, chosen_player
from blackjack_mania.cli.progress import Progress
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.gui.start_errors import missing_library
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.reader import Reader
from blackjack_mania.play.export import FORMATS, ExportFailedError, export, export_file
from blackjack_mania.play.settings import Settings
from blackjack_mania.system.languages import DEFAULT_LANGUAGE, LANGUAGES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=FORMATS, help="default: csv, or json for FILE.json"
    )
    parser.add_argument("--json", action="store_true", help="the same as --format json")
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, help="of the CSV (default: the game's)"
    )
    parser.add_argument("--output", metavar="FILE", help="write this file, replacing any old one")
    add_player(parser)
    add_data_dir(parser)


def _target(name: str | None, folder: Path) -> Path | None:
    """None for standard output."""
    return None if name is None or name == "-" else output_file("--output", name, folder, FORMATS)


def _format(arguments: Namespace, target: Path | None) -> str:
    if arguments.json and arguments.format == "csv":
        raise BadInputError("--json contradicts --format csv: give one of them")
    named_json = target is not None and target.suffix.lower() == ".json"
    return arguments.format or ("json" if arguments.json or named_json else "csv")


def _game_language(folder: Path) -> str:
    with Reader(folder) as reader:
        saved = reader.read("settings", Settings.parse)
    if saved and saved.language:
        return saved.language
    try:
        from blackjack_mania.gui.system_language import system_language  # Qt is slow to load.
    except ImportError as error:
        raise BadInputError(f"give --language, because {missing_library(error)}") from None
    return system_language()


def _print(folder: Path, format: str, language: str, bar: Progress) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    with Reader(folder) as reader:
        # Rows that scroll past would tear the bar, and show progress themselves.
        export(reader, sys.stdout, format, language, progress=None if sys.stdout.isatty() else bar)


def run(arguments: Namespace) -> int:
    data = data_dir(arguments)
    target = _target(arguments.output, data)
    format = _format(arguments, target)
    try:
        folder = chosen_player(arguments, data).folder_in(data)
        language = DEFAULT_LANGUAGE  # JSON is the same in every language.
        if format == "csv":
            language = arguments.language or _game_language(folder)
        with Progress("Exporting") as bar:
            if target is None:
                _print(folder, format, language, bar)
            else:
                export_file(folder, target, format, language, progress=bar)
    except (JournalError, ExportFailedError) as error:
        complain(error)
        return 1
    return 0
