"""How loud each kind of sound is."""

from typing import NamedTuple


class Levels(NamedTuple):
    """The player's volumes, from 0 (off) to 1, and the dealer's language."""

    sound: float = 0.0
    voice: float = 0.0
    music: float = 0.0
    language: str = "en"

    @property
    def audible(self) -> bool:
        return max(self.sound, self.voice, self.music) > 0
