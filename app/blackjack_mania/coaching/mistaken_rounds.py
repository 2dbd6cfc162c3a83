"""Which stored rounds hold a mistake. It is found out on demand, from the newest round back."""

from blackjack_mania.coaching.coach import mistakes
from blackjack_mania.journal.journal import Journal


class MistakenRounds:
    def __init__(self, journal: Journal, first_id: int, last_id: int) -> None:
        self.ids: list[int] = []  # Newest first.
        self._journal = journal
        self._first_id = first_id
        self._before = last_id + 1  # Rounds from this one on have been looked at.

    @property
    def behind(self) -> int:
        return self._before - self._first_id

    def look_further(self, limit: int) -> None:
        """Raises NotSolvedError at a round whose table is not solved, and can go on from there."""
        for row in self._journal.rounds_before(self._before, limit, self._first_id):
            if any(mistakes(row.record)):
                self.ids.append(row.id)
            self._before = row.id
