"""One step of playback: a snapshot, its cues, and how long it lasts."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.play.settings import Speed
from blackjack_mania.playback.chips import Flight
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line

# Every duration, here and in the scene's Motion.qml, is multiplied by this.
PACE = {Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}


class Beat(Enum):
    NONE = auto()
    SHUFFLE = auto()
    RESHUFFLE = auto()
    DEAL = auto()
    BRISK_DEAL = auto()
    LAND = auto()
    DRAW = auto()
    PEEK = auto()
    TURN = auto()
    READ = auto()
    CALL = auto()
    PASS = auto()
    SPLIT = auto()
    STAKE = auto()
    SWEEP = auto()
    TAKE = auto()
    PAY = auto()
    REST = auto()
    COLLECT = auto()
    STANDINGS = auto()


MILLISECONDS = {
    Beat.NONE: 0,
    Beat.SHUFFLE: 280,
    Beat.RESHUFFLE: 1500,
    Beat.DEAL: 170,
    Beat.BRISK_DEAL: 130,  # To several spots.
    Beat.LAND: 350,
    Beat.DRAW: 380,
    Beat.PEEK: 430,
    Beat.TURN: 340,
    Beat.READ: 260,
    Beat.CALL: 600,
    Beat.PASS: 320,
    Beat.SPLIT: 400,
    Beat.STAKE: 370,
    Beat.SWEEP: 90,  # From one box to the next, while the chips of the first still fly.
    Beat.TAKE: 520,
    Beat.PAY: 370,
    Beat.REST: 520,  # The winnings lie beside the stake.
    Beat.COLLECT: 620,
    Beat.STANDINGS: 1100,  # A match's last round rests before its result covers it.
}


class Cheer(Enum):
    """How much a win is celebrated. It goes by the net win against the initial stake."""

    NONE = auto()
    SMALL = auto()  # Up to the stake.
    MEDIUM = auto()  # Up to twice the stake: a blackjack, a double or a split.
    LARGE = auto()


class Step(NamedTuple):
    snapshot: Snapshot
    beat: Beat = Beat.NONE
    sound: Effect | None = None
    line: Line | None = None
    flights: tuple[Flight, ...] = ()
    cheer: Cheer = Cheer.NONE
