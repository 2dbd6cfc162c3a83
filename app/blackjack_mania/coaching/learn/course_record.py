"""How far a player has come in the course, and when a review is due. Neither needs any odds.

Both belong to the player, and not to a table.
"""

import json
from typing import NamedTuple

from blackjack_mania.journal.journal import Journal
from blackjack_mania.system.shapes import Moment, from_json

LESSON, WHOLE_CHART = "lesson", "chart"  # They are noted like the chapters, by name.
_SLACK = 2 * 86_400  # Seconds.


class CourseRecord(NamedTuple):
    visit: str = ""
    done: tuple[str, ...] = ()
    mastered: tuple[str, ...] = ()
    skips_ahead: bool = False  # Reviews deal from the whole chart.
    due_at: Moment | None = None
    noted_at: Moment = 0
    reviews_indices: bool = False

    def is_due(self, time: float) -> bool:
        """A note from the future was made by a wrong clock, and so were the answers behind it."""
        return self.due_at is not None and (self.due_at <= time or self.noted_at > time + _SLACK)


def visit_of(journal: Journal) -> str:
    """What a terminal's visitor leaves behind is not the next visitor's."""
    visit = journal.visit
    return str(visit and (visit.first_round_id, visit.started))


def read_record(journal: Journal) -> CourseRecord:
    record = journal.read(_key(journal), lambda text: from_json(CourseRecord, text))
    visit = visit_of(journal)
    return record if record and record.visit == visit else CourseRecord(visit)


def save_record(journal: Journal, record: CourseRecord) -> None:
    journal.save_value(_key(journal), json.dumps(record._asdict(), separators=(",", ":")))


def note_done(journal: Journal, name: str) -> None:
    record = read_record(journal)
    if name not in record.done:
        save_record(journal, record._replace(done=(*record.done, name)))


def note_mastered(journal: Journal, name: str) -> bool:
    """Returns whether that is news."""
    record = read_record(journal)
    if is_new := name not in record.mastered:
        save_record(journal, record._replace(mastered=(*record.mastered, name)))
    return is_new


def _key(journal: Journal) -> str:
    return "visit-course" if journal.visit else "course"
