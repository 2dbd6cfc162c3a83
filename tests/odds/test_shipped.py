"""The shipped results are current. If not: `python -m blackjack_mania.odds.generate`."""

from array import array
from itertools import pairwise
from random import Random

import pytest

from blackjack_mania.engine.rules import RULE_BOOK, RULES
from blackjack_mania.engine.tables import TABLES, identity, rule_values, with_rule
from blackjack_mania.odds import cache
from blackjack_mania.odds.figures import figures, work_out_figures
from blackjack_mania.odds.hands import Situation
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.odds.solver.boxes import solve
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.odds.whole_game import expected_result
from tests.odds.reference import solved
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
    "resplit_aces": ("no", "yes"),
}


def test_every_shipped_chance_is_what_the_solver_gives():
    # Past the header, where the last digit of a chance may round the other way on another machine.
    fresh, shipped = (
        array("I", contents[16:])
        for contents in (solve(ShoeRules.of(RULE_BOOK)), cache.SHIPPED.read_bytes())
    )
    assert max(abs(ours - theirs) for ours, theirs in zip(fresh, shipped, strict=True)) <= 1


@pytest.mark.parametrize("name", TABLES)
def test_a_named_tables_shipped_figures_follow_from_its_hands(name):
    shipped = figures(TABLES[name])
    assert shipped == pytest.approx(work_out_figures(solved(TABLES[name])), abs=1e-9)
    assert 1 + shipped.expected == pytest.approx(best_play_return(TABLES[name]), abs=1e-9)
    assert sum(shipped[2:]) == pytest.approx(1)


@pytest.mark.parametrize("rules", Random(1).sample(ALL_RULES, 24), ids=identity)
def test_the_shipped_shares_add_up_to_any_tables_return(rules):
    """It fails if a rule changes the play of a kind of hand that does not list it."""
    assert best_play_return(rules) == pytest.approx(1 + expected_result(solved(rules)), abs=1e-9)


def test_at_every_table_a_kinder_rule_raises_the_return():
    returns = {rules: best_play_return(rules) for rules in ALL_RULES}
    assert BETTER_AND_BETTER.keys() == RULES.keys() - {"penetration"}
    for rules in ALL_RULES:
        for key, value in rule_values(rules).items():
            if kinder := dict(pairwise(BETTER_AND_BETTER.get(key, ()))).get(value):
                gain = returns[with_rule(rules, key, kinder)] - returns[rules]
                if key == "resplit_aces" and rules.boxes == 2:
                    assert gain == 0
                # A surrender before the dealer's blackjack can be worth more than the check.
                elif not (key == "hole_card" and rules.surrender):
                    assert gain > 0, (rules, key)


def test_a_hand_that_no_box_holds_has_no_value():
    with pytest.raises(LookupError):
        solved(RULE_BOOK).shoe.stand_and_hit(Situation(6, (10, 10, 10)))
