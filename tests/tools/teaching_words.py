"""`python -m tests.tools.teaching_words FOLDER`: all that the coach and the course say, to be read.

It writes words-en.txt and words-sk.txt. Verdicts that differ only in their cards are listed once,
unless `--every` is given.
"""

import argparse
import os
import re
from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from random import Random

from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlComponent, qmlEngine

from blackjack_mania.activities.lesson import FirstLesson, LessonState
from blackjack_mania.activities.remarks import Ruling
from blackjack_mania.bridge.learn.course import SlideState, slide_state
from blackjack_mania.bridge.learn.explainer import Explanation
from blackjack_mania.bridge.typed.view_model import record_object
from blackjack_mania.coaching.by_count import taught_indices
from blackjack_mania.coaching.learn.counting.chapters import CountChapter
from blackjack_mania.coaching.learn.counting.index_hands import index_card
from blackjack_mania.coaching.learn.counting.questions import QUESTIONS
from blackjack_mania.coaching.learn.course import Saving, chapters, saving
from blackjack_mania.coaching.learn.slides import SLIDES
from blackjack_mania.coaching.verdict import Verdict, verdict_on
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.qml_window import destroy
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.testing import open_table
from tests.activities.test_lesson import steps_of
from tests.coaching.choices import choices, wrong_moves
from tests.ui.learning import answer_question, counting, to_question
from tests.unseen import begun

_PROBE = b"""import QtQuick; import BlackjackMania.Bridge; import "learn"
QtObject {
    required property Explanation it
    required property var step
    required property var slide
    required property var saving
    function verdict(): list<string> {
        return [CoachWords.situation(it.verdict), MoveWords.verb(it.verdict.worse.move),
            CoachWords.sentence(it), CoachWords.thumb(it.verdict), CoachWords.caption(it.verdict)];
    }
    function lesson(): list<string> {
        return [LessonWords.title(step.point), LessonWords.text(step, it.verdict.rules, true)];
    }
    function chapter(): list<string> {
        return [IdeaWords.chapter(slide.chapter), IdeaWords.question(slide.chapter),
            SlideWords.text(slide.point, slide.verdict.inTen),
            IdeaWords.thumb(slide.thumb, slide.verdict.rules),
            RecapWords.saving(saving, slide.chapter)];
    }
}"""


class Wording:
    """Asks the scene's own QML for its words."""

    def __init__(self, component):
        blanks = Explanation(), LessonState(), SlideState(), Saving()
        self._it, self._step, self._slide, self._saving = (
            record_object(blank, component) for blank in blanks
        )
        given = {"it": self._it, "step": self._step, "slide": self._slide, "saving": self._saving}
        self.probe = component.createWithInitialProperties(given)
        assert self.probe, component.errorString()

    def verdict(self, verdict, ruling=Ruling.MISTAKE):
        """The hand, the worse move, the verdict, the rule of thumb and the picture's caption."""
        self._it.show(Explanation(ruling, verdict.worse.move, verdict=verdict))
        return _plain(self.probe.verdict())

    def lesson(self, state, rules):
        self._it.show(Explanation(verdict=Verdict(rules=rules)))
        self._step.show(state)
        return _plain(self.probe.lesson())

    def slide(self, state, saved):
        """The chapter, its question, the slide, its rule of thumb and the chapter's saving."""
        self._slide.show(state)
        self._saving.show(saved)
        return _plain(self.probe.chapter())


def _plain(texts):
    return [text.replace("\N{NO-BREAK SPACE}", " ") for text in texts]


@contextmanager
def wording(table):
    component = QQmlComponent(qmlEngine(table.item("table")))
    component.setData(_PROBE, QUrl.fromLocalFile(asset("qml/BlackjackMania/Probe.qml")))
    words = Wording(component)
    yield words
    destroy(words.probe)
    destroy(component)


def _lesson_lines(words):
    said = defaultdict(dict)
    for seed in range(40):
        rules = TABLES["downtown"] if seed == 1 else RULE_BOOK
        for state in steps_of(begun(FirstLesson(rules)), Random(seed).choice):
            title, text = words.lesson(state, rules)
            said[state.hand].setdefault(
                (state.reading, re.sub(r"\d+", "", text)), f"[{title}] {text}"
            )
    for hand, texts in sorted(said.items()):
        yield f"\nRound {hand + 1}, with what may follow each choice:"
        yield from (f"  {texts[key]}" for key in sorted(texts, key=lambda key: key[0] and hand > 0))


