"""Twenty choices that depend on nothing but the date and the table."""

import math
from datetime import date
from random import Random

from blackjack_mania.coaching.learn.syllabus import Topic, seat_for, syllabus
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import differences, rule_values
from blackjack_mania.play.seat import Seat

TEST_LENGTH = 20
_CLOSE_MARGIN = 0.25  # Stakes.
_FIRST_RULES = 8  # How many rules there were when the daily test was released.


def _seed(day: date, rules: Rules) -> str:
    """A later rule counts only where it differs from the rule book, so old tables' tests stay."""
    first = dict(list(rule_values(rules).items())[:_FIRST_RULES])
    later = (f"{key}={it}" for key, it in differences(rules, RULE_BOOK).items() if key not in first)
    return " ".join([day.isoformat(), *map(str, first.values()), *later])


def daily_test(day: date, rules: Rules) -> list[Seat]:
    """Common and close choices come more often than rare and obvious ones, and none twice."""
    random = Random(_seed(day, rules.with_fresh_shoe))
    # Whole numbers, so that no machine's rounding can change the draw.
    left = {
        topic: 1 + round(1000 * math.sqrt(frequency) * math.exp(-margin / _CLOSE_MARGIN))
        for topic, (frequency, margin) in syllabus(rules).items()
    }
    topics: list[Topic] = []
    for _ in range(TEST_LENGTH):
        topics += random.choices(list(left), list(left.values()))
        del left[topics[-1]]
    return [seat_for(topic, random, rules) for topic in topics]
