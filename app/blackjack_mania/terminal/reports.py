"""A terminal's meters and its event log as CSV, in the form that a language's spreadsheet opens."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.journal import LOG_ENTRIES_KEPT
from blackjack_mania.journal.reader import Reader
from blackjack_mania.play.export import csv_row
from blackjack_mania.system.clock import local_time
from blackjack_mania.system.languages import Language
from blackjack_mania.terminal.meters import meters_with_matches


def meters_csv(folder: Path, terminal: str, language: Language) -> str:
    """A row for each day, with the terminal's name, so that ten such files stack into one."""

    def amount(cents: int) -> str:
        return format_amount(cents).replace(".", language.decimal_mark)

    name = _inert(terminal)
    rows = (
        (name, day, it.visits, it.rounds, amount(it.staked), amount(it.returned), matches)
        for day, (it, matches) in meters_with_matches(folder).items()
    )
    headings = ("terminal", "day", "visits", "rounds", "staked", "returned", "matches")
    return _table(headings, rows, language)


def events_csv(folder: Path, terminal: str, language: Language, names: Mapping[str, str]) -> str:
    """Oldest first. `names` has the words for each kind of event."""
    with Reader(folder) as reader:
        entries = reader.log_entries(LOG_ENTRIES_KEPT)
    rows = (
        (
            _inert(terminal),
            f"{local_time(it.time):%Y-%m-%d %H:%M:%S}",
            *map(_inert, (it.kind, names.get(it.kind, ""), it.detail)),
        )
        for it in reversed(entries)
    )
    return _table(("terminal", "time", "code", "event", "detail"), rows, language)


def _inert(text: str) -> str:
    """A spreadsheet would take it for a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]], language: Language) -> str:
    said = [language.csv_words.get(heading, heading) for heading in headings]
    # Without the mark at its start, Excel garbles the accents.
    return "\ufeff" + "".join(csv_row(map(str, row), language) for row in (said, *rows))
