"""The player's choices, stored as one JSON object."""

import json
from typing import Any, NamedTuple

from blackjack_mania.system.languages import LANGUAGES

SPEEDS = ("normal", "fast", "instant")
_ALLOWED: dict[str, Any] = {
    "language": LANGUAGES,
    "effects": ("high", "low"),
    "speed": SPEEDS,
    "coach": ("off", "mistakes", "always"),
    "sound_volume": range(101),
    "voice_volume": range(101),
    "music_volume": range(101),
    "reminder_minutes": range(24 * 60 + 1),
}


class Settings(NamedTuple):
    language: str = ""  # Until chosen, the system's.
    effects: str = ""  # Until chosen, High where there is a GPU.
    speed: str = "normal"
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
    coach: str = "off"
    reminder_minutes: int = 0

    def changed(self, name: str, value: Any) -> "Settings":
        if not _is_valid(name, value):
            raise ValueError(f"{value!r} is no value for the setting {name}")
        return self._replace(**{name: value})

    def to_json(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def from_json(cls, text: str | None) -> "Settings":
        """Whatever this version does not know or cannot use, be it all the text, is a default."""
        try:
            stored = json.loads(text or "{}")
        except (ValueError, RecursionError):
            return cls()
        if not isinstance(stored, dict):
            return cls()
        return cls(**{name: value for name, value in stored.items() if _is_valid(name, value)})


def _is_valid(name: str, value: Any) -> bool:
    return (
        name in Settings._fields
        and type(value) is type(Settings._field_defaults[name])
        and value in _ALLOWED.get(name, (True, False))
    )
