"""The program's entry. It imports next to nothing until Ctrl+C is taken care of."""

import os
import signal
import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def _exit_at_once(*_: object) -> None:
    os._exit(_INTERRUPTED)


def _interrupt_once(*_: object) -> None:
    """The first Ctrl+C lets the command clean up, and a second does not wait for that."""
    signal.signal(signal.SIGINT, _exit_at_once)
    raise KeyboardInterrupt


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None and sys.argv[1:2] == ["--helper"]:
        from blackjack_mania.system.helper_side import run_helper

        run_helper(*sys.argv[2:])
    previous = signal.getsignal(signal.SIGINT)
    ignored = previous == signal.SIG_IGN  # As it is for a shell script's background job.
    # An import can swallow a KeyboardInterrupt, or turn it into another error.
    signal.signal(signal.SIGINT, previous if ignored else _exit_at_once)
    try:
        from blackjack_mania.cli.streams import run_and_report
        from blackjack_mania.cli.subcommands import load

        def work() -> int:
            command = load(arguments)
            signal.signal(signal.SIGINT, previous if ignored else _interrupt_once)
            return command()

        return run_and_report(work)
    except KeyboardInterrupt:
        previous = signal.SIG_IGN  # Nothing is left but to exit.
        return _INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, previous)
