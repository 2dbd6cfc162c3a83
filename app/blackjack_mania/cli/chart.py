import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.streams import complain
from blackjack_mania.cli.table_options import add_table_options, chosen_rules
from blackjack_mania.coaching.chart_rows import OPEN_CARDS, Square, label_of, rank_of, rows_of
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import ROWS
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.system.user_file import replacing

_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "U"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE.pdf", help="write one page to print, not text")
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, help="of the PDF; else the system's"
    )
    add_table_options(parser)


def _letters(square: Square) -> str:
    usual = f"({_LETTERS[square.usual]})" if square.usual else ""
    return _LETTERS[square.move] + "s" * square.else_stand + usual


def _as_text(rules: Rules) -> str:
    def line(label: str, cells: list[str]) -> str:
        return (f"{label:<7}" + "".join(f"{cell:<6}" for cell in cells)).rstrip()

    lines = []
    for kind in ROWS:
        lines.append(line(kind, [*map(rank_of, OPEN_CARDS)]))
        for row in rows_of(kind, rules):
            label = label_of(kind, row).replace("–", "-")  # Not every console has the dash.
            lines.append(line(label, [*map(_letters, row.squares)]))
        lines.append("")
    lines.append(", ".join(f"{letter} {move}" for move, letter in _LETTERS.items()) + ".")
    lines.append("Where D or U is not open, hit; after a small s, stand. Never insure.")
    lines.append("In brackets: the usual casino's play, where this table's differs.")
    return "\n".join(lines)


def _as_pdf(rules: Rules, language: str | None) -> bytes:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"  # No window opens, so no display is needed.
    from blackjack_mania.gui.printing import printed_chart
    from blackjack_mania.testing.screen import allow_headless

    allow_headless()
    return printed_chart(rules, language)


def run(arguments: Namespace) -> int:
    rules = chosen_rules(arguments)
    target = None if arguments.output is None else Path(os.path.expanduser(arguments.output))  # noqa: PTH111
    if target is not None and target.suffix.lower() != ".pdf":
        raise BadInputError(f"--output writes a PDF, so {arguments.output!r} must end in .pdf")
    library.solve(rules)
    if target is None:
        print(_as_text(rules))
        return 0
    contents = _as_pdf(rules, arguments.language)
    try:
        with replacing(target) as draft:
            draft.write_bytes(contents)
    except OSError as error:
        complain(f"cannot write {target}: {error.strerror or error}")
        return 1
    return 0
