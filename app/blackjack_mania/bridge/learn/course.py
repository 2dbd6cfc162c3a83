"""A chapter's slides, and the hands that follow them."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.table.felt import Face
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.ideas import Idea
from blackjack_mania.coaching.learn.course import Chapter
from blackjack_mania.coaching.learn.exercises import CHAPTER_LENGTH, chapter_topics, hands_of
from blackjack_mania.coaching.learn.slides import SLIDES, SlidePoint, scene_of
from blackjack_mania.coaching.verdict import Verdict
from blackjack_mania.engine.cards import total
from blackjack_mania.engine.rules import Rules


class PlayedOut(NamedTuple):
    faces: tuple[Face, ...]
    total: int


class SlideState(NamedTuple):
    chapter: Chapter | None = None
    number: int = 0
    slides: int = 0
    point: SlidePoint | None = None
    thumb: Idea | None = None
    hand: tuple[Face, ...] = ()
    up: tuple[Face, ...] = ()
    played_out: tuple[PlayedOut, ...] = ()
    verdict: Verdict = Verdict()  # Its picture, its figure and its rules.


def slide_state(chapter: Chapter, number: int, rules: Rules) -> SlideState:
    slide = SLIDES[chapter][number]
    hand, up, played_out, verdict = scene_of(slide, rules)
    return SlideState(
        chapter,
        number,
        len(SLIDES[chapter]),
        slide.point,
        slide.thumb,
        tuple(map(Face.of, hand)),
        tuple(map(Face.of, up)),
        tuple(PlayedOut(tuple(map(Face.of, it)), total(it).best) for it in played_out),
        verdict,
    )


class Course(ViewModel[SlideState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(SlideState(), parent)
        self._parts = parts

    @slot
    def open(self, chapter: Chapter) -> None:
        if progress := self._parts.pupil.progress:
            self.show(slide_state(chapter, 0, progress.rules))
            self._parts.navigation.open(Page.CHAPTER)

    @slot
    def go_back(self) -> None:
        chapter, number = self.state.chapter, self.state.number
        if chapter and number:
            self.show(slide_state(chapter, number - 1, self.state.verdict.rules))

    @slot
    def go_on(self) -> None:
        parts, (chapter, number, slides, *_) = self._parts, self.state
        if chapter is None:
            return
        rules, random = self.state.verdict.rules, parts.session.random
        if number + 1 < slides:
            self.show(slide_state(chapter, number + 1, rules))
            return
        parts.navigation.close()  # To Learn, which practice then returns to.
        hands = hands_of(chapter_topics(chapter, rules, random), rules, random)
        parts.pupil.practise(
            PracticeState(Exercise.CHAPTER, CHAPTER_LENGTH, chapter=chapter), hands
        )
