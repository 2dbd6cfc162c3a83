"""Reads what `--terminal` names: a configuration file, or a folder of settings."""

from pathlib import Path

from blackjack_mania.cli.streams import complain
from blackjack_mania.terminal.config import TerminalConfig
from blackjack_mania.terminal.config_store import ConfigStore
from blackjack_mania.terminal.pin import has_pin
from blackjack_mania.terminal.start import take_settings
from blackjack_mania.terminal.watchdog import Watchdog


def checked_config(source: Path) -> TerminalConfig:
    """Raises BadInputError."""
    return ConfigStore(source, Path(), _check_logo).load()


def start_with(source: Path | None, data_folder: Path) -> TerminalConfig:
    """Under systemd nobody reads a message and an exit, so there a mistake goes on the screen."""
    store = ConfigStore(source, data_folder, _check_logo)
    config = take_settings(store, data_folder, forgiving=Watchdog().is_supervised)
    for problem in config.problem.splitlines():
        complain(problem)
    if not has_pin(data_folder):
        complain(
            "no PIN is set, so the operator's menu stays closed; "
            f'set one with: blackjack-mania set-pin --data-dir "{data_folder}"'
        )
    return config


def _check_logo(logo: Path) -> None:
    from blackjack_mania.bridge.terminal.logo import require_drawable  # Qt is slow to load.

    require_drawable(logo)
