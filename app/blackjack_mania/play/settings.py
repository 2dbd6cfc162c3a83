"""The player's choices, stored as one JSON object."""

import json
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from blackjack_mania.engine.count import MOST_STEPS, MOST_UNITS, USUAL_RAMP, Ramp
from blackjack_mania.engine.rules import stake_refusal
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.system.shapes import BadValueError, from_json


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


class CountShown(StrEnum):
    ALWAYS = "always"
    PEEKED = "peeked"  # For a moment, when the player asks.
    ASKED = "asked"  # Never. Now and then the player is asked for it.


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
    counting: Annotated[bool, PERSONAL] = False  # It holds only at a table with a lasting shoe.
    count_shown: Annotated[CountShown, PERSONAL] = CountShown.ALWAYS
    unit: Annotated[int, PERSONAL] = 100  # Cents.
    ramp: Annotated[Ramp, PERSONAL] = USUAL_RAMP

    def changed(self, name: str, value: Any) -> "Settings":
        if not _is_valid(name, value):
            raise ValueError(f"{value!r} is no value for the setting {name}")
        return self._replace(**{name: type(getattr(self, name))(value)})

    def to_json(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def parse(cls, text: str) -> "Settings":
        """Raises BadValueError. One setting that cannot be used leaves the others in force."""
        stored = from_json(dict[str, Any], text)
        settings, known = cls(), [name for name in cls._fields if name in stored]
        bad = [name for name in known if not _is_stored_well(name, stored[name])]
        for name in known:
            if _is_valid(name, stored[name]):
                settings = settings.changed(name, stored[name])
        if bad:
            raise BadValueError(f"no value for {', '.join(bad)}", usable=settings)
        return settings


def note_on(name: str) -> object:
    """A setting's Span, or PERSONAL, or None."""
    return getattr(Settings.__annotations__[name], "__metadata__", (None,))[0]


def _is_stored_well(name: str, value: Any) -> bool:
    """A language that was never chosen is stored as its default, which cannot be chosen."""
    return _is_valid(name, value) or (name, value) == ("language", "")


def _is_valid(name: str, value: Any) -> bool:
    if name not in Settings._fields:
        return False
    default, note = Settings._field_defaults[name], note_on(name)
    if name == "unit":
        return type(value) is int and not stake_refusal(value, value)
    if name == "ramp":
        steps = value if isinstance(value, list | tuple) else ()
        are_units = all(type(units) is int and 1 <= units <= MOST_UNITS for units in steps)
        return 1 <= len(steps) <= MOST_STEPS and are_units
    if isinstance(note, Span):
        return type(value) is int and note.lowest <= value <= note.highest
    if isinstance(default, StrEnum):
        return value in tuple(type(default))
    return value in tuple(LANGUAGES) if name == "language" else type(value) is bool
