"""Reads what `--terminal` names: a configuration file, or a folder of settings."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.terminal import settings_folder
from blackjack_mania.terminal.config import TerminalConfig, load_config
from blackjack_mania.terminal.pin import has_pin
from blackjack_mania.terminal.watchdog import Watchdog


def is_folder(source: Path | None) -> bool:
    return source is not None and os.path.isdir(source)  # noqa: PTH112  # This form never raises.


def checked_config(source: Path | None) -> TerminalConfig:
    """Raises BadInputError."""
    if source and is_folder(source):
        name = settings_folder.CONFIG
        source = settings_folder.find(source, name) or source / name
    config = load_config(source)
    if config.logo:
        from blackjack_mania.gui.logo import require_drawable  # Qt is slow to load.

        require_drawable(config.logo)
    return config


def start_with(source: Path | None, data_folder: Path) -> TerminalConfig:
    """Under systemd nobody reads a message and an exit, so there a mistake goes on the screen."""
    config, problems = TerminalConfig(), []
    try:
        config = checked_config(source)
    except BadInputError as error:
        problems.append(str(error))
    if source and is_folder(source):
        config = config._replace(may_exit=False)  # The image has no login to exit to.
        try:
            with suppress(JournalError):  # The game will find that fault by itself, and say so.
                settings_folder.take_first_pin(source, data_folder)
            _use_time_zone(settings_folder.time_zone(source))
        except BadInputError as error:
            problems.append(str(error))
    if problems and not Watchdog().is_supervised:
        raise BadInputError(problems[0])
    for problem in problems:
        complain(problem)
    if not has_pin(data_folder):
        complain(
            "no PIN is set, so the operator's menu stays closed; "
            f'set one with: blackjack-mania set-pin --data-dir "{data_folder}"'
        )
    return config._replace(problem="\n".join(problems))


def _use_time_zone(zone: str | None) -> None:
    if zone and sys.platform != "win32":
        os.environ["TZ"] = zone
        time.tzset()
