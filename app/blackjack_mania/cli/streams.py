"""Standard output and error, which may be closed or full: a fault is one line and a status."""

import errno
import io
import os
import sys
from collections.abc import Callable
from typing import TextIO

from blackjack_mania.cli import PROGRAM
from blackjack_mania.engine.errors import BadInputError

# Windows gives EINVAL for a pipe whose reader has left.
_WRITE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EINVAL)


def complain(problem: object) -> None:
    try:
        print(f"{PROGRAM}: {' '.join(str(problem).splitlines())}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def run_and_report(work: Callable[[], int]) -> int:
    """Returns the exit status."""
    _prepare()
    try:
        try:
            return work()
        finally:
            sys.stdout.flush()
    except BadInputError as error:
        complain(error)
        return 2
    except OSError as error:
        _discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):  # The reader left on purpose, as `head` does.
            complain(_in_words(error))
        return 1


def _prepare() -> None:
    # Python leaves None for a closed stream. `print` would then drop the output without a word,
    # and send errors to standard output. Writing to a file opened for reading fails as it should.
    if sys.stdout is None:
        sys.stdout = _nowhere(os.O_RDONLY)
    if sys.stderr is None:
        sys.stderr = _nowhere(os.O_WRONLY)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A folder's name may not fit a console. And argparse hides a write that fails at once.
        sys.stdout.reconfigure(errors="backslashreplace", write_through=False)


def _nowhere(mode: int) -> TextIO:
    descriptor = os.open(os.devnull, mode)
    return os.fdopen(descriptor, "w", encoding="utf-8", errors="replace", closefd=False)


def _discard(stream: TextIO) -> None:
    """Or Python would try to write the rest as it exits, and complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _in_words(error: OSError) -> str:
    if error.filename is None and error.errno == errno.EBADF:
        return "cannot write the output: standard output is closed"
    if error.filename is None and error.errno in _WRITE_FAULTS:
        return f"cannot write the output: {error.strerror}"
    return str(error)