def _course_lines(words):
    said = set()
    for name, rules in TABLES.items():
        order = chapters(rules)
        for place, chapter in enumerate(order):
            saved, lines = saving(chapter, order[:place], rules), []
            for number, slide in enumerate(SLIDES[chapter]):
                title, question, text, thumb, end = words.slide(
                    slide_state(chapter, number, rules), saved
                )
                shown = " against ".join(filter(None, [slide.hand, slide.up])) or "13 cards"
                lines += [f"  ({shown}) {text}", *[f"    Rule of thumb: {thumb}"] * bool(thumb)]
            if new := [line for line in lines if line not in said]:
                said.update(new)
                yield from [f"\n{title} ({name}): {question}", *new, f"  At the end: {end}"]


def _counting_lines(table):
    """Read from the page itself, with a wrong answer to every other question."""
    for place in range(1, len(CountChapter) + 1):
        table.tap(f"count-chapter-{place}")
        yield f"\nCounting, chapter {place}"
        for _ in range(counting(table).slide.slides):
            yield f"  {table.item('count-slide').property('spoken')}"
            table.tap("chapter-next")
        for number in range(QUESTIONS if table.state["mode"] == "live" else 0):
            to_question(table)
            asked = table.item("count-quiz").property("spoken")
            answer_question(table, rightly=number % 2 == 0)
            yield f"    {asked}\n        {table.item('count-quiz').property('spoken')}"
        if table.state["mode"] == "live":
            table.tap("chapter-next")
            yield f"  At the end: {table.text('rule-of-thumb')} {table.text('count-parting')}"
        table.tap("close")


def _index_lines(words):
    found = {}
    for rules in (RULE_BOOK, TABLES["bratislava"], TABLES["vegas"]):
        for index, is_high in product(taught_indices(rules), (False, True)):
            seat, count, turn = index_card(index, is_high, rules, Random(1))
            it = verdict_on(seat.round, turn.sides(count)[1], count)
            _, worse, sentence, thumb, _ = words.verdict(it)
            found.setdefault(
                sentence.partition(".")[0], f"  {thumb} Chose: {worse}\n      {sentence}"
            )
    return found.values()


def _verdicts():
    for name, rules in TABLES.items():
        for played, move in wrong_moves(rules):
            yield name, Ruling.MISTAKE, verdict_on(played, move)
        for played in choices(rules):
            yield name, Ruling.HINT, verdict_on(played)


def _verdict_lines(words, verdicts, every):
    found = defaultdict(dict)
    for name, ruling, it in verdicts:
        hand, worse, sentence, thumb, _ = words.verdict(it, ruling)
        is_hint = ruling is Ruling.HINT
        kind = it.cause, it.departure, it.better.move, is_hint or (it.worse.move, it.gravity)
        line = f"  {hand} ({name}), {'hint' if is_hint else f'chose: {worse}'}\n      {sentence}"
        found[it.idea, thumb].setdefault(sentence if every else kind, line)
    for (idea, thumb), lines in sorted(found.items()):
        yield from [f"\n{idea}. Rule of thumb: {thumb}", *lines.values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", action="store_true")
    arguments = parser.parse_args()
    os.environ.update(QT_QPA_PLATFORM="offscreen", BLACKJACK_MANIA_SILENT="1")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    verdicts = Random(1).sample(found := list(_verdicts()), len(found))
    for language in LANGUAGES:
        with open_table(language=language, seed=1) as table:
            table.tap("learn")
            with wording(table) as words:
                lines = [
                    *("# THE FIRST LESSON", *_lesson_lines(words)),
                    *("\n# THE COURSE", *_course_lines(words)),
                    *("\n# THE VERDICTS", *_verdict_lines(words, verdicts, arguments.every)),
                    *("\n# COUNTING", *_counting_lines(table)),
                    *("\n# VERDICTS BY THE COUNT", *_index_lines(words)),
                ]
        file = arguments.folder / f"words-{language}.txt"
        file.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
