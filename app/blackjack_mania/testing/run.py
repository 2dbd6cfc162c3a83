"""What the pytest plugin and the driver share. No Qt here: every pytest run imports it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blackjack_mania.testing.evidence import Evidence


@dataclass
class Run:
    strict: bool = False
    watched: bool = False  # A person watches, so the window shows and the pace is a player's.
    # Of the tables that the current test has had open. None outside pytest.
    evidence: "list[Evidence] | None" = field(default=None)


current = Run()
