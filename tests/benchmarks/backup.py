"""`python -m tests.benchmarks.backup`: how a backup's and a restore's costs grow. Linux only."""

import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.journal import WITH_PEAK_MEMORY, make_journal

_SIZES = (10_000, 30_000, 100_000)
_RUNS = 3


def _processor_seconds():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _cost(*words):
    """Processor seconds and peak megabytes of the whole command."""
    before = _processor_seconds()
    command = [sys.executable, "-c", WITH_PEAK_MEMORY, *words]
    done = subprocess.run(command, capture_output=True, check=True)
    return _processor_seconds() - before, int(done.stderr) / 1024


def main():
    print("| Rounds | File | `backup` | `restore` |\n|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        for size in _SIZES:
            data, file = Path(scratch, str(size)), Path(scratch, f"{size}.bjmania")
            make_journal(data, size)
            backups = [_cost("backup", file, "--data-dir", data) for _ in range(_RUNS)]
            restores = [
                _cost("restore", file, "--data-dir", data, "--player", str(n)) for n in range(_RUNS)
            ]
            cells = [f"{size:,}", f"{file.stat().st_size / 1e6:.1f} MB"]
            for runs in (backups, restores):
                seconds, megabytes = map(median, zip(*runs, strict=True))
                each = seconds / size * 1e6
                cells.append(f"{seconds:.1f} s, {each:.0f} µs a round, {megabytes:.0f} MB")
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
