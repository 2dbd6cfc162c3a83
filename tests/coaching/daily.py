"""A player who does one review a day, and what is due each morning."""

from random import Random

from blackjack_mania.coaching.ideas import ALL_IDEAS
from blackjack_mania.coaching.learn.mastery import Mastery
from blackjack_mania.engine.rules import RULE_BOOK

DAY, START = 86_400, 1_800_000_000


def mornings(days, first_day_misses=0.0, hands=20):
    """After the first day every answer is right. It also gives the hands that were dealt."""
    mastery, random, due, dealt = Mastery(RULE_BOOK), Random(1), [], []
    for day in range(days):
        due.append(mastery.hands_due(START + day * DAY, ALL_IDEAS))
        for hand in range(hands):
            time = START + day * DAY + hand * 5
            dealt.append(mastery.next_topic(time, dealt))
            is_missed = day == 0 and random.random() < first_day_misses
            mastery.answer(dealt[-1], mastery.syllabus[dealt[-1]].margin * is_missed, time)
    return due, dealt
