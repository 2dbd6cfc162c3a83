import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.streams import complain
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.reader import Reader
from blackjack_mania.journal.rows import LogEntry, LogKind
from blackjack_mania.system.clock import Clock, local_time
from blackjack_mania.terminal.beacon import TerminalState, look_at

_HEALTHY = (TerminalState.IN_SERVICE, TerminalState.CLOSED)
_FAULT_KINDS = (LogKind.FAULT, LogKind.BAD_END, LogKind.LOST_SCREEN, LogKind.CLOCK_WRONG)
_RECENT_SECONDS = 24 * 3600
_ENTRIES_READ, _MOST_FAULTS = 1000, 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Exits 0 only if the terminal runs, and is in service or closed by its hours."
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_data_dir(parser)


def _from_journal(folder: Path, now: float) -> tuple[float | None, list[LogEntry]]:
    """The time of the last round, and the last day's faults, newest first."""
    try:
        with Reader(folder) as reader:
            last = [stored.time for stored in reader.rounds(reader.count())]
            entries = reader.log_entries(_ENTRIES_READ)
    except JournalError as error:
        return None, [LogEntry(now, LogKind.FAULT, str(error))]
    faults = [it for it in entries if it.kind in _FAULT_KINDS and now - it.time < _RECENT_SECONDS]
    return (last[0] if last else None), faults


def run(arguments: Namespace) -> int:
    folder, now = data_dir(arguments), Clock().now()
    try:
        seen = look_at(folder)
    except OSError as error:
        complain(f"cannot read {folder}: {error.strerror}")
        return 1
    last_round, faults = _from_journal(folder, now)
    # A full or damaged journal cannot hold its own fault.
    if seen.problem and not any(it.detail and it.detail in seen.problem for it in faults):
        faults.insert(0, LogEntry(now, LogKind.FAULT, seen.problem))
    listed = [
        {"time": local_time(it.time).isoformat(), "kind": it.kind, "detail": it.detail}
        for it in faults[:_MOST_FAULTS]
    ]
    status = {
        "name": seen.name,
        "state": seen.state,
        "version": seen.version,
        "last_round": None if last_round is None else local_time(last_round).isoformat(),
    }
    if arguments.json:
        print(json.dumps(status | {"faults": listed}))
    else:
        for key, value in (status | {"faults": str(len(listed))}).items():
            print(f"{key.replace('_', ' ').capitalize()}: {value or 'none'}")
        for fault in listed:
            print(" ", *" ".join(fault.values()).split())
    return 0 if seen.state in _HEALTHY else 1
