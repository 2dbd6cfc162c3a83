from random import Random

import pytest

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.lesson import FirstLesson
from blackjack_mania.coaching.learn.lesson import LessonPoint
from blackjack_mania.engine.notation import require_one_shoe
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.session.notices import Notice
from tests.rounds import ALL_RULES
from tests.unseen import begun


def steps_of(lesson, choose, stake=500):
    """Each state on the way to the end. `choose` picks one of the moves that are open."""
    yield lesson.state
    lesson.seat.set_stake(stake)
    while not lesson.is_at_end:
        yield lesson.state
        ready = [it for it in lesson.open_actions if lesson.refusal(it) is None]
        if lesson.state.reading:
            lesson.go_on()
        else:
            lesson.act(Action.DEAL if Action.DEAL in ready else choose(ready))
            require_one_shoe(lesson.seat.round.cards, lesson.seat.rules)
    yield lesson.state


def sensibly(lesson):
    def choose(ready):
        wanted = Action.HIT if lesson.state.total < 16 else Action.STAND
        bold = (Action.DOUBLE, Action.SPLIT, Action.NO, wanted)
        return next((it for it in bold if it in ready), ready[0])

    return choose


def test_the_learner_stakes_wins_loses_busts_and_is_paid_three_to_two():
    lesson = begun(FirstLesson(RULE_BOOK))
    results = [it for it in steps_of(lesson, sensibly(lesson)) if it.reading][1:]
    assert [(it.point.name, it.net) for it in results] == [
        ("WON", 500),
        ("LOST", -500),
        ("BUST", -500),
        ("DEALER_BUST", 500),
        ("BLACKJACK", 750),
        ("DOUBLED", 1000),
        ("BOTH_BOXES", 1000),
        ("PUSH", 0),
    ]
    assert lesson.table.snapshot.purse == 12_750


@pytest.mark.parametrize("stake", [50, 10_000])
def test_any_choices_lead_to_the_end_under_any_rules(stake):
    random, met = Random(stake), set()
    for rules in random.sample(ALL_RULES, 40):
        states = list(steps_of(begun(FirstLesson(rules)), random.choice, stake))
        assert {LessonPoint.BUST, LessonPoint.BLACKJACK} <= {it.point for it in states}
        for it in states:
            assert it.point is not LessonPoint.ACE_AS_ONE or it.total == 17
            assert it.point is not LessonPoint.NEEDLESS_BUST or it.total > 21
        met |= {it.point for it in states}
    assert met == set(LessonPoint)


def test_a_move_that_has_not_been_taught_waits():
    lesson = begun(FirstLesson(RULE_BOOK._replace(surrender=True)))
    for state in steps_of(lesson, sensibly(lesson)):
        if state.point is LessonPoint.HIT_OR_STAND:
            break
    lesson.act(Action.SURRENDER)
    assert (lesson.table.news, lesson.state) == (Notice.NOT_THIS_STEP, state)
