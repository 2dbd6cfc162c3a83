"""Run by test_faults in a mount namespace of its own, where it can have a 1 MB disk."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from blackjack_mania.engine.rules import Move
from blackjack_mania.journal.backups import back_up
from blackjack_mania.journal.check import CheckResult, check
from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.export import ExportFailedError, export_file
from blackjack_mania.terminal.pin import PinGate, set_pin
from tests.journal.playing import NOON, WIN, SetClock, play


@contextmanager
def filled(disk: Path) -> Iterator[None]:
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(2**20))
    yield
    (disk / "filler").unlink()


def refused(cause: WriteFault) -> pytest.RaisesExc[WriteFailedError]:
    return pytest.RaisesExc(WriteFailedError, check=lambda error: error.cause is cause)


def main(disk: Path) -> None:
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk], check=True)
    folder = disk / "data"
    with filled(disk), refused(WriteFault.DISK_FULL):
        Journal.open(folder)
    set_pin(folder, "2468")
    with closing(Journal.open(folder)) as journal:
        table = play(journal, WIN, "")
        with filled(disk):
            with refused(WriteFault.DISK_FULL):
                table.play(Move.STAND)
            with refused(WriteFault.DISK_FULL):
                back_up(folder, NOON)
            with pytest.raises(ExportFailedError, match="No space"):
                export_file(folder, disk / "rounds.csv", "csv", "en")
            assert check(folder) == CheckResult(True, 0, 99_000)
            assert PinGate(folder, SetClock()).try_pin("2468")
        table.play(Move.STAND)
    assert [*disk.iterdir(), *folder.glob("backups/*")] == [folder]

    with filled(disk):
        with refused(WriteFault.DISK_FULL):
            Journal.open(folder)
        assert check(folder) == CheckResult(True, 1, 101_000)

    subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)
    with refused(WriteFault.READ_ONLY):
        Journal.open(folder)
    assert check(folder) == CheckResult(True, 1, 101_000)
    assert not PinGate(folder, SetClock()).try_pin("2468")
    subprocess.run(["mount", "-o", "remount,bind,rw", disk], check=True)
    with closing(Journal.open(folder)) as journal:
        play(journal, WIN)
    assert check(folder) == CheckResult(True, 2, 102_000)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
