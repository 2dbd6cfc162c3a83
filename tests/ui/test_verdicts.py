"""The coach's sentences, in the words that the scene shows. test_ideas.py checks their claims."""

import re
from random import Random

import pytest
from PySide6.QtCore import QMetaObject

from blackjack_mania.activities.lesson import FirstLesson
from blackjack_mania.activities.remarks import Ruling
from blackjack_mania.bridge.learn.explainer import ExplainerState, Explanation
from blackjack_mania.coaching.causes import Cause, Gravity
from blackjack_mania.coaching.verdict import verdict_on
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from tests.activities.test_lesson import steps_of
from tests.coaching.choices import wrong_moves
from tests.rounds import stated
from tests.tools.teaching_words import wording
from tests.ui.helpers import backend, shown, taps
from tests.unseen import begun

_VERBS = {
    "en": ["hit", "stand", "double", "split", "surrender", "say yes", "say no"],
    "sk": ["ťahať kartu", "stáť", "zdvojnásobiť", "rozdeliť", "vzdať sa", "prijať", "odmietnuť"],
}
_IN_TEN = {
    "en": (r"(\w+) times? in ten", ["one", "two", "three", "four"]),
    "sk": (r"(\w+) hr\w+ z desiatich", ["jednej", "dvoch", "troch", "štyroch"]),
}


@pytest.fixture(scope="module")
def verdicts():
    """One for each sentence, figure and weight that these tables can make."""
    found = {}
    for name in ("bratislava", "vegas", "single-deck"):
        for played, move in wrong_moves(TABLES[name]):
            it = verdict_on(played, move)
            found[it.cause, it.departure, it.better.move, it.gravity, it.in_ten] = it
    return list(found.values())


def _as_subject(verb):
    first, _, rest = verb.partition(" ")
    return rf"(Playing on to {verb}|{first.title().removesuffix('e')}t?ing ?{rest}) is "


@pytest.mark.parametrize("language", ["en", "sk"])
def test_a_verdict_names_the_move_in_two_sentences_with_one_figure(open_game, verdicts, language):
    assert {it.cause for it in verdicts} == set(Cause) - {Cause.EXACT_CARDS, Cause.COUNT}
    table = open_game(language=language)
    table.tap("learn")
    verbs, (in_ten, numbers) = dict(zip(Move, _VERBS[language], strict=True)), _IN_TEN[language]
    with wording(table) as words:
        for it in verdicts:
            _, _, sentence, thumb, _ = words.verdict(it)
            lead, _, cause = sentence.partition(": ")
            # English begins with the move, as in "Doubling is better". Slovak ends with it.
            verb = verbs[it.better.move]
            assert lead.endswith(verb) or re.match(_as_subject(verb), lead), lead
            assert thumb
            assert 1 <= cause.count(".") <= 2
            assert len(cause.split()) <= 33, cause
            assert not re.search(r"[{}%]|undefined|100|mistake|chyb", sentence), sentence
            assert re.findall(in_ten, cause) in ([], [numbers[it.in_ten - 1]])
            assert bool(re.search("close call|o vlások", lead)) == (
                it.gravity is Gravity.CLOSE_CALL
            )
            assert bool(re.search("exception|výnimk", cause)) == (it.cause is Cause.EXCEPTION)


@pytest.mark.parametrize(
    ("table", "cards", "move", "sentence"),
    [
        ("mania", "10 6 3 9", "hit", "Standing is better: with a weak 6 the dealer nearly"),
        ("strip", "10 6 2 9", "double", "Standing is much better: doubling forces a card on you"),
        (
            "mania",
            "10 K 6 9",
            "stand",
            "Hitting is better, but it is a close call: with a strong king the dealer",
        ),
        ("european", "6 10 5", "double", "Hitting is better: at this table the dealer’s 10 gets"),
    ],
)
def test_the_sentence_is_for_the_very_hand_and_table(open_game, table, cards, move, sentence):
    library.solve(TABLES[table])
    game = open_game()
    game.tap("learn")
    with wording(game) as words:
        it = verdict_on(stated(cards, rules=TABLES[table]), Move(move))
        assert words.verdict(it)[2].startswith(sentence)


_TIGHT = [(360, 560, 100), (480, 320, 100), (640, 360, 100), (844, 390, 100), (1024, 768, 200)]


def overflows(table, view_model, states):
    """Those of the states whose words outgrow the card on show, at any of the tight sizes."""
    for width, height, percent in _TIGHT:
        backend(table).preferences.edit("text_size", percent)
        table.resize(width, height)
        for state in states:
            view_model.show(state)
            (words,) = shown(table, "fitted-words")
            QMetaObject.invokeMethod(words, "forceLayout")
            if words.height() > words.property("room") + 2:
                yield width, height, words.height(), words.property("room"), words.property("text")


def test_every_verdict_fits_its_card(unpainted, open_game, verdicts):
    table = open_game("10 6 3 9 K", language="sk")
    taps(table, "settings coach-mistakes close spot deal hit")
    one_each = {(it.cause, it.departure): it for it in verdicts}.values()
    states = [ExplainerState(Explanation(Ruling.MISTAKE, verdict=it)) for it in one_each]
    assert [*overflows(table, backend(table).pages.explainer, states)] == []


def test_every_step_of_the_lesson_fits_its_card(unpainted, open_game):
    table = open_game(language="sk")
    taps(table, "invitation-start spot deal")
    lessons = (steps_of(begun(FirstLesson(RULE_BOOK)), Random(seed).choice) for seed in range(9))
    states = {state.point: state for steps in lessons for state in steps}.values()
    assert [*overflows(table, backend(table).pages.lesson, states)] == []
