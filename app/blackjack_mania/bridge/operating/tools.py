"""What the operator's menu shows and does."""

from concurrent.futures import Future
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.check import CheckResult, check
from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.match.records import matches_by_day
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line

_LOG_ENTRIES = 200


class MeterReadings(NamedTuple):
    visits: int = 0
    rounds: int = 0
    staked: int = 0
    returned: int = 0
    returned_share: float = 0
    actual_return: float = 0  # The net result per initial stake, plus 1.
    best_return: float = 0
    matches: int = 0


class LogLine(NamedTuple):
    time: float
    kind: LogKind | None  # None if a newer version wrote it.
    detail: str


class ToolsState(NamedTuple):
    readable: bool = False
    damaged: bool = False
    meters: MeterReadings = MeterReadings()
    log: tuple[LogLine, ...] = ()
    checking: bool = False
    checked: bool = False
    time: float = 0  # So that a wrong clock shows: the opening hours go by it.


class OperatorTools(ViewModel[ToolsState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(ToolsState(), parent)
        self._session = parts.session
        self._operator = parts.operator
        self._speaker = parts.speaker
        parts.session.sitting_began.connect(self._refresh)
        parts.session.reconfigured.connect(self._refresh)
        parts.doors.changed.connect(self._refresh)
        parts.navigation.before_showing(Page.OPERATOR_MENU, self._refresh)

    def _refresh(self) -> None:
        journal = self._session.journal
        now = ToolsState(damaged=self._session.damaged, time=self._session.clock.now())
        self.show(now._replace(checking=self.state.checking))
        if journal and self._operator.in_menu:
            self._session.attempt(lambda: self._read(journal))

    @slot
    def check_journal(self) -> None:
        if self._operator.in_menu and not self.state.checking:
            self.show(self.state._replace(checking=True))
            folder, go_on = self._session.setup.folder, self._session.stop_if_closing
            self._session.workers.run(lambda: check(folder, go_on), self._checked)

    @slot
    def set_closed(self, closed: bool) -> None:
        self._operator.set_closed(closed)
        self._refresh()  # The event log has a new line.

    @slot
    def set_volume(self, percent: int) -> None:
        self._operator.set_volume(percent)
        self._speaker.play(Effect.PAYOUT)

    @slot
    def test_sound(self) -> None:
        self._speaker.play(Effect.WIN)
        self._speaker.say(Line.BETS)

    def _read(self, journal: Journal) -> None:
        meters, kinds = journal.meters(), {kind.value: kind for kind in LogKind}
        readings = MeterReadings(
            visits=meters.visits,
            rounds=meters.rounds,
            staked=meters.staked,
            returned=meters.returned,
            returned_share=meters.returned / (meters.staked or 1),
            actual_return=1 + (meters.returned - meters.staked) / (meters.initial_stakes or 1),
            best_return=best_play_return(self._session.next_rules()),
            matches=sum(matches_by_day(journal).values()),
        )
        entries = journal.log_entries(_LOG_ENTRIES)
        log = tuple(LogLine(it.time, kinds.get(it.kind), it.detail) for it in entries)
        self.show(self.state._replace(readable=True, meters=readings, log=log))

    def _checked(self, done: Future[CheckResult]) -> None:
        self.show(self.state._replace(checking=False))
        result = done.result()
        if result.ok:
            self._session.events.add(LogKind.CHECK)
        else:
            self._session.stop_for_damage(JournalDamagedError(result.problem))
        self._refresh()
        self.show(self.state._replace(checked=result.ok))
