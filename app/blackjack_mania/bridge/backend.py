"""Makes the bridge's objects and wires them together. The scene gets this one object."""

from pathlib import Path

from PySide6.QtCore import Property, QTimer, Signal, Slot

from blackjack_mania import __version__
from blackjack_mania.bridge.audio.audio import Audio
from blackjack_mania.bridge.coach import Coach
from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.history import History
from blackjack_mania.bridge.kiosk import VISIT, WARNING, Kiosk
from blackjack_mania.bridge.limits import Limits
from blackjack_mania.bridge.operator import Operator
from blackjack_mania.bridge.practice import Practice
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.recovery import Recovery
from blackjack_mania.bridge.replay import Replay
from blackjack_mania.bridge.senders import prime_with_children
from blackjack_mania.bridge.session import Session, Setup
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.statistics import Statistics
from blackjack_mania.bridge.view_model import ViewModel, child
from blackjack_mania.play.settings import Settings

_TERMINAL_TICK, _DESKTOP_TICK = 250, 20_000


class Backend(ViewModel):
    drawn = Signal()
    version = Property(str, lambda _: __version__, constant=True)
    session = child(Session, "session")
    preferences = child(Preferences, "preferences")
    stage = child(Stage, "stage")
    game = child(Game, "game")
    coach = child(Coach, "coach")
    practice = child(Practice, "practice")
    history = child(History, "history")
    replay = child(Replay, "replay")
    statistics = child(Statistics, "statistics")
    limits = child(Limits, "limits")
    recovery = child(Recovery, "recovery")
    kiosk = child(Kiosk, "kiosk")
    operator = child(Operator, "operator")

    def __init__(self, setup: Setup, resources: Path, system_language: str) -> None:
        super().__init__(None)
        session = Session(setup, self)
        preferences = Preferences(session, system_language, self)
        stage = Stage(self)
        game = Game(session, stage, self)
        kiosk = Kiosk(session, preferences, game, self)
        self.values.update(
            session=session,
            preferences=preferences,
            stage=stage,
            game=game,
            coach=Coach(game, preferences, self),
            practice=Practice(game, self),
            history=History(session, stage, self),
            replay=Replay(session, stage, game, self),
            statistics=Statistics(session, stage, self),
            limits=Limits(session, stage, game, preferences, self),
            recovery=Recovery(session, self),
            kiosk=kiosk,
            operator=Operator(session, kiosk, game, self),
        )
        self._audio = Audio(resources / "audio", self)
        self._licences = resources / "licences"
        self.started = False
        self._timer = QTimer(self, interval=_TERMINAL_TICK if setup.terminal else _DESKTOP_TICK)
        self._timer.timeout.connect(self.tick)
        stage.sounded.connect(self.sound)
        preferences.changed.connect(self._apply_settings)
        kiosk.stateChanged.connect(self._apply_settings)
        self.operator.stateChanged.connect(self._apply_settings)
        self.recovery.recovered.connect(kiosk.endVisit)  # A backup holds a long-gone visitor's.
        self.coach.judged.connect(self.practice.score)
        self.limits.refresh()
        self._apply_settings()

    @Slot()
    def start(self) -> None:
        """What can wait until the first frame is on the screen."""
        self.started = True
        prime_with_children(self)
        self._audio.start()
        self._timer.start()
        self.session.log("start", __version__)
        if self.game.table.in_round:
            self.session.told.emit("resumed", "")
        self.coach.warm_up()
        self.statistics.start()
        self.drawn.emit()

    @Slot()
    def tick(self) -> None:
        """Everything that depends on the time is polled, so that one clock drives it all."""
        self.limits.tick()
        self.operator.tick()
        if not self.operator.in_menu:
            self.kiosk.tick()
        self.game.refresh()

    @Slot(str)
    def sound(self, effect: str) -> None:
        self._audio.play(effect)

    @Slot(str, str)
    def say(self, line: str, text: str) -> None:
        self._audio.say(line, text)

    @Slot(result="QVariantList")
    def licences(self) -> list[list[str]]:
        """Each file's first line, which names it, and the rest."""
        files = sorted(self._licences.glob("*.txt"))
        return [file.read_text(encoding="utf-8").split("\n", 1) for file in files]

    def close(self) -> None:
        self._timer.stop()
        self.stage.skip_to_end()
        self.limits.tick()
        self.statistics.save()
        self._audio.close()
        self.session.close()

    @Slot()
    def _apply_settings(self) -> None:
        settings = self.preferences.settings
        self.game.set_stand_on_21(settings.stand_on_21)
        if self.operator.in_menu:  # The sound test must not depend on a visitor's switches.
            settings = Settings(language=settings.language, music=False)
        attended = self.kiosk.values["state"] in ("", VISIT, WARNING)
        self._audio.configure(
            sound=settings.sound * settings.sound_volume / 100,
            voice=settings.voice * settings.voice_volume / 100,
            music=(settings.music and attended) * settings.music_volume / 100,
            language=settings.language,
        )
        if self.started:
            self.coach.warm_up()
