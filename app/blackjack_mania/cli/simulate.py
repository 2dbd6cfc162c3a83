import json
import re
import secrets
import time
from argparse import ArgumentParser, Namespace

from blackjack_mania.cli.progress import Progress
from blackjack_mania.cli.table_options import add_table_options, chosen_rules
from blackjack_mania.coaching.simulation import Simulation, simulate
from blackjack_mania.engine.count import parse_ramp
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.odds.whole_game import round_results

_MOST_ROUNDS = 10**12


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rounds", required=True, metavar="N", help="such as 1000000")
    parser.add_argument("--seed", type=int, metavar="S", help="a whole number; repeats a run")
    parser.add_argument(
        "--ramp",
        metavar="UNITS",
        help='count cards, and stake these at true counts of 0 or less, 1, 2...: "1 2 4 8 12"',
    )
    add_table_options(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _rounds(text: str) -> int:
    whole = re.fullmatch(r"[0-9]{1,13}|[0-9]{1,3}([ _][0-9]{3}){1,4}", text.strip())
    rounds = int(re.sub("[ _]", "", whole[0])) if whole else 0
    if not 1 <= rounds <= _MOST_ROUNDS:
        raise BadInputError(f"--rounds {text!r} is not a whole number from 1 to {_MOST_ROUNDS}")
    return rounds


def _in_words(run: Simulation, seed: int, rate: float, rules: Rules) -> str:
    expected = "Expected" if rules == RULE_BOOK else "Estimated"
    lines = [
        f"Rounds: {run.rounds:,} with seed {seed}, {rate:,.0f} a second",
        f"Return: {run.rtp:.4%}, standard error {run.standard_error:.4%}",
        f"Exact:  {best_play_return(rules):.4%}" + " from a full shoe" * bool(rules.penetration),
        "",
        f"{'Stakes won':>10}{'Seen':>11}{expected:>11}",
    ]
    for net, chance in round_results(odds_at(rules)).items():
        lines.append(f"{net:>10g}{run.results[net] / run.rounds:>11.4%}{chance:>11.4%}")
    return "\n".join(lines)


def _counted_in_words(run: Simulation, seed: int, rate: float, rules: Rules) -> str:
    error = 100 * run.standard_error * run.average_stake
    lines = [
        f"Rounds: {run.rounds:,} with seed {seed}, {rate:,.0f} a second",
        f"Return: {run.rtp:.4%}, standard error {run.standard_error:.4%}",
        f"In 100 rounds: {100 * run.per_round:+.2f} units, standard error {error:.2f}",
        f"Average stake: {run.average_stake:.2f} units",
        f"Standard deviation of a round: {run.deviation:.2f} units",
    ]
    if not rules.penetration:
        lines.append("This table is shuffled for every round, so counting gains nothing there.")
    return "\n".join(lines)


def run(arguments: Namespace) -> int:
    rounds, rules = _rounds(arguments.rounds), chosen_rules(arguments)
    ramp = None if arguments.ramp is None else parse_ramp(arguments.ramp)
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    start = time.perf_counter()
    with Progress("Playing") as progress:
        played = simulate(rounds, seed, progress, rules=rules, ramp=ramp)
    rate = rounds / (time.perf_counter() - start)
    result = {
        "rounds": played.rounds,
        "rtp": played.rtp,
        "standard_error": played.standard_error,
        "seed": seed,
        "results": {f"{net:g}": count for net, count in sorted(played.results.items())},
    }
    if ramp:
        result |= {"per_round": played.per_round, "average_stake": played.average_stake}
    in_words = _counted_in_words if ramp else _in_words
    print(json.dumps(result, indent=2) if arguments.json else in_words(played, seed, rate, rules))
    return 0
