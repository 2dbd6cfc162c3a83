"""Plays the effects, the voice and the music, and keeps the device open only while it must."""

import random
import time
from pathlib import Path

import pygame

from blackjack_mania.sound import library
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.levels import Levels
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.process.device import RETRY_SECONDS, Device
from blackjack_mania.sound.process.music import Music

_EFFECT_CHANNELS = range(library.EFFECTS_AT_ONCE)
_VOICE_CHANNEL = library.EFFECTS_AT_ONCE
# Cutting a tune short is more noticeable than cutting a click.
_TUNES = (Effect.WIN, Effect.BLACKJACK)
# Seconds. An open device costs processor time even while it is silent.
_STAY_OPEN = 3.0
# A sound this far past its end was held up by a frozen server, and must not play when that wakes.
_OVERDUE = 1.0
_FADE_STEP, _WATCH_STEP = 0.025, 0.25


class Mixer:
    """A deadline is a time on the monotonic clock, which the game's process shares."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._levels = Levels()
        self._device = Device()
        self._music = Music(library.music_file(folder))
        self._ends = dict.fromkeys((*_EFFECT_CHANNELS, _VOICE_CHANNEL), 0.0)
        self._tune_channel: int | None = None
        self._last_variant: dict[Effect, Path] = {}

    def configure(self, levels: Levels) -> None:
        if not levels.voice or levels.language != self._levels.language:
            self.hush()
        self._levels = levels
        if self._device.is_open:
            for channel in self._ends:
                if sound := pygame.mixer.Channel(channel).get_sound():
                    sound.set_volume(self._volume(channel))

    def play(self, effect: Effect, deadline: float) -> None:
        now = time.monotonic()
        # A free channel, or else the one nearest its end that holds no tune.
        channel = min(
            _EFFECT_CHANNELS,
            key=lambda c: (c == self._tune_channel and self._ends[c] > now, self._ends[c]),
        )
        if effect in _TUNES:
            self._tune_channel = channel
        elif channel == self._tune_channel:
            self._tune_channel = None
        last = self._last_variant.get(effect)
        variant = random.choice(
            [f for f in library.effect_files(self._folder, effect) if f != last]
        )
        self._last_variant[effect] = variant
        self._start(channel, variant, deadline)

    def say(self, line: Line, deadline: float) -> None:
        self.hush()
        clip = library.voice_file(self._folder, self._levels.language, line)
        self._start(_VOICE_CHANNEL, clip, deadline)

    def hush(self) -> None:
        self._ends[_VOICE_CHANNEL] = min(self._ends[_VOICE_CHANNEL], time.monotonic())
        if self._device.is_open:
            pygame.mixer.Channel(_VOICE_CHANNEL).stop()

    def step(self) -> float | None:
        """Does what time has made due. Returns the seconds until the next step, if one is due."""
        self._device.close_if_lost()
        if self._levels.music:
            self._device.open()
        if not self._device.is_open:
            return RETRY_SECONDS if self._levels.music else None
        now = time.monotonic()
        if not self._levels.music and now > max(self._ends.values()) + _STAY_OPEN:
            self._device.close()
            return None
        for channel, end in self._ends.items():
            if now > end + _OVERDUE:
                pygame.mixer.Channel(channel).stop()
        self._music.step(self._levels.music, under_voice=now < self._ends[_VOICE_CHANNEL])
        return _FADE_STEP if self._music.fading else _WATCH_STEP

    def _volume(self, channel: int) -> float:
        level = self._levels.voice if channel == _VOICE_CHANNEL else self._levels.sound
        return level * library.MONO_GAIN

    def _start(self, channel: int, file: Path, deadline: float) -> None:
        self._device.close_if_lost()
        if not self._device.open():
            return
        # Opening may have been slow. The device then stays open, so the next sound is on time.
        self._ends[channel] = max(self._ends[channel], time.monotonic())
        if time.monotonic() > deadline:
            return
        try:
            sound = pygame.mixer.Sound(file)
        except (pygame.error, OSError):
            return  # A lost file is silence, and self-test names it.
        sound.set_volume(self._volume(channel))
        pygame.mixer.Channel(channel).play(sound)
        self._ends[channel] = time.monotonic() + sound.get_length()
