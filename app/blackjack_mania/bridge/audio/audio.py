"""Lets the backend reach the speaker with the names that QML sends."""

from pathlib import Path

from PySide6.QtCore import QObject

from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.speaker import Levels, Speaker


class Audio(QObject):
    def __init__(self, folder: Path, parent: QObject | None) -> None:
        super().__init__(parent)
        self._speaker = Speaker(folder)

    def start(self) -> None:
        self._speaker.start()

    def configure(self, *, sound: float, voice: float, music: float, language: str) -> None:
        self._speaker.configure(Levels(sound, voice, music, language))

    def play(self, effect: str) -> None:
        self._speaker.play(Effect(effect))

    def say(self, key: str, text: str) -> None:
        self._speaker.say(Line(key))

    def hush(self) -> None:
        self._speaker.hush()

    def close(self) -> None:
        self._speaker.close()
