"""The solver's process. Each question names its job, and gives that job's arguments."""

from collections.abc import Callable

from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.hands import Left
from blackjack_mania.odds.solved import Odds, ShoeRules, SolvedShoe
from blackjack_mania.odds.solver import boxes, doubling, edges, indices, one_hand
from blackjack_mania.odds.values import forget_values
from blackjack_mania.odds.whole_game import expected_result
from blackjack_mania.system.helper_side import Parent


def _round_value(rules: Rules, left: Left) -> float:
    shoe = ShoeRules.of(rules)
    return expected_result(
        Odds(rules, SolvedShoe(shoe, boxes.solve(shoe, left, spread=False)), left)
    )


_JOBS: dict[str, Callable[..., object]] = {
    "shoe": boxes.solve,
    "hand": one_hand.values,
    "round": _round_value,
    "indices": indices.work_out,
    "edges": edges.work_out,
    "doubling": doubling.chance_of_ruin,
}


def answer(job: str, *arguments: object) -> object:
    forget_values()
    return _JOBS[job](*arguments)


def serve(parent: Parent) -> None:
    parent.answer_with(answer)
