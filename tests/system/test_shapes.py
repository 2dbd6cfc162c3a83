import json
from contextlib import closing
from datetime import date
from typing import Annotated, NamedTuple

import pytest

from blackjack_mania.engine.rules import Move
from blackjack_mania.journal.journal import SET_ASIDE, Journal
from blackjack_mania.system.shapes import BadValueError, Count, Moment, Within, from_json


class Answer(NamedTuple):
    move: Move
    at: Moment | None = None


class Lesson(NamedTuple):
    step: Count
    name: Annotated[str, Within(1, 5)] = "first"
    answers: tuple[Answer, ...] = ()
    days: dict[date, tuple[bool, float]] | None = None


def test_a_value_comes_back_with_its_types():
    stored = {"step": 2, "answers": [["hit", 5], {"move": "stand"}], "unknown": 1}
    stored["days"] = {"2026-12-29": [True, 0.5]}
    answers = (Answer(Move.HIT, 5), Answer(Move.STAND))
    expected = Lesson(2, "first", answers, {date(2026, 12, 29): (True, 0.5)})
    assert from_json(Lesson, json.dumps(stored)) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("", "null", "{}", '"text"', "[" * 100_000, "[1, 2, 3, 4, 5]", f"[{'9' * 5000}]"),
        *("[-1]", "[true]", "[1.0]", f"[{2**60}]", '[1, ""]', '[1, "\\ud800"]'),
        *('[1, "a", [["fold"]]]', '[1, "a", [["hit", NaN]]]', '[1, "a", [["hit", 1e18]]]'),
        *('[1, "a", [], {"soon": [true, 1]}]', '[1, "a", [], {"2026-12-29": [true]}]'),
    ],
    ids=lambda text: text[:40],
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadValueError):
        from_json(Lesson, text)


def test_a_bad_value_is_set_aside_and_told_once(tmp_path):
    told = []
    for _ in range(2):
        with closing(Journal.open(tmp_path)) as journal:
            journal.on_set_aside = told.append
            journal.save_value("lesson", "[-1]")
            assert journal.read("lesson", lambda text: from_json(Lesson, text)) is None
            journal.save_value("lesson", "[3]")
            assert journal.read("lesson", lambda text: from_json(Lesson, text)) == Lesson(3)
            assert journal.value(SET_ASIDE + "lesson") == "[-1]"
    assert told == ["lesson"]
