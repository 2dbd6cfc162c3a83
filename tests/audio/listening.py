"""Decodes the shipped sounds, and finds them in a recording."""

import os
from functools import cache
from unittest.mock import patch

import numpy as np
import pygame

from blackjack_mania.gui.assets import asset
from blackjack_mania.sound import library
from tests.audio.pulse import RATE, wait_until

FOLDER = asset("resources/audio")
FULL_SCALE = 2**15


def decode(path):
    """The file as 16-bit stereo frames."""
    with patch.dict(os.environ, SDL_AUDIODRIVER="dummy"):
        pygame.mixer.init(RATE, buffer=64, allowedchanges=0)
    try:
        return np.frombuffer(pygame.mixer.Sound(path).get_raw(), np.int16).reshape(-1, 2)
    finally:
        pygame.mixer.quit()


def frames(recording):
    return np.frombuffer(recording.data(), "<i2").reshape(-1, 2)


@cache
def music():
    return decode(library.music_file(FOLDER))


def sounding(samples):
    """Without silent frames, so that neither a wait nor a busy machine's drop-out matters."""
    return samples[samples.any(axis=1)]


@cache
def as_played(path, volume=1):
    """The sounding frames of a mono file, in the 128 steps of volume that SDL has."""
    steps = int(128 * volume * library.MONO_GAIN)
    return sounding((decode(path) * (steps / 128)).astype(np.int16))


def clip(language, line, volume=1):
    return as_played(library.voice_file(FOLDER, language, line), volume)


def variants(effect):
    return [as_played(path) for path in library.effect_files(FOLDER, effect)]


def is_exactly(samples, sound):
    return np.array_equal(sounding(samples), sound)


def await_ending(recording, *sounds):
    """Waits until one of `sounds` has been played whole. Returns what sounded before it."""
    before = []

    def ended():
        heard = sounding(frames(recording))
        before.extend(heard[: -len(s)] for s in sounds if is_exactly(heard[-len(s) :], s))
        return before

    wait_until(ended, "the sound to be played to its end")
    return before[0]


def best_match(samples, sound):
    """Where one channel goes on most like `sound`, and how like it: 1 is the same."""
    heard, wanted = samples.astype(float), sound.astype(float)
    size = 1 << (len(heard) + len(wanted)).bit_length()
    products = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(wanted, size).conj())
    energy = np.cumsum(np.pad(heard, (1, len(wanted))) ** 2)
    in_window = (energy[len(wanted) :] - energy[: -len(wanted)])[: len(heard)]
    likeness = products[: len(heard)] / np.sqrt((in_window + 1) * (wanted @ wanted))
    return int(likeness.argmax()), float(likeness.max())


def pieces_heard(samples, sound):
    """How many loud tenths of a second of `sound` are in a recording, even under other sounds."""
    heard, step = sounding(samples)[:, 0], RATE // 10
    pieces = (sound[start : start + step, 0] for start in range(0, len(sound) - step, step))
    loud = (piece for piece in pieces if piece.std() > sound.std() / 3)
    return sum(best_match(heard, piece)[1] > 0.95 for piece in loud)


def side(samples):
    """Left less right. Only the music differs between them, so this is the music alone."""
    return samples[:, 0].astype(float) - samples[:, 1]
