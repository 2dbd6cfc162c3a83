"""A short run of the monkey. tests/benchmarks/monkey.py has the long one."""

import pytest

from tests.ui.helpers import backend
from tests.ui.monkey import Monkey, find_the_way_back


@pytest.mark.parametrize("terminal", [False, True], ids=["desktop", "terminal"])
def test_no_input_breaks_the_game(unpainted, tmp_path, terminal):
    monkey = Monkey(1, tmp_path, terminal)
    monkey.run(140, steps_per_start=70)
    assert len(monkey.pages) >= 6


def test_the_monkey_notices_a_page_that_does_not_close(unpainted, open_game, monkeypatch):
    table = open_game(strict=False)
    table.tap("info")
    monkeypatch.setattr(backend(table).navigation, "show", lambda _state: None)
    with pytest.raises(AssertionError, match="stuck"):
        find_the_way_back(table)
