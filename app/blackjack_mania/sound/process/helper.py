"""`play FOLDER` obeys the game's orders. `check` answers with what is wrong with the sounds."""

import os
import sys
from pathlib import Path

from blackjack_mania.system.helper_side import Parent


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


def serve(parent: Parent, task: str, folder: str) -> None:
    _prepare_pygame(checking=task == "check")
    import pygame.mixer  # noqa: F401

    if task == "check":
        from blackjack_mania.sound.process.check import faults

        parent.reply(faults(Path(folder)))
    else:
        from blackjack_mania.sound.process.orders import obey_orders

        obey_orders(parent, Path(folder))
