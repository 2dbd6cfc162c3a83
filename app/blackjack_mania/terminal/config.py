"""The operator's settings for a terminal."""

from collections.abc import Collection, Iterator
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import format_amount, parse_amount
from blackjack_mania.engine.rules import MINIMUM_STAKE, STARTING_PURSE
from blackjack_mania.engine.tables import TableName, table_named
from blackjack_mania.play.settings import PERSONAL, CoachMode, Settings, Span, note_on
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.terminal.closed_dates import Period, parse_dates
from blackjack_mania.terminal.config_file import as_typed, parse_toml, read_text, shortened
from blackjack_mania.terminal.config_values import SWITCH, Editor, Kind, number, one_of, text, whole
from blackjack_mania.terminal.hours import OpenHours, parse_hours
from blackjack_mania.terminal.logo import MOST_LOGO_BYTES, find_logo
from blackjack_mania.terminal.mistakes import ConfigMistake

_LARGEST_PURSE = 100_000_000
_LONGEST_ROUND = 60
_MINUTES_A_DAY = 24 * 60


class VenueText(NamedTuple):
    """The venue's words, each with its language's code."""

    versions: tuple[tuple[str, str], ...] = ()

    def in_language(self, language: str) -> str:
        """A helpline in another language is better than none."""
        return dict(self.versions).get(language, self.versions[0][1] if self.versions else "")


class TerminalConfig(NamedTuple):
    language: str | None = None  # None follows the system's.
    starting_purse: int = STARTING_PURSE
    idle_seconds: int = 120  # Until the warning.
    min_round_seconds: float = 0.0
    coach: bool = True
    show_cursor: bool = False
    table: TableName = TableName.MANIA
    name: str = ""
    logo: Path | None = None
    welcome: VenueText = VenueText()
    contact: VenueText = VenueText()
    top_up: bool = True
    visit_minutes: int = 0  # 0 is no limit.
    open_hours: OpenHours | None = None
    rotation: int = 0  # Degrees clockwise.
    max_volume: int = 100
    settings: Settings = Settings()  # What each visit starts with.
    closed_dates: tuple[Period, ...] = ()
    matches: bool = True
    match_board: bool = True
    # The rest are not keys of the file.
    source: Path | None = None  # What `--terminal` named.
    problem: str = ""  # What is wrong there, in English.
    mistake: ConfigMistake | None = None  # The same, for the screen.
    serves: bool = False  # In spite of that problem, by the last good settings.
    may_exit: bool = True

    @property
    def is_usable(self) -> bool:
        return self.serves or not self.problem


def _purse(typed: str) -> int | None:
    cents = parse_amount(typed)
    return cents if MINIMUM_STAKE <= cents <= _LARGEST_PURSE else None


def _table(typed: str) -> TableName | None:
    try:
        return table_named(typed)
    except BadInputError:
        return None


def _rotation(typed: str) -> int | None:
    degrees = {str(turn): turn % 360 for turn in range(-270, 361, 90)}
    return degrees.get(typed.removesuffix("°").rstrip())


_VOLUME = whole("percent", 0, 100, "%")
_MINUTES = whole("minutes", 0, _MINUTES_A_DAY, "min")
_VENUE_TEXT = text(240, 4)
_KINDS = {
    "language": one_of(LANGUAGES),
    "starting_purse": Kind(
        _purse,
        f"euros from {format_amount(MINIMUM_STAKE)} to {format_amount(_LARGEST_PURSE)}",
        editor=Editor.DECIMAL,
        least=MINIMUM_STAKE / 100,
        most=_LARGEST_PURSE / 100,
    ),
    "idle_seconds": whole("seconds", 1, 86_400),
    "min_round_seconds": Kind(
        lambda typed: number(typed, 0, _LONGEST_ROUND),
        f"seconds from 0 to {_LONGEST_ROUND}, with at most two decimals",
        editor=Editor.DECIMAL,
        most=_LONGEST_ROUND,
    ),
    "coach": SWITCH,
    "show_cursor": SWITCH,
    "table": Kind(
        _table,
        ", ".join(f'"{name}"' for name in TableName),
        editor=Editor.CHOICE,
        choices=tuple(map(str, TableName)),
    ),
    "name": text(40, 1),
    "logo": Kind(str, f"a PNG or JPEG file of at most {MOST_LOGO_BYTES // 2**20} MB", True),
    "welcome": _VENUE_TEXT,
    "contact": _VENUE_TEXT,
    "top_up": SWITCH,
    "visit_minutes": _MINUTES,
    "open_hours": Kind(
        parse_hours, 'hours such as "8:00-22:00" or "Mon-Fri 8:00-22:00, Sat 18:00-2:00"'
    ),
    "closed_dates": Kind(parse_dates, 'dates such as "24.12., 26.4.2027, 1.7.2027-14.7.2027"'),
    "rotation": Kind(_rotation, "0, 90, 180 or 270"),
    "max_volume": _VOLUME,
    "matches": SWITCH,
    "match_board": SWITCH,
}
KEYS = (*_KINDS, "settings")


