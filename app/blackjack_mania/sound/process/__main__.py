"""`play FOLDER` obeys the game's orders. `check FOLDER` prints what is wrong with the sounds."""

import json
import os
import sys
from pathlib import Path

from blackjack_mania.sound.process import CANNOT_LOAD


def _prepare_pygame(checking: bool) -> None:
    """pygame and SDL read all this when they load."""
    os.environ.update(
        PYGAME_HIDE_SUPPORT_PROMPT="1",
        SDL_VIDEODRIVER="dummy",
        SDL_NO_SIGNAL_HANDLERS="1",
        SDL_AUDIO_DEVICE_APP_NAME="Blackjack Mania",
    )
    if checking:
        os.environ["SDL_AUDIODRIVER"] = "dummy"
    elif sys.platform == "linux":
        # While the server restarts, SDL would take the card through ALSA and keep the server out.
        os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio")
    # pygame loads these if it can, and they would double this process's memory.
    for unwanted in ("numpy", "pygame.font", "pygame.imageext", "pygame.pkgdata"):
        sys.modules[unwanted] = None  # type: ignore[assignment]


def main(task: str, folder: str) -> None:
    _prepare_pygame(checking=task == "check")
    try:
        import pygame.mixer  # noqa: F401
    except ImportError as error:
        print(error, file=sys.stderr)
        sys.exit(CANNOT_LOAD)
    if task == "check":
        from blackjack_mania.sound.process.check import faults

        print(json.dumps(faults(Path(folder))))
    else:
        from blackjack_mania.sound.process.orders import obey_orders

        obey_orders(Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
