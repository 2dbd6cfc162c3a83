"""Whether a terminal is open, and how loud it may be: its hours and the operator's switches."""

from typing import TYPE_CHECKING, NamedTuple

from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.clock_check import has_gone_back, latest_time_seen
from blackjack_mania.session.session import Session
from blackjack_mania.system.hooks import Watched

if TYPE_CHECKING:
    from blackjack_mania.terminal.schedule import Schedule
    from blackjack_mania.terminal.switches import Switches


class DoorsState(NamedTuple):
    volume: int = 100  # What a visitor's own full volume comes to, in percent.
    switched_off: bool = False
    closed: bool = False  # By that switch, or by the hours.
    clock_wrong: bool = False  # Then the hours close nothing.


class Doors(Watched[DoorsState]):
    """A desktop keeps the defaults."""

    def __init__(self, session: Session) -> None:
        super().__init__(DoorsState())
        self._session = session
        self._switches: Switches | None = None
        self._schedule: Schedule | None = None
        self._latest_seen = 0.0
        self._time_was_lost = False
        session.reconfigured.connect(self.open)

    def open(self) -> None:
        if (config := self._session.setup.terminal) is None:
            return
        # Only here: the terminal's modules would slow a desktop's start.
        from blackjack_mania.terminal.schedule import Schedule
        from blackjack_mania.terminal.switches import Switches

        self._schedule = Schedule(config.open_hours, config.closed_dates)
        if self._switches is None or self._switches.configured_volume != config.max_volume:
            saved = Switches.load(self._session.setup.folder, config.max_volume)
            self._switches = saved._replace(closed=(self._switches or saved).closed)
        if not config.problem:
            self._switches.forget_replaced_volume(self._session.setup.folder)
        self.tick()

    def check_clock(self) -> None:
        """At the start, once the journal is open."""
        session, journal = self._session, self._session.journal
        if self._switches is None:
            return

        def read() -> None:
            self._latest_seen = latest_time_seen(journal) if journal else 0.0

        session.attempt(read)
        machine = session.setup.machine
        self._time_was_lost = machine is not None and machine.is_clock_wrong()
        self.tick()
        if self.state.clock_wrong:
            session.events.add(LogKind.CLOCK_WRONG)

    def trust_clock(self) -> None:
        """The operator has set it, or says that it is right."""
        self._latest_seen, self._time_was_lost = 0.0, False
        self._session.events.add(LogKind.CLOCK_SET)
        self.tick()

    def tick(self) -> None:
        if switches := self._switches:
            if not has_gone_back(self._session.clock.now(), self._latest_seen):
                self._latest_seen = 0.0  # The network or somebody at a keyboard has put it right.
            closed = switches.closed or self.closes_within(0)
            self._become(DoorsState(switches.volume, switches.closed, closed, self._is_clock_wrong))

    def closes_within(self, seconds: float) -> bool:
        if self._schedule is None or self._is_clock_wrong:
            return False
        return not self._schedule.is_open(self._session.clock.now() + seconds)

    def next_opening(self) -> float | None:
        """None if nobody can tell, as when the operator has closed it."""
        if self._schedule is None or self.state.switched_off:
            return None
        return self._schedule.next_opening(self._session.clock.now())

    def switch(self, closed: bool, volume: int) -> None:
        """It holds for this run even if it cannot be saved."""
        assert self._switches is not None
        self._switches = self._switches._replace(closed=closed, volume=volume)
        self.tick()
        try:
            self._switches.save(self._session.setup.folder)
        except OSError as error:
            self._session.report_fault(error)

    @property
    def _is_clock_wrong(self) -> bool:
        return self._time_was_lost or self._latest_seen > 0
