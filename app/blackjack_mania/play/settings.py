"""The player's choices, stored as one JSON object."""

import json
from enum import StrEnum
from typing import Any, NamedTuple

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


_ALLOWED: dict[str, Any] = {
    "language": LANGUAGES,
    "effects": tuple(Effects),
    "speed": tuple(Speed),
    "coach": tuple(CoachMode),
    "sound_volume": range(101),
    "voice_volume": range(101),
    "music_volume": range(101),
    "reminder_minutes": range(24 * 60 + 1),
}


class Settings(NamedTuple):
    language: str = ""  # Until chosen, the system's.
    effects: Effects = Effects.BY_MACHINE
    speed: Speed = Speed.NORMAL
    sound: bool = True
    voice: bool = True
    music: bool = True
    sound_volume: int = 80
    voice_volume: int = 80
    music_volume: int = 50
    stand_on_21: bool = False
    reduced_motion: bool = False
    large_deck: bool = False
    left_handed: bool = False
    coach: CoachMode = CoachMode.OFF
    offer_lesson: bool = True
    hide_totals: bool = False  # In practice.
    reminder_minutes: int = 0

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


def _is_valid(name: str, value: Any) -> bool:
    if name not in Settings._fields:
        return False
    default = Settings._field_defaults[name]
    same_kind = isinstance(value, str) if isinstance(default, str) else type(value) is type(default)
    return same_kind and value in _ALLOWED.get(name, (True, False))
