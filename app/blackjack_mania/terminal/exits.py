from enum import IntEnum


class ExitStatus(IntEnum):
    """The game has no right over the machine. It asks whatever started it, by how it ends."""

    EXIT = 0
    RESTART = 10
    SHUT_DOWN = 11
    LOST_SCREEN = 12
