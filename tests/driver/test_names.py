"""The public names reach every screen, and the manual lists exactly them."""

import re
from pathlib import Path

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.testing import TableDriver, names
from blackjack_mania.testing.scene import descendants
from tests.ui.helpers import backend, is_control
from tests.ui.states import all_states


def test_the_manual_lists_the_names():
    page = (Path(__file__).parents[2] / "docs" / "automation.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+?) \| `(.+)` \|$", page.partition("### Names")[2], re.MULTILINE)
    assert dict(rows) == names.PUBLIC_NAMES


def test_public_names_reach_every_page_and_every_control(unpainted, tmp_path, monkeypatch):
    touched, reach = set(), TableDriver._reach
    monkeypatch.setattr(
        TableDriver, "_reach", lambda t, name, force: touched.add(name) or reach(t, name, force)
    )
    pages, present, controls = set(), set(), set()
    for state, table in all_states("en", tmp_path):
        pages.add(backend(table).navigation.state.page)
        for item in descendants(table.window.contentItem()):
            present.add(name := item.objectName())
            if is_control(item) and item.isVisible():
                controls.add(name or f"a control with no name, in the state {state}")
    assert pages == set(Page), "add the page to tests/ui/states.py"
    private = sorted(name for name in touched | controls if not names.is_public(name))
    assert private == [], "list them in testing/names.py and docs/automation.md"
    present = "\n".join(present | touched | {*names.ALIASES})
    gone = [n for n in names.listed() if not re.search(f"^{names.pattern(n)}$", present, re.M)]
    assert gone == [], "no state in tests/ui/states.py has these"
