"""Shorthands for the lesson and for flash cards."""

from blackjack_mania.coaching.by_count import count_move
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
    if (count := backend(table).game.activity.stated_count) is not None:
        return count_move(backend(table).game.seat.round, count)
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


def counting(table):
    return backend(table).pages.hilo.state


def to_question(table):
    """Past the slides, the last answer and any cards that go by."""
    while not table.available("count-answer-1"):
        table.tap("chapter-next")


def answer_question(table, rightly=True):
    to_question(table)
    quiz = counting(table).quiz
    place = quiz.options.index(quiz.answer)
    table.tap(f"count-answer-{(place if rightly else place - 1) % len(quiz.options) + 1}")


def finish_quiz(table):
    to_question(table)
    for _ in range(counting(table).quiz.length - counting(table).quiz.number):
        answer_question(table)
    table.tap("chapter-next")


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
