"""Proves that every sound is there and that SDL_mixer can read it."""

import ctypes
import sys
from pathlib import Path

import pygame

from blackjack_mania.sound.library import all_files
from blackjack_mania.sound.process.device import Device


def faults(folder: Path) -> list[str]:
    found: list[str] = []
    if sys.platform == "linux":
        try:
            ctypes.CDLL("libpulse.so.0")  # SDL looks for it only when it opens a device.
        except OSError as error:
            found.append(f"PulseAudio's library did not load: {error}")
    if not Device().open():  # This is SDL's dummy device.
        return [*found, f"SDL did not start: {pygame.get_error()}"]
    for path in all_files(folder):
        if not path.is_file():
            found.append(f"{path}: absent")
            continue
        try:
            pygame.mixer.music.load(path)
        except pygame.error:
            found.append(f"{path}: cannot be decoded")
    return found
