"""A simulated learner who forgets. It is a model made up for this test, and no claim about people.

- At first it plays like the dealer, hitting below 17, and takes insurance.
- Each hand shows it the right move for that one cell. It learns nothing about other cells.
- It recalls that move with a chance that halves every half-life, and else plays as at first.
- A half-life starts at two days. A recall makes it up to four times as long, the more so the
  more had faded. A failure halves it, down to those two days.
- It plays 40 hands a day, five seconds apart.
"""

from functools import cache
from random import Random

from blackjack_mania.coaching.coach import judge
from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.learn.mastery import Mastery
from blackjack_mania.coaching.learn.syllabus import seat_for, syllabus
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.odds.hands import best_total

DAY, HANDS_A_DAY, FIRST_HALF_LIFE = 86_400, 40, 2


@cache
def untaught_loss(topic):
    played = seat_for(topic, Random(1), RULE_BOOK).round
    habit = Move.HIT if best_total(situation_of(played).hand) < 17 else Move.STAND
    mistake = judge(played, habit if topic else Move.YES)
    return mistake.loss if mistake else 0


class Learner:
    def __init__(self, random, first_half_life):
        self._random = random
        self._least = first_half_life * DAY
        self._taught = {}  # For each topic: when, and the half-life since.

    def recall(self, topic, time):
        when, half_life = self._taught.get(topic, (None, 0))
        return 0 if when is None else 0.5 ** ((time - when) / half_life)

    def answer(self, topic, time):
        """Returns what the answer lost."""
        chance, half_life = self.recall(topic, time), self._taught.get(topic, (0, 0))[1]
        recalled = self._random.random() < chance
        half_life = half_life * (1 + 3 * min(1, 2 * (1 - chance))) if recalled else half_life / 2
        self._taught[topic] = time, max(self._least, half_life)
        return 0 if recalled else untaught_loss(topic)

    def cost(self, time):
        """What its play really costs, for every 100 staked."""
        return 100 * sum(
            frequency * untaught_loss(topic) * (1 - self.recall(topic, time))
            for topic, (frequency, _) in syllabus(RULE_BOOK).items()
        )


def reviews(mastery, random, clock):
    dealt = []
    while True:
        dealt.append(mastery.next_topic(clock(), dealt))
        yield dealt[-1]


def uniform_drills(mastery, random, clock):
    """As the whole-chart drill deals: each cell once before any comes again."""
    while True:
        yield from random.sample(list(mastery.syllabus), len(mastery.syllabus))


def hands_to_reach(cost, method, seed, most_days=200, first_half_life=FIRST_HALF_LIFE):
    """The cost is measured each morning, before practice. None if it is not reached."""
    random, mastery, time = Random(seed), Mastery(RULE_BOOK), 0
    learner, topics = Learner(random, first_half_life), method(mastery, random, lambda: time)
    for day in range(most_days):
        time = 1e9 + day * DAY
        if learner.cost(time) <= cost:
            return day * HANDS_A_DAY
        for _ in range(HANDS_A_DAY):
            topic, time = next(topics), time + 5
            mastery.answer(topic, learner.answer(topic, time), time)
    return None
