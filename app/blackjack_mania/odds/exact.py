"""Questions for the warm solver, and the answers so far.

An answer is filed under its whole question, cards and all, so it can never serve another hand.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds import count_facts, library
from blackjack_mania.odds.count_facts import Fact
from blackjack_mania.odds.errors import NotSolvedError

if TYPE_CHECKING:
    from blackjack_mania.odds.solving import WarmSolver

_MOST_KEPT = 1000  # Several shoes' worth.


class Question(NamedTuple):
    job: str  # As in `solver/helper.py`.
    rules: Rules
    details: tuple[object, ...] = ()


class NotAnsweredError(NotSolvedError):
    """Nothing has changed. Call `work_out(error.question, ...)` away from the UI, and ask again."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.rules)
        self.question = question


_answers: dict[Question, Any] = {}


def known(question: Question) -> Any:
    """None until it has been worked out."""
    return _answers.get(question)


def answer(question: Question) -> Any:
    if (found := known(question)) is None:
        raise NotAnsweredError(question)
    return found


def require_edges(rules: Rules) -> None:
    """Raises NotSolvedError until `edges_at` can be called."""
    if not library.is_solved(rules):
        raise NotSolvedError(rules)
    if not count_facts.is_known(Fact.EDGES, rules):
        raise NotAnsweredError(Question(Fact.EDGES, rules))


def work_out(question: Question, solver: "WarmSolver") -> None:
    """It blocks, and raises as `library.solve` does."""
    job, rules, details = question
    if job == Fact.EDGES:
        indices = count_facts.read(Fact.INDICES, rules)
        count_facts.keep(Fact.EDGES, rules, solver.ask(job, rules, indices))
        return
    _answers[question] = solver.ask(job, rules, *details)
    if len(_answers) > _MOST_KEPT:
        del _answers[next(iter(_answers))]
