"""The player's choices, stored as one JSON object."""

import json
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from blackjack_mania.system.languages import LANGUAGES


class Speed(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Effects(StrEnum):
    BY_MACHINE = ""  # Until chosen, High where there is a GPU.
    HIGH = "high"
    LOW = "low"


class CoachMode(StrEnum):
    OFF = "off"
    MISTAKES = "mistakes"
    ALWAYS = "always"


class Span(NamedTuple):
    """The whole numbers that a setting may take."""

    unit: str
    symbol: str
    lowest: int
    highest: int


PERSONAL = object()  # Marks a setting that a terminal's configuration does not preset.
TEXT_SIZES = Span("percent", "%", 100, 200)
_Volume = Annotated[int, Span("percent", "%", 0, 100)]


class Settings(NamedTuple):
    """Storage, QML and a terminal's configuration all take their list from here."""

    language: Annotated[str, PERSONAL] = ""  # Until chosen, the system's.
    effects: Effects = Effects.BY_MACHINE
    speed: Speed = Speed.NORMAL
    sound: bool = True
    voice: bool = True
    music: bool = True
    sound_volume: _Volume = 80
    voice_volume: _Volume = 80
    music_volume: _Volume = 50
    stand_on_21: bool = False
    reduced_motion: bool = False
    large_deck: bool = False
    left_handed: bool = False
    text_size: Annotated[int, TEXT_SIZES] = 100
    coach: CoachMode = CoachMode.OFF
    offer_lesson: Annotated[bool, PERSONAL] = True
    hide_totals: Annotated[bool, PERSONAL] = False  # In practice.
    reminder_minutes: Annotated[int, Span("minutes", "min", 0, 24 * 60)] = 0

    def changed(self, name: str, value: Any) -> "Settings":
        if not _is_valid(name, value):
            raise ValueError(f"{value!r} is no value for the setting {name}")
        return self._replace(**{name: type(getattr(self, name))(value)})

    def to_json(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def from_json(cls, text: str | None) -> "Settings":
        """Whatever this version does not know or cannot use, be it all the text, is a default."""
        settings = cls()
        try:
            stored = json.loads(text or "{}")
        except (ValueError, RecursionError):
            return settings
        for name, value in stored.items() if isinstance(stored, dict) else ():
            if _is_valid(name, value):
                settings = settings.changed(name, value)
        return settings


def note_on(name: str) -> object:
    """A setting's Span, or PERSONAL, or None."""
    return getattr(Settings.__annotations__[name], "__metadata__", (None,))[0]


def _is_valid(name: str, value: Any) -> bool:
    if name not in Settings._fields:
        return False
    default, note = Settings._field_defaults[name], note_on(name)
    if isinstance(note, Span):
        return type(value) is int and note.lowest <= value <= note.highest
    if isinstance(default, StrEnum):
        return value in tuple(type(default))
    return value in tuple(LANGUAGES) if name == "language" else type(value) is bool
