"""The shipped results are current. If not: `python -m blackjack_mania.odds.generate`."""

from array import array
from itertools import pairwise
from random import Random

import pytest

from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import TABLES, rule_values, rules_from
from blackjack_mania.odds import cache, library
from blackjack_mania.odds.hands import Situation
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.odds.solver.boxes import solve
from blackjack_mania.odds.table_return import figures, row_label
from blackjack_mania.odds.whole_game import work_out_figures
from tests.rounds import ALL_RULES

# Each rule's values, from the player's worst to the best.
BETTER_AND_BETTER = {
    "decks": (8, 6, 4, 2, 1),
    "soft_17": ("hit", "stand"),
    "double": ("10-11", "9-11", "any"),
    "double_after_split": ("no", "yes"),
    "boxes": (2, 3, 4),
    "surrender": ("no", "yes"),
    "blackjack_pays": ("6:5", "3:2"),
    "hole_card": ("no", "yes"),
}


def test_every_shipped_chance_is_what_the_solver_gives():
    # Past the header, where the last digit of a chance may round the other way on another machine.
    fresh, shipped = (
        array("I", contents[16:])
        for contents in (solve(ShoeRules.of(RULE_BOOK)), cache.SHIPPED.read_bytes())
    )
    assert max(abs(ours - theirs) for ours, theirs in zip(fresh, shipped, strict=True)) <= 1


@pytest.mark.parametrize(
    "rules", [*TABLES.values(), *Random(1).sample(ALL_RULES, 6)], ids=row_label
)
def test_a_tables_shipped_figures_follow_from_its_hands(rules):
    library.solve(rules)
    assert figures(rules) == pytest.approx(work_out_figures(rules), abs=1e-9)


def test_at_every_table_a_kinder_rule_raises_the_return():
    returns = {rules: library.known_return(rules) for rules in ALL_RULES}
    for rules in ALL_RULES:
        assert sum(figures(rules)[2:]) == pytest.approx(1)
        for key, value in rule_values(rules).items():
            kinder = dict(pairwise(BETTER_AND_BETTER[key])).get(value)
            if kinder and (rules.hole_card or key != "surrender"):
                changed = rules_from("mania", {**rule_values(rules), key: kinder})
                assert returns[changed] > returns[rules], (rules, key)


def test_rules_that_cannot_be_played_have_no_return():
    assert library.known_return(RULE_BOOK._replace(surrender=True, hole_card=False)) is None


def test_a_hand_that_no_box_holds_has_no_value():
    with pytest.raises(LookupError):
        library.solved_shoe(RULE_BOOK).stand_and_hit(Situation(6, (10, 10, 10)))
