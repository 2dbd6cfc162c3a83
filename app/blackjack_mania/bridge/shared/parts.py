from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.base.preferences import Preferences
from blackjack_mania.bridge.base.solver import Solver
from blackjack_mania.bridge.navigation import Navigation
from blackjack_mania.bridge.shared.file_chooser import FileChooser
from blackjack_mania.bridge.shared.pupil import Pupil
from blackjack_mania.bridge.table.coach import Coach
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.bridge.table.staking import Staking
from blackjack_mania.bridge.terminal.kiosk import Kiosk
from blackjack_mania.bridge.terminal.operator import Operator
from blackjack_mania.bridge.terminal.venue import Venue
from blackjack_mania.engine.rules import Rules
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.session import Session
from blackjack_mania.session.tables import PlayersTables
from blackjack_mania.sound.speaker import Speaker


class Parts(NamedTuple):
    """The parts of the game that a page's view model may use."""

    session: Session
    tables: PlayersTables
    preferences: Preferences
    notices: Notices
    solver: Solver
    stage: Stage
    game: Game
    staking: Staking
    coach: Coach
    navigation: Navigation
    kiosk: Kiosk
    operator: Operator
    doors: Doors
    venue: Venue
    speaker: Speaker
    files: FileChooser
    pupil: Pupil
    resources: Path
    paint_chart: Callable[[Rules, bool], bytes]  # As a PDF, with or without the indices.
