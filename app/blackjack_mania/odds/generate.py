"""Writes the shipped results again: `python -m blackjack_mania.odds.generate`."""

import json
from threading import Event

from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import all_rules
from blackjack_mania.odds import cache, library, table_return
from blackjack_mania.odds.joint_results import split_results
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.odds.solving import run_solver
from blackjack_mania.odds.whole_game import summed_results, work_out_figures


def write_hands() -> None:
    cache.SHIPPED.write_bytes(run_solver(ShoeRules.of(RULE_BOOK), Event()))


def write_rule_book_results() -> None:
    text = json.dumps(summed_results(RULE_BOOK, split_results), indent=2)
    table_return.RULE_BOOK_RESULTS.write_text(text + "\n", encoding="utf-8", newline="\n")


def write_figures() -> None:
    lines = [",".join(["rules", *table_return.Figures._fields])]
    for rules in all_rules():
        library.solve(rules)
        numbers = [f"{number:.10f}" for number in work_out_figures(rules)]
        lines.append(",".join([table_return.row_label(rules), *numbers]))
    table_return.FIGURES.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    # In this order, as each is worked out from those before it.
    write_hands()
    write_rule_book_results()
    write_figures()
