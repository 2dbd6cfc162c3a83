"""The child process: given the decks and `hit` or `stand`, it prints that shoe's file."""

import os
import sys
import threading

from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.odds.solver.boxes import solve


def _follow_parent() -> None:
    """The game holds the other end of standard input, so that closes when the game is gone."""
    os.read(0, 1)
    os._exit(1)


def main(decks: str, soft_17: str) -> None:
    # Only now, because on Windows a waiting read of standard input can hold up NumPy's import.
    threading.Thread(target=_follow_parent, daemon=True).start()
    sys.stdout.buffer.write(solve(ShoeRules(int(decks), soft_17 == "hit")))
    sys.stdout.buffer.flush()
    os._exit(0)  # Tidying up would take a tenth of the whole time.


if __name__ == "__main__":
    main(*sys.argv[1:])
