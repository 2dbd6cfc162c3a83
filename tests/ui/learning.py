"""Shorthands for the lesson and for flash cards."""

from blackjack_mania.coaching.coach import advise, judge
from tests.ui.helpers import backend, shown, wait_until

# Each of the lesson's rounds. A ">" reads on.
_ROUNDS = [
    "spot deal > stand >",
    "repeat hit stand >",
    "hit >",
    "hit stand >",
    ">",
    "double >",
    "split stand stand >",
    "no stand >",
]
LESSON_ROUNDS = [steps.replace(">", "lesson-next") for steps in _ROUNDS]
LESSON = " ".join(LESSON_ROUNDS).split()


def practice(table):
    return backend(table).pages.practice.state


def amounts_shown(table):
    """Any but the sitting's net result and the table's limits, which are the real game's."""
    texts = [item.property("text") for item in shown(table) if item.inherits("QQuickText")]
    return [text for text in texts if "€" in text and "min" not in text.lower()]


def right_move(table):
    return advise(backend(table).game.seat.round).by_chart


def wrong_move(table):
    played = backend(table).game.seat.round
    return next((move for move in played.legal_moves() if judge(played, move)), None)


def answer_all(table, wrong=0, hands=20):
    """The first answers of a daily test are wrong, wherever a hand has a wrong one."""
    for _ in range(hands):
        if wrong and wrong_move(table):
            wrong -= 1
            table.tap(wrong_move(table))
            table.tap("practice-next")
        else:
            table.tap(right_move(table))


def read_chapter(table):
    """It gives each slide's words, and ends at the chapter's first hand."""
    read = []
    while table.available("chapter-next"):
        read.append(table.text("chapter-text"))
        table.tap("chapter-next")
    return read


def answer_wrongly(table):
    """Wrong at first, and right at the second try."""
    table.tap(wrong_move(table))
    table.tap(right_move(table))


def known(table):
    """How many cells the player has met, and knows."""
    pupil = backend(table).pages.pupil
    wait_until(lambda: not pupil.counting)
    mastery = pupil.progress.mastery
    return sum(not memory.missed for memory in mastery.memories.values())
