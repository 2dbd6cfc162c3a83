from enum import Enum, auto


class Grasp(Enum):
    """How well a player knows one cell of the chart."""

    UNSEEN = auto()
    SHAKY = auto()
    KNOWN = auto()
