"""A player's progress at one table, kept in the journal as one saved value.

What they know from another table counts here too, wherever the two charts agree.
"""

from datetime import date

from blackjack_mania.coaching.by_count import (
    cell_at,
    deciding_turn,
    taught_indices,
    true_count_of,
)
from blackjack_mania.coaching.coach import advise, judge
from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.ideas import ALL_IDEAS, Idea
from blackjack_mania.coaching.learn.advised import AdvisedRounds
from blackjack_mania.coaching.learn.counting.chapters import CountChapter
from blackjack_mania.coaching.learn.counting.index_memory import IndexMemory
from blackjack_mania.coaching.learn.course import IDEAS, Chapter, chapters, ideas_of
from blackjack_mania.coaching.learn.course_record import (
    WHOLE_CHART,
    CourseRecord,
    read_record,
    save_record,
    visit_of,
)
from blackjack_mania.coaching.learn.mastery import Mastery
from blackjack_mania.coaching.learn.stored import Kept, agree, chart_letters
from blackjack_mania.coaching.learn.syllabus import Topic, topic_of
from blackjack_mania.coaching.practice import FlashCard
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.tables import identified, identity
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import StoredRound
from blackjack_mania.odds.chart import ranked_moves
from blackjack_mania.odds.hands import best_total
from blackjack_mania.odds.indices import Index
from blackjack_mania.odds.library import is_solved
from blackjack_mania.system.clock import Clock

_SAVE_EVERY = 5000  # Rounds. Those counted since the last save are only counted again.
_PREFIX, _VISITORS_KEY = "progress:", "visit-progress"
_DAY = 86_400


def _judged(before: Round, move: Move) -> tuple[Topic, float]:
    mistake = judge(before, move)
    return topic_of(advise(before).cell), mistake.loss if mistake else 0


def _is_telling(before: Round, loss: float) -> bool:
    """A right hit on 11 shows nothing of doubling it, if the double was not open."""
    _, by_chart, _, cell = advise(before)
    return bool(loss) or cell is None or by_chart is ranked_moves(cell, before.rules)[0]


def _ideas_met(record: CourseRecord) -> frozenset[Idea]:
    """None until a chapter is done, so that a newcomer has nothing due."""
    done = [chapter for chapter in Chapter if chapter.value in record.done]
    return ALL_IDEAS if record.skips_ahead else ideas_of(done) if done else frozenset()


