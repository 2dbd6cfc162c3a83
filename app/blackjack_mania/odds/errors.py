from blackjack_mania.engine.rules import Rules


class NotSolvedError(Exception):
    """Nothing has changed. Call `library.solve(error.rules)` away from the UI, and ask again."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.rules = rules


class SolveCancelledError(Exception):
    pass


class SolveFailedError(OSError):
    """The solver's process could not start or did not finish."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"the table could not be solved: {reason}")
