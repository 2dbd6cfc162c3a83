"""Whether a terminal is open, and how loud it may be: its hours and the operator's switches."""

from typing import TYPE_CHECKING, NamedTuple

from blackjack_mania.session.session import Session
from blackjack_mania.system.hooks import Watched

if TYPE_CHECKING:
    from blackjack_mania.terminal.switches import Switches


class DoorsState(NamedTuple):
    volume: int = 100  # What a visitor's own full volume comes to, in percent.
    switched_off: bool = False
    closed: bool = False  # By that switch, or by the hours.


class Doors(Watched[DoorsState]):
    """A desktop keeps the defaults."""

    def __init__(self, session: Session) -> None:
        super().__init__(DoorsState())
        self._session = session
        self._config = session.setup.terminal
        self._switches: Switches | None = None

    def open(self) -> None:
        if (config := self._config) is None:
            return
        # Only here: the terminal's modules would slow a desktop's start.
        from blackjack_mania.terminal.switches import Switches

        self._switches = Switches.load(self._session.setup.folder, config.max_volume)
        if not config.problem:
            self._switches.forget_replaced_volume(self._session.setup.folder)
        self.tick()

    def tick(self) -> None:
        if switches := self._switches:
            closed = switches.closed or self.closes_within(0)
            self._become(DoorsState(switches.volume, switches.closed, closed))

    def closes_within(self, seconds: float) -> bool:
        hours = self._config and self._config.open_hours
        return bool(hours and not hours.is_open(self._session.clock.now() + seconds))

    def switch(self, closed: bool, volume: int) -> None:
        """It holds for this run even if it cannot be saved."""
        assert self._switches is not None
        self._switches = self._switches._replace(closed=closed, volume=volume)
        self.tick()
        try:
            self._switches.save(self._session.setup.folder)
        except OSError as error:
            self._session.report_fault(error)