class Progress:
    """The table must be solved. A visitor's progress lasts until the next visitor's is saved."""

    def __init__(self, journal: Journal, rules: Rules, clock: Clock) -> None:
        self.rules = rules
        self.mastery = Mastery(rules)
        self.indices = IndexMemory(journal)
        self.tests: dict[date, list[bool]] = {}  # Whether each answer so far was right.
        self._journal = journal
        self._clock = clock
        self._visit = visit_of(journal)
        table = identity(rules.with_fresh_shoe)  # The cut card's place changes no chart.
        self._key = _VISITORS_KEY if journal.visit else _PREFIX + table
        self._owner = f"{self._visit} {table}"
        self._last_read = journal.visit.first_round_id - 1 if journal.visit else 0
        self._last_saved = self._last_read
        self._charts = {rules: chart_letters(rules)}
        self._counted_elsewhere: dict[Rules, int] = {}  # Each other table's last counted round.
        self._is_from_before_the_course = False

    def load(self) -> None:
        """What cannot be read is counted again from the rounds."""
        journal = self._journal
        keys = [self._key] if journal.visit else journal.value_keys(_PREFIX)
        found = [kept for key in keys if (kept := journal.read(key, self._parse))]
        found = [kept for kept in found if kept.owner.startswith(f"{self._visit} ")]
        for kept in found:
            if kept.owner == self._owner:
                self._take(kept)
        for kept in found:
            if kept.owner != self._owner:
                self._borrow(kept)
        self._is_from_before_the_course = any(it.memories and not it.chart for it in found)

    @property
    def behind(self) -> int:
        """Finished rounds that have not been looked at yet."""
        return self._journal.last_round_id - self._last_read

    @property
    def course(self) -> CourseRecord:
        """Whoever was reviewing the whole chart before there was a course goes on doing so."""
        record = read_record(self._journal)
        is_new = not record.noted_at
        return (
            record._replace(skips_ahead=True)
            if is_new and self._is_from_before_the_course
            else record
        )

    @property
    def chapters_done(self) -> list[Chapter]:
        done = self.course.done
        return [chapter for chapter in Chapter if chapter.value in done]

    @property
    def ideas_met(self) -> frozenset[Idea]:
        return _ideas_met(self.course)

    @property
    def reviewed_indices(self) -> list[Index]:
        """Those that reviews deal, which is none until the table's indices are known."""
        return self._taught(self.course)

    def differing(self, earlier: Rules) -> list[Topic]:
        """The cells still to meet whose move was another at that table, which must be solved."""
        unmet = (topic for topic in self.mastery.syllabus if topic not in self.mastery.memories)
        return [topic for topic in unmet if not self._applies_here(topic, earlier)]

    def catch_up(self, limit: int) -> None:
        """Count at most `limit` more real rounds."""
        helped = AdvisedRounds.read(self._journal)
        for row in self._journal.rounds_after(self._last_read, limit):
            is_own = bool(row.visit) == bool(self._journal.visit)
            rules = row.record.rules
            is_new = row.id > self._counted_elsewhere.get(rules.with_fresh_shoe, 0)
            if is_own and is_new and row.id not in helped and is_solved(rules):
                self._count(row)
            self._last_read = row.id
        if self._last_read - self._last_saved >= (_SAVE_EVERY if self.behind else limit):
            self.save()

    def answer(self, before: Round, move: Move, test_day: date | None = None) -> None:
        """An answer in practice. It is on the disk when this returns."""
        topic, loss = _judged(before, move)
        if self._applies_here(topic, before.rules) and _is_telling(before, loss):
            self.mastery.answer(topic, loss, self._clock.now())
        if test_day:
            self.tests.setdefault(test_day, []).append(not loss)
        self.save()

    def answer_index(self, card: FlashCard, move: Move) -> None:
        (seat, true_count, turn), now = card, self._clock.now()
        assert seat.round is not None
        self.indices.answer(cell_at(seat.round), turn, true_count, move, now, now)
        self.save()

    def review_indices(self, reviews: bool) -> None:
        self._save_course(self.course._replace(reviews_indices=reviews))

    def skip_ahead(self, skips: bool) -> None:
        self._save_course(self.course._replace(skips_ahead=skips))

    def finish(self, chapter: Chapter | CountChapter) -> None:
        record = self.course
        if chapter is CountChapter.INDICES and chapter not in record.done:
            record = record._replace(reviews_indices=True)
        self._save_course(record._replace(done=(*dict.fromkeys((*record.done, chapter.value)),)))

    def mark_mastered(self) -> list[str]:
        """The chapters, or the whole chart, that are known for the first time."""
        record, now = self.course, self._clock.now()
        goals = {chapter.value: IDEAS[chapter] for chapter in chapters(self.rules)}
        new = [
            name
            for name, ideas in (*goals.items(), (WHOLE_CHART, ALL_IDEAS))
            if name not in record.mastered and self.mastery.knows(ideas, now)
        ]
        taught, last = self.reviewed_indices, CountChapter.INDICES.value
        if taught and last not in record.mastered and self.indices.knows(taught, now):
            new.append(last)
        if new:
            self._save_course(record._replace(mastered=(*record.mastered, *new)))
        return new

    def save(self) -> None:
        # The course first: once the rest is saved, nothing shows that it came from an old release.
        self._save_course(self.course)
        self.indices.save()
        self._last_saved, mastery = self._last_read, self.mastery
        kept = Kept(
            self._owner,
            self._last_read,
            mastery.answers,
            mastery.trend,
            self.tests,
            mastery.memories,
            self._charts[self.rules],
        )
        self._journal.save_value(self._key, kept.text())

    def _save_course(self, record: CourseRecord) -> None:
        """Its times are coarse, so that few answers need this second write."""
        now = self._clock.now()
        taught = self._taught(record)
        times = self.mastery.next_due(now, _ideas_met(record)), self.indices.next_due(taught, now)
        due_at = min((it for it in times if it is not None), default=None)
        today = now // _DAY * _DAY + 1
        due_at = today if due_at is not None and due_at <= now else due_at
        save_record(self._journal, record._replace(due_at=due_at, noted_at=today))

    def _taught(self, record: CourseRecord) -> list[Index]:
        is_ready = record.reviews_indices and is_solved(self.rules.with_lasting_shoe)
        return taught_indices(self.rules) if is_ready else []

    def _count(self, row: StoredRound) -> None:
        record, now = row.record, self._clock.now()
        time = min(row.time, now)
        for move, before in zip(record.moves, record.states(), strict=False):
            count = true_count_of(before)
            turn = None if count is None else deciding_turn(before, count, move)
            if count is not None and turn and move in turn.sides(count):
                # It shows what the player knows of the index, and nothing of the chart.
                self.indices.answer(cell_at(before), turn, count, move, time, now)
                continue
            topic, loss = _judged(before, move)
            memory = self.mastery.memories.get(topic)
            has_newer = memory is not None and time < memory.asked_at <= now
            # The game may stand on 21 by itself, so that shows nothing.
            is_choice = loss or best_total(situation_of(before).hand) < 21 or topic is None
            is_telling = _is_telling(before, loss) and self._applies_here(topic, record.rules)
            if is_choice and is_telling and not has_newer:
                self.mastery.answer(topic, loss, time)

    def _applies_here(self, topic: Topic, rules: Rules) -> bool:
        return agree(topic, self._chart_of(rules), self._charts[self.rules])

    def _chart_of(self, rules: Rules) -> str:
        if rules not in self._charts:
            self._charts[rules] = chart_letters(rules)
        return self._charts[rules]

    def _parse(self, text: str) -> Kept:
        kept = Kept.parse(text)
        if kept.last_round > self._journal.last_round_id:
            raise ValueError("the progress is ahead of the journal")
        if kept.memories.keys() - self.mastery.syllabus.keys():
            raise ValueError("the progress is about a hand that is never dealt")
        if kept.owner.startswith(f"{self._visit} "):
            self._rules_of(kept)
        return kept

    def _rules_of(self, kept: Kept) -> Rules:
        return identified(kept.owner.removeprefix(f"{self._visit} "))

    def _take(self, kept: Kept) -> None:
        self._last_read = self._last_saved = kept.last_round
        self.mastery.answers, self.mastery.trend = kept.answers, kept.trend
        self.mastery.memories, self.tests = kept.memories, kept.tests

    def _borrow(self, kept: Kept) -> None:
        rules, mastery, now = self._rules_of(kept), self.mastery, self._clock.now()
        if not (kept.chart or is_solved(rules)):
            return
        there, here = kept.chart or self._chart_of(rules), self._charts[self.rules]
        self._counted_elsewhere[rules] = kept.last_round
        for topic, memory in kept.memories.items():
            own = mastery.memories.get(topic)
            is_newer = own is None or (
                own.asked_at < memory.asked_at and not memory.is_ahead_of(now)
            )
            if is_newer and agree(topic, there, here):
                mastery.memories[topic] = memory
        if kept.answers > mastery.answers:
            mastery.answers, mastery.trend = kept.answers, mastery.trend or kept.trend
