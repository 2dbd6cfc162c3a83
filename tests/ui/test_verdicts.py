"""Every wrong move in every cell of every named table, in the words that the scene shows."""

import re
from contextlib import contextmanager
from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlComponent, qmlEngine

from blackjack_mania.activities.remarks import Case, Ruling
from blackjack_mania.bridge.learn.explainer import Explanation, explanation_of
from blackjack_mania.bridge.typed.view_model import record_object
from blackjack_mania.coaching.coach import advise, judge
from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.explanation import explain
from blackjack_mania.coaching.practice import seat_facing
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.shoe import StackedShoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.qml_window import destroy
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import chart, typical_hands
from blackjack_mania.odds.hands import POINTS, bust_chance, dealer_blackjack_chance
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.values import move_chances, move_values
from tests.coaching.claims import is_true
from tests.odds.reference import rows, situation
from tests.rounds import stated

_WORDS = b"""import QtQuick; import BlackjackMania.Bridge; import "learn"
QtObject { required property Explanation it
    function said(): list<string> { return [CoachWords.reason(it), CoachWords.thumb(it)]; } }"""
_SUBJECTS = {
    "en": dict(
        zip(Move, ["Hitting", "Standing", "Doubling", "Splitting", "Surrendering"], strict=False)
    ),
    "sk": dict(zip(Move, ["Ťahan", "Stát", "Zdvojnásoben", "Rozdelen", "Vzdanie"], strict=False)),
}
_ORDERS = {
    "en": {move: move for move in Move},
    "sk": dict(
        zip(Move, ["ťahajte", "stojte", "zdvojnásobte", "rozdeľte", "vzdajte"], strict=False)
    ),
}


@contextmanager
def wording(table):
    """Gives a function from an explanation to its sentence and its rule of thumb."""
    component = QQmlComponent(qmlEngine(table.item("table")))
    component.setData(_WORDS, QUrl.fromLocalFile(asset("qml/BlackjackMania/Probe.qml")))
    record = record_object(Explanation(), component)
    words = component.createWithInitialProperties({"it": record})
    assert words, component.errorString()

    def say(explanation):
        record.show(explanation)
        return [text.replace("\u00a0", " ") for text in words.said()]

    yield say
    destroy(words)
    destroy(component)


@cache
def one_hand_a_cell(rules):
    found = []
    for up in POINTS:
        for cell, hands in typical_hands(up, rules).items():
            hand = max(hands, key=hands.get)
            played = seat_facing(hand._replace(hand=hand.hand[-2:]), Random(1), rules).round
            if len(hand.hand) > 2:  # 21 is made by drawing an ace.
                played.play(Move.HIT, StackedShoe(parse_cards("A")))
            if advise(played).cell != cell:  # A pair is in its total's row if it cannot be split.
                played = Record.of(played)._replace(purse=played.stake).replay()
            found.append((cell, played))
    return found


def wrong_moves(rules):
    for cell, played in one_hand_a_cell(rules):
        for move in played.legal_moves():
            if judge(played, move):
                yield cell, played, move


def assert_figures_are_the_solvers(it, played, sentence):
    hand, spare = situation_of(played), played.purse // played.stake
    values = move_values(hand, spare, odds_at(played.rules))
    chances = move_chances(hand, spare, odds_at(played.rules))
    for odds in (it.better, it.worse):
        assert odds[1:] == (values[Move(odds.action)], *chances[Move(odds.action)])
    assert it.cost == round((it.better.value - it.worse.value) * played.stake)
    shares = {round(100 * bust_chance(hand, played.rules)), round(100 * it.better.win)}
    if not played.rules.hole_card:
        shares.add(round(100 * dealer_blackjack_chance(hand.up, hand.unseen(played.rules))))
    averages = {round(100 * odds.value, it.decimals) for odds in (it.better, it.worse)}
    assert len(averages) == 2
    # In Slovak, to bust is to pass 21.
    sentence = re.sub(r"prekročí 21|21 (ne)?prekroč", "", sentence).replace("−", "-")
    for figure, percent in re.findall(r"([-+]?\d+(?:[.,]\d+)?)( ?%)?", sentence):
        number = float(figure.replace(",", "."))
        unsigned = {it.total, 100, *(-average for average in averages)}
        assert number in (shares if percent else averages if figure[0] in "+-" else unsigned)


