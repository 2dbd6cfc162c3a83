"""The frozen program's first lines. They run at every start, so they import next to nothing."""

import os
import sys

_TRACKER = "from multiprocessing.resource_tracker import main;main("
_SOUND_PROCESS = ["-P", "-m", "blackjack_mania.sound.process"]
_SOLVER = ["-P", "-m", "blackjack_mania.odds.solver"]
_FILE_DIALOG = ["-P", "-m", "blackjack_mania.gui.file_dialog"]


def supply_streams() -> None:
    """A windowed program on Windows has none, unless they were redirected."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def serve_as_child() -> None:
    """The game starts its children by running this program with arguments meant for Python.

    They are the sound process, the solver, the file dialog, any multiprocessing worker, and their
    resource tracker. For each of them, this never returns.
    """
    if sys.argv[1:4] == _SOUND_PROCESS:
        from blackjack_mania.sound.process.__main__ import main as sound

        sound(*sys.argv[4:])
        sys.exit()
    elif sys.argv[1:4] == _SOLVER:
        from blackjack_mania.odds.solver.__main__ import main as solve

        solve(*sys.argv[4:])
    elif sys.argv[1:4] == _FILE_DIALOG:
        from blackjack_mania.gui.file_dialog import main as ask

        ask(*sys.argv[4:])
        sys.exit()
    elif sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    elif sys.argv[-2:-1] == ["-c"] and sys.argv[-1].startswith(_TRACKER):
        from multiprocessing.resource_tracker import main as track

        track(int(sys.argv[-1].removeprefix(_TRACKER).removesuffix(")")))
        sys.exit()


if __name__ == "__main__":
    supply_streams()
    serve_as_child()

    from blackjack_mania.cli.main import main

    sys.exit(main())
