"""What Linux says of a process."""

import os
from contextlib import suppress
from pathlib import Path


def _statistics():
    """The fields of /proc/PID/stat that follow the name, for each process that still runs."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            fields = (folder / "stat").read_text().rpartition(")")[2].split()
            if fields and fields[0] != "Z":
                found[int(folder.name)] = fields
    return found


def _family(pid, statistics):
    children = (child for child, fields in statistics.items() if int(fields[1]) == pid)
    return [pid, *(member for child in children for member in _family(child, statistics))]


def descendants(pid=None):
    return _family(pid or os.getpid(), _statistics())[1:]


def is_running(pid):
    return pid in _statistics()


def _total(pid, fields):
    statistics = _statistics()
    family = _family(pid or os.getpid(), statistics)
    return sum(int(statistics[member][field]) for member in family for field in fields)


def megabytes(pid=None):
    """The resident size of a process and all its descendants. Shared pages count in each."""
    return _total(pid, [21]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def processor_seconds(pid=None):
    """The time worked by a process and all its descendants, even those that have ended."""
    return _total(pid, range(11, 15)) / os.sysconf("SC_CLK_TCK")


def processor_ticks():
    """Time worked, and time that a virtual machine's host took away, since the system started."""
    user, nice, system, *_, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return user + nice + system, stolen
