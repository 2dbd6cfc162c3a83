"""Finished rounds as CSV or JSON, streamed, for the window and for `history`."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TextIO

from blackjack_mania.engine.money import format_amount
from blackjack_mania.engine.notation import round_as_json, spaced
from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.tables import name_of, rule_values
from blackjack_mania.journal.reader import Reader
from blackjack_mania.journal.rows import StoredRound
from blackjack_mania.system.clock import local_time
from blackjack_mania.system.languages import LANGUAGES, Language
from blackjack_mania.system.user_file import replacing

FORMATS = ("csv", "json")
OnProgress = Callable[[int, int], object]
_PROGRESS_EVERY = 100
_MOST_BOXES = 12

_HEADINGS = (
    *("round", "time", "box 1", "box 2", "dealer", "moves", "outcome"),
    *("initial stake", "staked", "returned", "purse"),
    # Programs read the columns above by their places, so new ones go at the end.
    *("box 3", "box 4", "table", "rules", "visit"),
    *(f"box {number}" for number in range(5, _MOST_BOXES + 1)),
    *("spots", "spot stakes"),
)
# LibreOffice Calc splits at all of these, whichever one the file uses.
_NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')


class ExportFailedError(OSError):
    """The export's own file cannot be written. The data folder is not at fault."""

    def __init__(self, target: Path, reason: str) -> None:
        super().__init__(f"cannot write {target}: {reason}")
        self.target = target


def export_file(
    folder: Path,
    target: Path,
    format: str,
    language: str,
    first_id: int = 1,
    progress: OnProgress | None = None,
) -> int:
    """Returns how many rounds it wrote. On any error, also from `progress`, `target` is kept.

    Raises ExportFailedError, or a JournalError if the rounds cannot be read.
    """
    with Reader(folder) as reader:
        try:
            with replacing(target) as path, path.open("w", encoding="utf-8", newline="") as file:
                return export(reader, file, format, language, first_id, progress)
        except OSError as error:
            raise ExportFailedError(target, error.strerror or str(error)) from error


def export(
    reader: Reader,
    file: TextIO,
    format: str,
    language: str,
    first_id: int = 1,
    progress: OnProgress | None = None,
) -> int:
    """`file` must encode UTF-8 and leave line ends alone."""
    count = reader.count(first_id)

    def rounds() -> Iterator[StoredRound]:
        for done, stored in enumerate(reader.rounds(first_id), 1):
            yield stored
            if progress is not None and (done % _PROGRESS_EVERY == 0 or done == count):
                progress(done, count)

    if format == "json":
        _write_json(rounds(), file)
    else:
        _write_csv(rounds(), file, LANGUAGES[language])
    return count


def _write_json(rounds: Iterator[StoredRound], file: TextIO) -> None:
    file.write("[")
    for place, stored in enumerate(rounds):
        entry = {
            "id": stored.id,
            "time": local_time(stored.time).isoformat(),
            "visit": stored.visit,
            "stake": format_amount(stored.record.stake),
            "stakes": [format_amount(stake) for stake in stored.record.stakes if stake],
            "moves": stored.record.moves,
            "rules": rule_values(stored.record.rules),
            **round_as_json(stored.record.replay()),
        }
        file.write((",\n" if place else "\n") + json.dumps(entry))
    file.write("\n]\n")


def _write_csv(rounds: Iterator[StoredRound], file: TextIO, language: Language) -> None:
    def say(word: str) -> str:
        return language.csv_words.get(word, word)

    def amount(cents: int) -> str:
        return format_amount(cents).replace(".", language.decimal_mark)

    def write_row(*cells: str) -> None:
        file.write(csv_row(cells, language))

    if not "".join(language.csv_words.values()).isascii() and not file.isatty():
        file.write("\ufeff")  # Without it Excel garbles the accents.
    write_row(*map(say, _HEADINGS))
    for stored in rounds:
        played = stored.record.replay()
        staked = [spot for spot, stake in enumerate(played.stakes) if stake]
        hands = [spaced(box.cards) for box in played.boxes] + [""] * _MOST_BOXES
        amounts = (played.stake, stored.staked, stored.returned, stored.purse)
        write_row(
            str(stored.id),
            f"{local_time(stored.time):%Y-%m-%d %H:%M:%S}",
            *hands[:2],
            spaced(played.dealer),
            " ".join(map(say, played.moves)),
            " / ".join(say(box.outcome) for box in played.boxes if box.outcome),
            *map(amount, amounts),
            *hands[2:4],
            *_table_cells(played.rules),
            str(stored.visit),
            *hands[4:_MOST_BOXES],
            " ".join(str(staked.index(box.spot) + 1) for box in played.boxes),
            " ".join(amount(played.stakes[spot]) for spot in staked),
        )


@cache
def _table_cells(rules: Rules) -> tuple[str, str]:
    """The table's name if it has one, and its rules, in the words of `--table` and `--rule`."""
    pairs = (f"{key}={value}" for key, value in rule_values(rules).items())
    return name_of(rules) or "", " ".join(pairs)


def csv_row(cells: Iterable[str], language: Language) -> str:
    # The csv module quotes for one separator only, which would leave "10,50" bare.
    return language.csv_separator.join(map(_quoted, cells)) + "\r\n"


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell
