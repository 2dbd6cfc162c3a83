"""The end of an exercise: what was missed, by idea, and what has been gained."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.flash_cards import Exercise, FlashCards, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.learn.counting.chapters import CountChapter
from blackjack_mania.coaching.learn.course import Chapter, Saving, chapters, saving
from blackjack_mania.coaching.learn.course_record import WHOLE_CHART
from blackjack_mania.coaching.learn.misses import MissedIdea, by_idea


class RecapState(NamedTuple):
    score: PracticeState = PracticeState()
    missed: tuple[MissedIdea, ...] = ()
    saving: Saving = Saving()  # Of a chapter.
    next_chapter: Chapter | None = None
    # What has just been mastered for the first time.
    mastered: tuple[Chapter, ...] = ()
    mastered_chart: bool = False
    mastered_indices: bool = False


class Recap(ViewModel[RecapState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(RecapState(), parent)
        self._parts = parts
        self._shown_for: object = None
        parts.navigation.before_showing(Page.RECAP, self._open)

    @slot
    def try_again(self) -> None:
        parts, cards = self._parts, self._parts.game.activity
        if isinstance(cards, FlashCards) and cards.misses:
            start = PracticeState(Exercise.AGAIN, len(cards.misses), chapter=cards.state.chapter)
            parts.navigation.close()
            parts.pupil.practise(start, (miss.again() for miss in cards.misses))

    @slot
    def leave(self) -> None:
        self._parts.game.back_to_play()

    def _open(self) -> None:
        """A more urgent page may have come between, and what was marked once must not be lost."""
        cards = self._parts.game.activity
        if not isinstance(cards, FlashCards) or (cards, cards.state) == self._shown_for:
            return
        self._shown_for = cards, cards.state
        self.show(RecapState(cards.state, by_idea(cards.misses)))
        self._parts.session.attempt(self._note_gains)

    def _note_gains(self) -> None:
        if (progress := self._parts.pupil.progress) is None:
            return
        state, rules, chapter = self.state, progress.rules, self.state.score.chapter
        if chapter:
            progress.finish(chapter)
            done = progress.chapters_done
            ahead = (it for it in chapters(rules) if it not in done)
            state = state._replace(
                saving=saving(chapter, done, rules), next_chapter=next(ahead, None)
            )
        if state.score.exercise is Exercise.INDICES:
            progress.finish(CountChapter.INDICES)
        new = progress.mark_mastered()
        mastered = tuple(it for it in Chapter if it.value in new)
        self.show(
            state._replace(
                mastered=mastered,
                mastered_chart=WHOLE_CHART in new,
                mastered_indices=CountChapter.INDICES in new,
            )
        )
