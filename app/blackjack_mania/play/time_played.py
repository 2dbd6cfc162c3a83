from blackjack_mania.system.clock import Clock

AWAY_SECONDS = 2 * 3600


class TimePlayed:
    """Time at the table. Sleep is left out, and so is any pause of over two hours, whole."""

    def __init__(self, clock: Clock, earlier: float = 0.0) -> None:
        self._clock = clock
        self._until_last_input = earlier
        self._last_input = clock.awake()

    @property
    def seconds(self) -> float:
        pause = self._clock.awake() - self._last_input
        return self._until_last_input + (pause if pause <= AWAY_SECONDS else 0)

    def note_input(self) -> None:
        self._until_last_input, self._last_input = self.seconds, self._clock.awake()
