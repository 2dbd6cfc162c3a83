"""Twenty choices that depend on nothing but the date and the table."""

import math
from datetime import date
from random import Random

from blackjack_mania.coaching.learn.syllabus import Topic, seat_for, syllabus
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.table_return import row_label
from blackjack_mania.play.seat import Seat

TEST_LENGTH = 20
_CLOSE_MARGIN = 0.25  # Stakes.


def daily_test(day: date, rules: Rules) -> list[Seat]:
    """Common and close choices come more often than rare and obvious ones, and none twice."""
    random = Random(f"{day.isoformat()} {row_label(rules)}")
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
