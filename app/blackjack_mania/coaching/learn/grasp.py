from collections.abc import Container
from enum import Enum, auto


class Grasp(Enum):
    """How well a player knows one cell of the chart."""

    UNSEEN = auto()
    SHAKY = auto()
    KNOWN = auto()

    @classmethod
    def of_all(cls, grasps: Container["Grasp"]) -> "Grasp":
        """For cells that share a square of the chart: the weakest of those that were met."""
        return next((it for it in (cls.SHAKY, cls.KNOWN) if it in grasps), cls.UNSEEN)
