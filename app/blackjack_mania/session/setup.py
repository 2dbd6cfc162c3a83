from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from blackjack_mania.engine.rules import STARTING_PURSE, Rules
from blackjack_mania.engine.shoe import Shoe
from blackjack_mania.play.capabilities import Capabilities
from blackjack_mania.play.settings import Speed
from blackjack_mania.system.clock import Clock

if TYPE_CHECKING:
    from blackjack_mania.terminal.config import TerminalConfig
    from blackjack_mania.terminal.machine import Machine


class Setup(NamedTuple):
    """Everything that differs from one run to another, and between a real game and a driven one."""

    folder: Path
    shoe: Shoe
    clock: Clock
    terminal: "TerminalConfig | None" = None
    starting_purse: int = STARTING_PURSE
    language: str | None = None
    speed: Speed | None = None
    export_folder: Path | None = None  # Files go here and come from here, with no dialog.
    player: int | None = None  # For this run, in place of the one who was chosen last.
    rules: Rules | None = None  # For this run, in place of the table that the player last chose.
    seed: int | None = None  # Pins the choice of practice hands. Only the UI driver sets it.
    machine: "Machine | None" = None  # Only the terminal's image has one.

    @property
    def capabilities(self) -> Capabilities:
        if self.terminal is None:
            return Capabilities()
        # Only here: the terminal's modules would slow a desktop's start.
        from blackjack_mania.terminal.capabilities import capabilities_of

        return capabilities_of(self.terminal)