def _kind_of_setting(name: str) -> Kind:
    default, note = Settings._field_defaults[name], note_on(name)
    if isinstance(note, Span):
        return whole(note.unit, note.lowest, note.highest, note.symbol)
    return one_of(type(default)) if isinstance(default, StrEnum) else SWITCH


SETTING_KINDS = {
    name: _kind_of_setting(name) for name in Settings._fields if note_on(name) is not PERSONAL
}


def kind_of(key: str) -> Kind:
    """The key may have a dot, as in `welcome.sk` and `settings.speed`."""
    section, _, name = key.partition(".")
    return SETTING_KINDS[name] if section == "settings" else _KINDS[section]


def load_config(path: Path | None) -> TerminalConfig:
    """The defaults, under whatever the file sets. Raises BadInputError."""
    if path is None:
        return TerminalConfig()
    try:
        return parse_config(read_text(path), path.parent)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def parse_config(typed: str, folder: Path) -> TerminalConfig:
    """A logo's name starts from `folder`. Raises BadInputError."""
    config = TerminalConfig(**{k: _read(k, v, folder) for k, v in parse_toml(typed).items()})
    if config.settings.coach is not CoachMode.OFF and not config.coach:
        raise BadInputError("settings.coach contradicts coach = false: remove one of them")
    return config


def as_understood(config: TerminalConfig) -> dict[str, object]:
    """Each key with its value as JSON can hold it, so that a misreading shows."""
    settings = config.settings._asdict()
    return {key: getattr(config, key) for key in KEYS} | {
        "starting_purse": format_amount(config.starting_purse),
        "logo": config.logo and str(config.logo),
        "welcome": {code: config.welcome.in_language(code) for code in LANGUAGES},
        "contact": {code: config.contact.in_language(code) for code in LANGUAGES},
        "open_hours": config.open_hours and str(config.open_hours),
        "closed_dates": ", ".join(map(str, config.closed_dates)),
        "settings": {
            name: (settings[name] or None)
            if isinstance(settings[name], StrEnum)
            else settings[name]
            for name in SETTING_KINDS
        },
    }


def _read(key: str, value: object, folder: Path) -> Any:
    if key not in KEYS:
        what = "section" if isinstance(value, dict) else "key"
        if key in SETTING_KINDS:
            raise BadInputError(f"unknown {what} {shortened(key)}: write settings.{key}")
        raise BadInputError(f"unknown {what} {shortened(key)}: the keys are {', '.join(KEYS)}")
    if key == "settings":
        chosen = _parts(key, value, SETTING_KINDS)
        return Settings(
            **{name: SETTING_KINDS[name].read(f"{key}.{name}", v) for name, v in chosen}
        )
    kind = _KINDS[key]
    if kind is _VENUE_TEXT:
        if not isinstance(value, dict):
            return VenueText(tuple((code, kind.read(key, value)) for code in LANGUAGES))
        versions = _parts(key, value, LANGUAGES)
        texts = ((code, kind.read(f"{key}.{code}", words)) for code, words in versions)
        return VenueText(tuple((code, words) for code, words in texts if words))
    if key == "logo":
        kind = kind._replace(parse=lambda name: name and find_logo(folder, name))
        return kind.read(key, value) or None
    if key == "closed_dates":  # TOML has dates of its own, and lists.
        listed = value if isinstance(value, list) else [value]
        typed = [str(it) if type(it) is date else as_typed(it) for it in listed]
        return kind.read(key, value if None in typed else ", ".join(map(str, typed)))
    return kind.read(key, _hours_in_a_line(value) if key == "open_hours" else value)


def _parts(key: str, value: object, names: Collection[str]) -> Iterator[tuple[str, object]]:
    if not isinstance(value, dict):
        raise BadInputError(f"{key} has the wrong kind of value: write {key}.NAME = value")
    for typed, part in value.items():
        if typed.lower() not in names:
            _refuse_if_misplaced(key, typed)
            raise BadInputError(
                f"unknown key {shortened(f'{key}.{typed}')}: {key} has {', '.join(names)}"
            )
        yield typed.lower(), part


def _hours_in_a_line(value: object) -> object:
    """A list of spans and a section of days read as the line that they make."""
    if isinstance(value, dict):
        for days in value:
            _refuse_if_misplaced("open_hours", days)
        value = [word for days, times in value.items() for word in (days, times)]
    if not isinstance(value, list):
        return "closed" if value is False else value
    return " ".join(as_typed(_hours_in_a_line(part)) or "?" for part in value)


def _refuse_if_misplaced(section: str, key: str) -> None:
    if key in KEYS:
        raise BadInputError(f"{key} stands inside [{section}]: move it above that line")
