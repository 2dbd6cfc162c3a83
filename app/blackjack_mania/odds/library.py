"""Which tables are solved, and solving the others. Only `solve` ever takes long."""

from threading import Event, Lock

from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds import cache, count_facts
from blackjack_mania.odds.count_facts import Fact
from blackjack_mania.odds.errors import NotSolvedError, SolveCancelledError, SolveFailedError
from blackjack_mania.odds.solved import Odds, ShoeRules, SolvedShoe

__all__ = [
    "NotSolvedError",
    "SolveCancelledError",
    "SolveFailedError",
    "is_solved",
    "odds_at",
    "solve",
]

# Kept for good, so that a table stays solved whatever becomes of the cache. There are ten at most.
_loaded: dict[ShoeRules, SolvedShoe] = {}
_one_at_a_time = Lock()


def is_solved(rules: Rules) -> bool:
    """With a lasting shoe, that includes its indices. Once true, it stays true."""
    return _has_shoe(rules) and (not rules.penetration or count_facts.is_known(Fact.INDICES, rules))


def _has_shoe(rules: Rules) -> bool:
    shoe = ShoeRules.of(rules)
    if shoe not in _loaded and (found := cache.load(shoe)):
        _loaded[shoe] = found
    return shoe in _loaded


def odds_at(rules: Rules) -> Odds:
    """For a round from the table's full shoe. Raises NotSolvedError until `is_solved`."""
    if not _has_shoe(rules):
        raise NotSolvedError(rules)
    return Odds(rules, _loaded[ShoeRules.of(rules)])


def solve(rules: Rules, cancel: Event | None = None) -> None:
    """Blocks until `is_solved`. Safe on any thread.

    Setting `cancel` ends the solver and raises SolveCancelledError. If the solver's process
    cannot do its work, the error is SolveFailedError.
    """
    if is_solved(rules):
        return
    from blackjack_mania.odds.solving import ask_solver  # Spares other players `subprocess`.

    cancel = cancel or Event()
    with _one_at_a_time:
        if is_solved(rules):  # By the thread that held the lock.
            return
        if cancel.is_set():
            raise SolveCancelledError
        if not _has_shoe(rules):
            _solve_shoe(ShoeRules.of(rules), cancel)
        if not is_solved(rules):
            count_facts.keep(Fact.INDICES, rules, ask_solver("indices", rules, cancel=cancel))


def _solve_shoe(shoe: ShoeRules, cancel: Event) -> None:
    from blackjack_mania.odds.solving import run_solver

    contents = run_solver(shoe, cancel)
    try:
        _loaded[shoe] = SolvedShoe(shoe, contents)
    except ValueError as error:
        raise SolveFailedError(str(error)) from error
    cache.save(shoe, contents)
