"""The manual's examples work, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from blackjack_mania.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(name, language):
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_driver_examples_run(blackjack_table, qtbot):
    plain, with_fixture = examples("automation.md", "python")
    exec(plain, {})
    exec(with_fixture, defined := {})
    defined["test_standing_on_twenty"](blackjack_table, qtbot)
    with pytest.raises(AssertionError):
        exec(plain.replace("A 9 K 7", "9 A 7 K"), {})


def test_the_round_example_prints_what_the_page_says(capsys):
    command, output = examples("commands.md", "console")[0].split("\n", 1)
    assert main(shlex.split(command)[2:]) == 0
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
