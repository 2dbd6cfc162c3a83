"""The bridge's types, as qmllint and the words see them."""

import re

import pytest
from PySide6.QtCore import QMetaObject, QUrl
from PySide6.QtQml import QQmlComponent, qmlEngine

from blackjack_mania.activities.actions import Action
from blackjack_mania.bridge.table.felt import Stamp
from blackjack_mania.engine.rules import Outcome, Refusal
from blackjack_mania.gui.assets import asset
from blackjack_mania.session.notices import Notice
from blackjack_mania.sound.lines import Line
from tests.tools.lint_qml import lint
from tests.ui.helpers import backend, notice, taps

QML = asset("qml/BlackjackMania")
_WORDS = b"""import QtQuick
import "words"
QtObject {
    property int asked
    property string words
    function action() { words = Words.action(asked) }
    function outcome() { words = Words.outcome(asked) }
    function stamp() { words = Words.stamp(asked) }
    function line() { words = DealerLines.text(asked) }
}"""


def everything_said(table):
    notices, said = backend(table).notices, {}
    for refusal in Refusal:
        notices.refuse(refusal)
        said["refusal", refusal] = notice(table)
    for kind in set(Notice) - {Notice.REFUSED}:
        notices.tell(kind, "detail")
        said["notice", kind] = notice(table)
    component = QQmlComponent(qmlEngine(table.item("table")))
    component.setData(_WORDS, QUrl.fromLocalFile(QML / "Asker.qml"))
    asker = component.create()
    kinds = {"action": Action, "outcome": Outcome, "stamp": Stamp, "line": Line}
    for function, kind in kinds.items():
        for position, member in enumerate(kind):
            asker.setProperty("asked", position)
            QMetaObject.invokeMethod(asker, function)
            said[function, member] = asker.property("words")
    return said


def test_every_refusal_notice_and_line_has_words_in_both_languages(open_game):
    table = open_game("10 6 10 10 A 5")
    taps(table, "settings coach-always close spot deal hit")  # So that the coach has words too.
    english = everything_said(table)
    taps(table, "settings language-sk close")
    slovak = everything_said(table)
    assert [key for key in english if not (english[key] and slovak[key])] == []
    assert {english[key] for key in english if english[key] == slovak[key]} == {"Blackjack"}
    assert len({english["refusal", refusal] for refusal in Refusal}) == len(Refusal)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("backend.stage.felt.purse", "backend.stage.felt.prse"),
        ("backend.stage.felt.boxes[0].bet.net", "backend.stage.felt.boxes[0].bet.nett"),
        ("backend.game.act(Action.Hit)", "backend.game.act(Action.Hitt)"),
        ("backend.game.backToPlay()", "backend.game.backToPlai()"),
    ],
)
def test_a_misspelling_in_qml_fails_the_linter(tmp_path, right, wrong):
    files = []
    for name, use in (("Right", right), ("Wrong", wrong)):
        files.append(tmp_path / f"{name}.qml")
        files[-1].write_text(
            "import QtQml\nimport BlackjackMania.Bridge\n"
            f"QtObject {{ required property Backend backend\nfunction use(): void {{ {use}; }} }}"
        )
    complaints = lint(files)
    assert ("Wrong.qml" in complaints, "Right.qml" in complaints) == (True, False)


def test_the_scene_has_no_untyped_property_but_plans_and_the_rules_words():
    texts = {file.name: file.read_text(encoding="utf-8") for file in QML.rglob("*.qml")}
    untyped = {name for name, text in texts.items() if re.search(r"property var\b", text)}
    # The boxes' plan is made anew for each card dealt, which typed objects would slow down.
    boxes_plan = {"BoxRow.qml", "HandsLayout.qml", "Box.qml"}
    assert untyped == {"PlannedPicture.qml", "RuleTerms.qml", *boxes_plan}
