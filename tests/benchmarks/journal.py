"""`python -m tests.benchmarks.journal`: how the journal's costs grow with its length."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import CHIPS, RULE_BOOK, STARTING_PURSE, TOP_UP
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.journal import queries, schema
from blackjack_mania.journal.connections import connect_to_write, transaction
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import RoundRow, sealed
from blackjack_mania.journal.state import Change
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock
from tests.journal.playing import NOON, take_a_step

_SIZES = (100, 10_000, 100_000)
_DISTINCT_ROUNDS = 2000
# The command reports its own peak: the system's figure for a child starts at the parent's.
WITH_PEAK_MEMORY = """
import sys
from blackjack_mania.cli.main import main
status = main(sys.argv[1:])
if sys.platform == "linux":
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr)
sys.exit(status)
"""


def _random_row(random: Random) -> RoundRow:
    shoe = ShuffledShoe(random.randrange)
    played = Round([random.choice(CHIPS)], STARTING_PURSE, shoe, RULE_BOOK)
    while not played.finished:
        played.play(random.choice(played.legal_moves()), shoe)
    return RoundRow.of(played, 0, 0, None)


def make_journal(folder: Path, rounds: int) -> None:
    """Add finished rounds in one transaction, drawn from a pool so that it takes seconds."""
    random = Random(1)
    pool = [_random_row(random) for _ in range(min(rounds, _DISTINCT_ROUNDS))]
    Journal.open(folder).close()
    with closing(connect_to_write(folder / JOURNAL)) as database, transaction(database):
        state = queries.state(database)
        for number in range(state.rounds + 1, state.rounds + rounds + 1):
            time = NOON + 10 * number
            if state.purse < 10 * max(CHIPS):
                change = state.next_change(Change.TOP_UP, TOP_UP, time)
                database.execute(schema.SAVE_PURSE_CHANGE, sealed(change))
                state = state.after_change(change)
            row = random.choice(pool)._replace(id=number, time=time, purse_before=state.purse)
            database.execute(schema.SAVE_ROUND, sealed(row))
            state = state.after_round(row, finished=True)
        database.execute(schema.SAVE_STATE, sealed(state))


def _milliseconds(action: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    action(*arguments)
    return (perf_counter() - start) * 1000


def _opening_times(folders: list[Path]) -> tuple[list[float], list[float]]:
    """Medians, taken in turns so that other load on the machine hits every size alike."""
    opening: list[list[float]] = [[] for _ in folders]
    history: list[list[float]] = [[] for _ in folders]
    for _ in range(200):
        for place, folder in enumerate(folders):
            start = perf_counter()
            with closing(Journal.open(folder)) as journal:
                opening[place].append((perf_counter() - start) * 1000)
                history[place].append(_milliseconds(journal.rounds_before, sys.maxsize, 50))
    return [median(times) for times in opening], [median(times) for times in history]


def _command_cost(folder: Path, *words: str) -> str:
    command = [sys.executable, "-c", WITH_PEAK_MEMORY, *words, "--data-dir", str(folder)]
    start = perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    memory = f", {int(done.stderr) / 1024:.0f} MB" if done.stderr else ""
    return f"{perf_counter() - start:.2f} s{memory}"


def _move_cost(folder: Path) -> str:
    with closing(Journal.open(folder)) as journal:
        table, random = Seat(journal, ShuffledShoe(), Clock(), rules=RULE_BOOK), Random(1)
        times = [_milliseconds(take_a_step, table, random) for _ in range(2000)]
    return f"{median(times):.2f} / {quantiles(times, n=100)[-1]:.2f}"


def main() -> None:
    def show(name: str, cells: list[str]) -> None:
        print(f"| {name} | {' | '.join(cells)} |", flush=True)

    with TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in _SIZES]
        for folder, size in zip(folders, _SIZES, strict=True):
            make_journal(folder, size)
        show("Rounds", [f"{size:,}" for size in _SIZES])
        sizes = [(path / JOURNAL).stat().st_size / int(path.name) for path in folders]
        show("Bytes a round", [f"{size:.0f}" for size in sizes])
        for name, times in zip(("Open", "Latest 50 rounds"), _opening_times(folders), strict=True):
            show(f"{name}, ms", [f"{time:.2f} ({time / times[0]:.2f}×)" for time in times])
        for words in (("check",), ("history",), ("history", "--json")):
            show(f"`{' '.join(words)}`", [_command_cost(folder, *words) for folder in folders])
        show("A move, ms (median / 99th percentile)", [_move_cost(folder) for folder in folders])


if __name__ == "__main__":
    main()
