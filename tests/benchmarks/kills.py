"""`python -m tests.benchmarks.kills [N]`: kill a player at random moments, and lose nothing."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple, NoReturn

from blackjack_mania.cli.progress import Progress
from blackjack_mania.engine.notation import spaced
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import TOP_UP
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.check import check, verify
from blackjack_mania.journal.files import backup_files
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.seat import Seat
from tests.journal.playing import SetClock, take_a_step

_ROOT = Path(__file__).parents[2]
_KILLS_PER_FOLDER = 10  # New folders too, so that some kills land while one is being made.
_LONGEST_LIFE_SECONDS = 0.12


class Shown(NamedTuple):
    """What the screen would show after a step."""

    round_id: int  # 0 when the table is empty.
    cards: str
    moves: str
    purse: int


def _play_until_killed(folder: Path) -> NoReturn:
    os.write(1, b"started\n")
    journal, random, clock = Journal.open(folder), Random(), SetClock()
    rules = TABLES[random.choice(["mania", "strip"])]  # One spot, or three.
    table, background = Seat(journal, ShuffledShoe(), clock, rules=rules), ThreadPoolExecutor(1)
    while True:
        clock.wait(1800)  # Days pass quickly, so kills land in backups too.
        take_a_step(table, random)
        shown = Shown(0, "", "", journal.purse)
        if played := table.round:
            number = journal.last_round_id + table.in_round
            shown = Shown(number, spaced(played.cards), spaced(played.moves), journal.purse)
        os.write(1, json.dumps(shown).encode() + b"\n")
        journal.back_up_if_due(clock.now(), background.submit)


def _kill_a_player(folder: Path, after_seconds: float) -> list[Shown]:
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--player", str(folder)]
    with subprocess.Popen(command, cwd=_ROOT, stdout=subprocess.PIPE) as player:
        assert player.stdout is not None
        assert player.stdout.readline() == b"started\n"
        time.sleep(after_seconds)
        assert player.poll() is None, "the player stopped by itself"
        player.kill()
        return [Shown(*json.loads(line)) for line in player.stdout if line.endswith(b"\n")]


def _require_kept(journal: Journal, shown: list[Shown]) -> None:
    records = {stored.id: stored.record for stored in journal.rounds_after(0, sys.maxsize)}
    if unfinished := journal.unfinished_round():
        records[journal.last_round_id + 1] = Record.of(unfinished)
    for step in shown:
        if step.round_id:
            assert spaced(records[step.round_id].cards).startswith(step.cards), step
            assert spaced(records[step.round_id].moves).startswith(step.moves), step
    if shown:
        # One more step may have been saved and not yet shown.
        before = [journal.purse, journal.purse - TOP_UP]
        if records:
            latest = records[len(records)]
            before += [latest.purse, *[state.purse for state in latest.states()][-2:-1]]
        assert shown[-1].purse in before, shown[-1]


def run_kills(scratch: Path, kills: int, seed: int = 1) -> Counter[str]:
    random, tally = Random(seed), Counter[str]()
    with Progress("Killing") as progress:
        for number in range(kills):
            folder = scratch / str(number // _KILLS_PER_FOLDER)
            shown = _kill_a_player(folder, random.random() * _LONGEST_LIFE_SECONDS)
            result = check(folder)
            assert result.ok, result.problem
            for backup in backup_files(folder):
                verify(backup, replay=False)
            with closing(Journal.open(folder)) as journal:
                _require_kept(journal, shown)
                tally["in the middle of a round"] += journal.unfinished_round() is not None
            tally["before the first step"] += not shown
            tally["steps shown"] += len(shown)
            tally["kills"] += 1
            progress(number + 1, kills)
    return tally


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["--player"]:
        _play_until_killed(Path(arguments[1]))
    with TemporaryDirectory() as scratch:
        tally = run_kills(Path(scratch), int(arguments[0]) if arguments else 1000)
    print(f"{tally['kills']} kills: the journal checked clean and nothing shown was lost.")
    for name in ("in the middle of a round", "before the first step", "steps shown"):
        print(f"  {name}: {tally[name]}")


if __name__ == "__main__":
    main(sys.argv[1:])
