"""Solving in a child process, and the cache of its results."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from blackjack_mania.coaching.coach import advise
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import cache, library, solved, solving
from blackjack_mania.odds.library import NotSolvedError, SolveCancelledError, SolveFailedError
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.system import helper
from tests.rounds import stated

RULES = TABLES["single-deck"]
SHOE = ShoeRules.of(RULES)


@pytest.fixture(scope="module")
def contents():
    return solving.run_solver(SHOE, Event())


@pytest.fixture
def solves(nothing_solved, contents, monkeypatch):
    """The shoes that the solver was asked for. It answers at once."""
    asked = []
    monkeypatch.setattr(solving, "run_solver", lambda shoe, _: asked.append(shoe) or contents)
    return asked


@pytest.fixture
def children(nothing_solved, monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1]
    )
    return started


def test_an_unsolved_table_says_so_at_once_and_is_solved_once(solves):
    played = stated("10 9 6 9", rules=RULES)
    with pytest.raises(NotSolvedError) as raised:
        advise(played)
    assert (raised.value.rules, library.is_solved(RULES), solves) == (RULES, False, [])
    assert (round(best_play_return(RULES), 5), solves) == (0.9816, [])
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(library.solve, [RULES, RULES, RULES._replace(boxes=4)]))
    assert (advise(played).best, solves) == ("hit", [SHOE])
    library._loaded.clear()  # As after a restart.
    assert library.is_solved(RULES)


def test_tables_with_the_rule_books_shoe_need_no_solving(nothing_solved):
    ready = [name for name, rules in TABLES.items() if library.is_solved(rules)]
    assert ready == ["mania", "european", "strip", "bratislava"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: whole[:-1],
        lambda whole: whole + b"\0",
        lambda whole: whole[:9999] + bytes([whole[9999] ^ 1]) + whole[10_000:],
        lambda whole: whole[:4] + bytes([solved.VERSION + 1]) + whole[5:],
        lambda whole: whole[:8] + b"\xff\xff\xff\xff" + whole[12:],
        lambda whole: cache.SHIPPED.read_bytes(),
    ],
    ids=["empty", "short", "long", "one bit", "version", "count", "another shoe's"],
)
def test_a_spoilt_file_is_solved_again_and_replaced(solves, contents, spoil):
    path = cache.path_of(SHOE)
    path.parent.mkdir()
    path.write_bytes(spoil(contents))
    path.with_suffix(".1.part").write_bytes(b"left by a kill")
    library.solve(RULES)
    assert (solves, list(path.parent.iterdir())) == ([SHOE], [path])
    assert path.read_bytes() == contents


@pytest.mark.parametrize("blocked", ["folder", "file"])
def test_a_cache_that_cannot_be_written_only_costs_time(solves, blocked):
    path = cache.path_of(SHOE)
    if blocked == "folder":
        path.parent.write_text("a file in its place")
    else:
        path.mkdir(parents=True)
    library.solve(RULES)
    assert library.is_solved(RULES)
    assert not list(path.parent.parent.rglob("*.part"))


def test_cancelling_ends_the_child(children, monkeypatch):
    cancel = Event()
    monkeypatch.setattr(cancel, "is_set", lambda: bool(children))
    with pytest.raises(SolveCancelledError):
        library.solve(RULES, cancel)
    assert children[0].returncode not in (None, 0)
    assert not library.is_solved(RULES)


@pytest.mark.parametrize(
    ("numpy", "cause"),
    [("raise MemoryError", "MemoryError"), ("import os; os._exit(9)", "status 9")],
)
def test_a_solver_that_fails_is_an_error_and_leaves_nothing(
    nothing_solved, monkeypatch, tmp_path, numpy, cause
):
    (tmp_path / "numpy.py").write_text(numpy)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(SolveFailedError, match=cause):
        library.solve(RULES)
    assert not (library.is_solved(RULES) or cache.path_of(SHOE).exists())


def test_an_answer_that_is_no_solved_shoe_is_an_error(nothing_solved, monkeypatch):
    monkeypatch.setattr(solving, "ask", lambda *_, **__: b"hello")
    with pytest.raises(SolveFailedError, match="not the solver's results"):
        library.solve(RULES)


def test_a_solver_that_is_killed_is_replaced(children, monkeypatch):
    send = helper.Helper.send
    monkeypatch.setattr(
        helper.Helper, "send", lambda it, *job: send(it, *job) if children[1:] else it.kill()
    )
    library.solve(RULES)
    assert (library.is_solved(RULES), len(children)) == (True, 2)


def test_numpy_never_enters_the_games_process(tmp_path):
    code = """
import sys
from blackjack_mania.cli.main import main
status = main("odds --up 6 --hand 8,8 --table single-deck".split())
sys.exit(status or "numpy" in sys.modules)
"""
    homes = dict.fromkeys(("XDG_CACHE_HOME", "LOCALAPPDATA", "HOME"), str(tmp_path))
    (tmp_path / "numpy.py").write_text("raise SystemExit('the current folder was imported')")
    run = [sys.executable, "-P", "-c", code]
    assert b"split" in subprocess.check_output(run, env=os.environ | homes, cwd=tmp_path)
    assert [path.name for path in tmp_path.rglob("*.bin")] == ["1-decks-hit.bin"]


def test_the_shipped_file_is_never_written_over(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "SHIPPED", tmp_path / "shipped")
    cache.save(ShoeRules.of(RULE_BOOK), b"anything")
    assert list(tmp_path.iterdir()) == []
