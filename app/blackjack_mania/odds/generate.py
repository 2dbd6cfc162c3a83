"""Writes the shipped results again: `python -m blackjack_mania.odds.generate`."""

import json
from pathlib import Path
from threading import Event

from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import TABLES, all_rules
from blackjack_mania.odds import cache, count_facts, library
from blackjack_mania.odds.count_facts import Fact
from blackjack_mania.odds.figures import NAMED_FIGURES, work_out_figures
from blackjack_mania.odds.joint_results import split_results
from blackjack_mania.odds.solved import Odds, ShoeRules
from blackjack_mania.odds.solving import ask_solver, run_solver
from blackjack_mania.odds.table_return import KINDS, SHARES
from blackjack_mania.odds.whole_game import RULE_BOOK_RESULTS, expected_result, summed_results

_SHIPPED_ROUNDS = 4_000_000


def _solved(rules: Rules) -> Odds:
    library.solve(rules)
    return library.odds_at(rules)


def _write(path: Path, text: str) -> None:
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def write_hands() -> None:
    cache.SHIPPED.write_bytes(run_solver(ShoeRules.of(RULE_BOOK), Event()))


def write_rule_book_results() -> None:
    results = summed_results(_solved(RULE_BOOK), split_results)
    _write(RULE_BOOK_RESULTS, json.dumps(results, indent=2))


def write_named_figures() -> None:
    named = {name: work_out_figures(_solved(rules))._asdict() for name, rules in TABLES.items()}
    _write(NAMED_FIGURES, json.dumps(named, indent=2))


def write_shares() -> None:
    lines = ["hands and rules,share"]
    for kind in KINDS:
        for label, rules in {kind.label(rules): rules for rules in all_rules()}.items():
            lines.append(f"{label},{expected_result(_solved(rules), kind.holds):.11f}")
    _write(SHARES, "\n".join(lines))


def write_named_counts() -> None:
    """Every named table's indices, since counting is taught at any table."""
    facts = {}
    for rules in TABLES.values():
        indices = ask_solver("indices", rules, cancel=Event())
        facts[count_facts.key_of(Fact.INDICES, rules)] = indices
        if rules.penetration:
            edges = ask_solver("edges", rules, indices, _SHIPPED_ROUNDS, cancel=Event())
            facts[count_facts.key_of(Fact.EDGES, rules)] = edges
    _write(count_facts.SHIPPED, json.dumps(facts, separators=(",", ":")))


if __name__ == "__main__":
    # In this order, as each is worked out from those before it.
    write_hands()
    write_rule_book_results()
    write_named_figures()
    write_shares()
    write_named_counts()
