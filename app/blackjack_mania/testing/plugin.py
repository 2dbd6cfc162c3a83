"""The pytest plugin, which an installed package offers to every test suite."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

from blackjack_mania.testing import run
from blackjack_mania.testing.screen import allow_headless, use_real_screen

if TYPE_CHECKING:
    from blackjack_mania.testing.driver import TableDriver


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("blackjack_strict", "open every table with strict=True", "bool", default=False)
    parser.getgroup("blackjack", "Blackjack Mania").addoption(
        "--blackjack-show",
        action="store_true",
        help="play each table in a visible window, at normal speed",
    )


def pytest_configure(config: pytest.Config) -> None:
    outer = run.current  # pytest can run inside pytest.
    config.add_cleanup(lambda: setattr(run, "current", outer))
    run.current = run.Run(config.getini("blackjack_strict"), config.getoption("blackjack_show"), [])


def pytest_sessionstart() -> None:
    if run.current.watched and not use_real_screen():
        raise pytest.UsageError("--blackjack-show needs a display, and there is none")


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef: pytest.FixtureDef[object]) -> None:
    # Without a display, pytest-qt's application would abort the run before any table opens.
    if fixturedef.argname == "qapp":
        allow_headless()


def pytest_runtest_logstart() -> None:
    run.current.evidence = [table for table in run.current.evidence or () if table.is_open]


@pytest.hookimpl(wrapper=True, tryfirst=True)  # Outermost, to see the failures that pytest-qt adds.
def pytest_runtest_makereport() -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    for table in (run.current.evidence or ()) if report.failed else ():
        section = ("Blackjack table", table.report())
        if add_section := getattr(report.longrepr, "addsection", None):
            add_section(*section)
        else:
            report.sections.append(section)
    return report


@pytest.fixture
def blackjack_table(request: pytest.FixtureRequest) -> Iterator[Callable[..., "TableDriver"]]:
    """Opens tables, with the arguments of `open_table`, and closes them after the test."""
    from blackjack_mania.testing.opening import open_table

    if request.config.pluginmanager.has_plugin("pytest-qt"):
        request.getfixturevalue("qapp")
    with ExitStack() as tables:

        def open_one(**arguments: Any) -> "TableDriver":
            __tracebackhide__ = True
            return tables.enter_context(open_table(**arguments))

        yield open_one
