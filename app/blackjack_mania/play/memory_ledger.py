from blackjack_mania.engine.round import Round


class MemoryLedger:
    """A ledger that touches neither the purse, the history nor the statistics."""

    def __init__(self, purse: int) -> None:
        self.purse = purse
        self.last_stakes: tuple[int, ...] = ()
        self._unfinished: Round | None = None

    def unfinished_round(self) -> Round | None:
        return self._unfinished

    def record(self, played: Round, time: float) -> None:
        self.purse = played.purse
        self.last_stakes = played.stakes
        self._unfinished = None if played.finished else played

    def top_up(self, amount: int, time: float) -> None:
        self.purse += amount
