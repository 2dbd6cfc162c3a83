"""What a terminal does with its settings as it starts."""

from contextlib import suppress
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.terminal import settings_folder
from blackjack_mania.terminal.config import TerminalConfig
from blackjack_mania.terminal.config_store import ConfigStore, write_text
from blackjack_mania.terminal.mistakes import ConfigMistake, Flaw

_LAST_GOOD_ZONE = "operator.last-good-zone"


def take_settings(store: ConfigStore, data: Path, forgiving: bool) -> TerminalConfig:
    """A mistake raises BadInputError, or with `forgiving` is left for the screen to tell."""
    config = store.load_what_works() if forgiving else store.load()
    if store.drive is None:
        return config
    for flaw, take in ((Flaw.PIN, _take_pin), (Flaw.TIME_ZONE, _take_zone)):
        try:
            take(store.drive, data)
        except BadInputError as error:
            if not forgiving:
                raise
            config = config._replace(
                problem=f"{config.problem}\n{error}".strip(),
                mistake=config.mistake or ConfigMistake(flaw),
                serves=config.is_usable,
            )
    return config


def choose_zone(drive: Path, data: Path, zone: str) -> None:
    """Raises OSError or BadInputError."""
    write_text(*settings_folder.with_zone(drive, zone))
    _take_zone(drive, data)


def _take_pin(drive: Path, data: Path) -> None:
    with suppress(JournalError):  # The game will find that fault by itself, and say so.
        settings_folder.take_first_pin(drive, data)


def _take_zone(drive: Path, data: Path) -> None:
    kept, last_good = data / _LAST_GOOD_ZONE, None
    with suppress(OSError, ValueError):
        last_good = kept.read_text(encoding="ascii")
    try:
        zone = settings_folder.time_zone(drive)
    except BadInputError:
        settings_folder.use_zone(last_good)
        raise
    settings_folder.use_zone(zone)
    if zone and zone != last_good:
        with suppress(OSError):
            write_text(kept, zone)
