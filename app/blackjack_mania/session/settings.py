"""The settings in force: the player's own, with this machine's defaults filled in."""

from typing import Any

from blackjack_mania.play.settings import CoachMode, Effects, Settings
from blackjack_mania.session.session import Session
from blackjack_mania.system.hooks import Watched


class SettingsInForce(Watched[Settings]):
    def __init__(self, session: Session, defaults: Settings) -> None:
        super().__init__(defaults)
        self._session = session
        self._defaults = defaults
        self._key = "visit-settings" if session.capabilities.has_visits else "settings"
        self._asked = self._asked_at_start()
        self._own = Settings()
        session.reconfigured.connect(self._publish)

    def load(self) -> None:
        if (journal := self._session.journal) is not None:
            self._own = journal.read(self._key, Settings.parse) or Settings()
        self._publish()

    def reset(self) -> None:
        self._asked = self._asked_at_start()
        terminal = self._session.setup.terminal
        self._keep(terminal.settings if terminal else Settings())

    def edit(self, field: str, value: Any) -> None:
        self._asked.pop(field, None)
        self._keep(self._own.changed(field, value))

    def _asked_at_start(self) -> dict[str, Any]:
        """The command line's choices last for this run, or until the player chooses."""
        asked = {"language": self._session.setup.language, "speed": self._session.setup.speed}
        return {name: value for name, value in asked.items() if value}

    def _keep(self, own: Settings) -> None:
        self._own = own
        self._session.save_value(self._key, own.to_json())
        self._publish()

    def _publish(self) -> None:
        own = self._own._replace(**self._asked)
        terminal = self._session.setup.terminal
        by_machine = own.effects is Effects.BY_MACHINE
        self._become(
            own._replace(
                language=own.language
                or (terminal and terminal.language)
                or self._defaults.language,
                effects=self._defaults.effects if by_machine else own.effects,
                coach=own.coach if self._session.capabilities.has_coach else CoachMode.OFF,
                counting=own.counting and self._session.capabilities.has_coach,
            )
        )
