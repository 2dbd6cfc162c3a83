"""The coach's sentences, in the words that the scene shows. test_ideas.py checks their claims."""

import re

import pytest

from blackjack_mania.coaching.causes import Cause, Gravity
from blackjack_mania.coaching.verdict import verdict_on
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from tests.coaching.choices import wrong_moves
from tests.rounds import stated
from tests.tools.teaching_words import wording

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
            assert lead.endswith(verbs[it.better.move])
            assert thumb
            assert 1 <= cause.count(".") <= 2
            assert not re.search(r"[{}%]|undefined|100|mistake|chyb", sentence), sentence
            assert re.findall(in_ten, cause) in ([], [numbers[it.in_ten - 1]])
            assert bool(re.search("close call|tesné", lead)) == (it.gravity is Gravity.CLOSE_CALL)
            assert bool(re.search("exception|výnimk", cause)) == (it.cause is Cause.EXCEPTION)


@pytest.mark.parametrize(
    ("table", "cards", "move", "sentence"),
    [
        ("mania", "10 6 3 9", "hit", "Better to stand: the dealer’s 6 is weak, because"),
        ("strip", "10 6 2 9", "double", "Much better to stand: doubling forces a card on you"),
        (
            "mania",
            "10 K 6 9",
            "stand",
            "A close call, but better to hit: the dealer’s king is strong",
        ),
        ("european", "6 10 5", "double", "Better to hit: at this table the dealer’s 10 gets"),
    ],
)
def test_the_sentence_is_for_the_very_hand_and_table(open_game, table, cards, move, sentence):
    library.solve(TABLES[table])
    game = open_game()
    game.tap("learn")
    with wording(game) as words:
        it = verdict_on(stated(cards, rules=TABLES[table]), Move(move))
        assert words.verdict(it)[2].startswith(sentence)
