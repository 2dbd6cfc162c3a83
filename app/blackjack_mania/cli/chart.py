import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.streams import complain
from blackjack_mania.cli.table_options import add_table_options, chosen_rules
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.odds import library
from blackjack_mania.system.languages import DEFAULT_LANGUAGE, LANGUAGES
from blackjack_mania.system.user_file import replacing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE.pdf", help="write one page to print, not text")
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=LANGUAGES,
        help="without it, text is in English and a PDF in the system's language",
    )
    parser.add_argument(
        "--indices", action="store_true", help="add the Hi-Lo indices that matter most"
    )
    add_table_options(parser)


def _without_a_display() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"  # No window opens, so no display is needed.
    from blackjack_mania.testing.screen import allow_headless

    allow_headless()


def run(arguments: Namespace) -> int:
    rules = chosen_rules(arguments)
    target = None if arguments.output is None else Path(os.path.expanduser(arguments.output))  # noqa: PTH111
    if target is not None and target.suffix.lower() != ".pdf":
        raise BadInputError(f"--output writes a PDF, so {arguments.output!r} must end in .pdf")
    library.solve(rules.with_lasting_shoe if arguments.indices else rules.with_fresh_shoe)
    _without_a_display()
    from blackjack_mania.gui.printing import printed_chart, written_chart

    if target is None:
        print(written_chart(rules, arguments.language or DEFAULT_LANGUAGE, arguments.indices))
        return 0
    contents = printed_chart(rules, arguments.language, arguments.indices)
    try:
        with replacing(target) as draft:
            draft.write_bytes(contents)
    except OSError as error:
        complain(f"cannot write {target}: {error.strerror or error}")
        return 1
    return 0