@pytest.mark.parametrize(
    ("name", "language"), [*((name, "en") for name in TABLES), ("mania", "sk")]
)
def test_each_verdict_has_the_solvers_figures_and_is_about_the_move_made(open_game, name, language):
    library.solve(rules := TABLES[name])
    cells = set()
    with wording(open_game(language=language)) as say:
        for cell, played, move in wrong_moves(rules):
            it = explanation_of(Case(Ruling.MISTAKE, played, move), staked=True)
            sentence, thumb = say(it)
            assert (it.worse.action, it.better.action) == (move, advise(played).by_chart)
            assert is_true(explain(played, move)), (cell, sentence)
            assert _SUBJECTS[language][move] in sentence, (cell, sentence)
            assert_figures_are_the_solvers(it, played, sentence)
            by_thumb = (case.action for case in it.thumb.exceptions if cell.up in case.open_cards)
            assert next(by_thumb, it.thumb.otherwise) == it.better.action
            assert _ORDERS[language][Move(it.better.action)] in thumb
            cells.add(cell)
    # A cell has no wrong move only where the exact cards favour the chart's only rival.
    for cell, played in one_hand_a_cell(rules):
        assert cell in cells or advise(played).best != advise(played).by_chart
    assert len(cells) >= len(chart(rules)) - 5


def test_the_rule_book_tables_verdicts_agree_with_an_independent_calculator():
    reference = {
        situation(row["up"], f"{row['card1']} {row['card2']}"): row for row in rows("two_cards")
    }
    checked = 0
    for _, played, move in wrong_moves(TABLES["mania"]):
        if (row := reference.get(situation_of(played))) and played.purse:
            it = explanation_of(Case(Ruling.MISTAKE, played, move), staked=True)
            for odds in (it.better, it.worse):
                assert odds.value == pytest.approx(float(row[odds.action]), abs=1e-6)
            checked += 1
    assert checked > 200


@pytest.mark.parametrize(
    ("cards", "move", "sentence"),
    [
        ("5 2 4 9", "double", "Doubling stops you after one card, and averages +7 per 100"),
        ("4 4 4 9", "split", "Splitting breaks up a hand that averages +5 per 100"),
        ("K 6 K 9", "split", "Splitting breaks up a hand that averages +70 per 100"),
        ("10 3 2 9", "stand", "Standing on 12 loses 25 per 100 staked. Hitting busts you 31%"),
        ("10 2 3 9", "hit", "Hitting 13 busts you 39% of the time and loses 31 per 100"),
        ("6 6 5 9", "hit", "Hitting averages +34 per 100 staked. One card with twice the stake"),
        ("10 A 9 9", "yes", "Insurance needs a dealer’s blackjack one time in three, and it comes"),
        ("A A K 9", "yes", "Even money gives up 3:2 to avoid a push that comes only 30.7%"),
    ],
)
def test_the_reasons_that_the_release_got_wrong(open_game, cards, move, sentence):
    with wording(open_game()) as say:
        it = explanation_of(Case(Ruling.MISTAKE, stated(cards), Move(move)), staked=True)
        assert say(it)[0].startswith(sentence)


@pytest.mark.parametrize(
    ("cards", "before", "move", "chance"),
    [
        ("6 10 5", "", "double", "8%"),
        ("8 10 8", "", "split", "8%"),
        ("A A A", "no", "split", "31%"),
    ],
)
def test_without_a_hole_card_the_reason_is_the_blackjack_to_come(
    open_game, cards, before, move, chance
):
    library.solve(rules := TABLES["european"])
    with wording(open_game()) as say:
        played = stated(cards, before, rules=rules)
        sentence = say(explanation_of(Case(Ruling.MISTAKE, played, Move(move)), staked=True))[0]
    assert f"may still draw a blackjack. That comes {chance} of the time" in sentence


@pytest.mark.parametrize("purse", [1, 100])
def test_insurances_averages_are_of_the_same_bet_as_its_bars(purse):
    record = Record.of(stated("10 A 6 7"))
    it = explain(record._replace(purse=purse * record.stake).replay())
    assert (it.better.value, it.better.chances.push) == (0, 1)
    assert it.worse.value == pytest.approx(it.worse.chances.win - it.worse.chances.lose / 2)
