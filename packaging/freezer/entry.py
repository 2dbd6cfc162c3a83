"""The frozen program's first lines. They run at every start, so they import next to nothing."""

import os
import sys


def supply_streams() -> None:
    """A windowed program on Windows has none, unless they were redirected."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


if __name__ == "__main__":
    supply_streams()

    from blackjack_mania.cli.main import main

    sys.exit(main())
