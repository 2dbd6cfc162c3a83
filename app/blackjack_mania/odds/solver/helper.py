"""The solver's process: given a shoe's rules, it answers with that shoe's file."""

from blackjack_mania.odds.solver.boxes import solve
from blackjack_mania.system.helper_side import Parent


def serve(parent: Parent) -> None:
    parent.answer_with(solve)
