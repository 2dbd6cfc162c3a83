from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.view_model import MAP, ViewModel, shown
from blackjack_mania.play.settings import Settings


class Preferences(ViewModel):
    """The settings in force: the player's own, with the machine's defaults filled in."""

    changed = Signal()
    chosen = shown(MAP, "chosen", changed)
    coachAllowed = shown(bool, "coachAllowed", changed)

    def __init__(self, session: Session, system_language: str, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._system_language = system_language
        self._key = "visit-settings" if session.setup.terminal else "settings"
        self._has_gpu = False
        self._asked = self._asked_at_start()
        self._own = Settings()
        self.settings = Settings()
        session.began.connect(self._load)
        self._load()

    def set_has_gpu(self, has_gpu: bool) -> None:
        self._has_gpu = has_gpu
        self._publish()

    def reset(self) -> None:
        self._asked = self._asked_at_start()
        self._keep(Settings())

    @Slot(str, "QVariant")
    def choose(self, name: str, value: Any) -> None:
        whole = round(value) if isinstance(value, float) else value  # QML has only doubles.
        self._asked.pop(name, None)
        self._keep(self._own.changed(name, whole))

    def _asked_at_start(self) -> dict[str, Any]:
        """The command line's choices last for this run, or until the player chooses."""
        asked = {"language": self._session.setup.language, "speed": self._session.setup.speed}
        return {name: value for name, value in asked.items() if value}

    def _keep(self, own: Settings) -> None:
        self._own = own
        self._session.save_value(self._key, own.to_json())
        self._publish()

    @Slot()
    def _load(self) -> None:
        if self._session.journal is not None:
            self._own = Settings.from_json(self._session.value(self._key))
        self._publish()

    def _publish(self) -> None:
        terminal = self._session.setup.terminal
        settings = self._own._replace(**self._asked)
        coach_allowed = terminal is None or terminal.coach
        self.settings = settings._replace(
            language=settings.language or (terminal and terminal.language) or self._system_language,
            effects=settings.effects or ("high" if self._has_gpu else "low"),
            coach=settings.coach if coach_allowed else "off",
        )
        self.publish(self.changed, chosen=self.settings._asdict(), coachAllowed=coach_allowed)
