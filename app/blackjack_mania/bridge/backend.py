"""Makes the bridge's objects and wires them together. The scene gets this one object."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Property, QObject, QTimer, Signal

from blackjack_mania import __version__
from blackjack_mania.activities.activity import LONG_GUARD, Mode
from blackjack_mania.activities.live import LivePlay
from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.base.fingers import Fingers
from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.base.preferences import Preferences
from blackjack_mania.bridge.base.reading import Reading
from blackjack_mania.bridge.base.solver import Solver
from blackjack_mania.bridge.base.workers import Workers
from blackjack_mania.bridge.navigation import Navigation
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.table.coach import Coach
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.table.limits import Limits
from blackjack_mania.bridge.table.name_plate import NamePlate
from blackjack_mania.bridge.table.narrator import Narrator
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.bridge.table.staking import Staking
from blackjack_mania.bridge.table.table_plate import TablePlate
from blackjack_mania.bridge.terminal.kiosk import Kiosk
from blackjack_mania.bridge.terminal.operator import Access, Operator
from blackjack_mania.bridge.terminal.venue import Venue
from blackjack_mania.bridge.typed import ViewModel, child, register_types, slot
from blackjack_mania.bridge.typed.senders import prime_with_children
from blackjack_mania.engine import rules
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.play.capabilities import Capabilities
from blackjack_mania.play.settings import Settings
from blackjack_mania.playback.step import PACE
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.session import Session
from blackjack_mania.session.settings import SettingsInForce
from blackjack_mania.session.setup import Setup
from blackjack_mania.session.tables import PlayersTables
from blackjack_mania.session.visits import Service, Visits
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.levels import Levels
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.speaker import Speaker
from blackjack_mania.system.languages import LANGUAGES

if TYPE_CHECKING:
    from blackjack_mania.bridge.pages import Pages
    from blackjack_mania.session.reporter import Reporter

_TERMINAL_TICK, _DESKTOP_TICK = 250, 20_000


class Language(NamedTuple):
    code: str
    name: str  # In the language itself.
    locale: str


class Facts(NamedTuple):
    """What stays the same for a whole run, unless a terminal's operator changes it."""

    can: Capabilities
    languages: tuple[Language, ...]
    version: str = __version__
    minimum_stake: int = rules.MINIMUM_STAKE
    maximum_stake: int = rules.MAXIMUM_STAKE
    top_up: int = rules.TOP_UP


class Backend(ViewModel[Facts]):
    drawn = Signal()  # The first frame is on the screen.

    fingers = child(Fingers)
    notices = child(Notices)
    preferences = child(Preferences)
    plate = child(NamePlate)
    tables = child(TablePlate)
    stage = child(Stage)
    game = child(Game)
    staking = child(Staking)
    narrator = child(Narrator)
    reading = child(Reading)
    coach = child(Coach)
    limits = child(Limits)
    venue = child(Venue)
    kiosk = child(Kiosk)
    operator = child(Operator)
    navigation = child(Navigation)

    def __init__(
        self,
        setup: Setup,
        defaults: Settings,
        resources: Path,
        paint_chart: Callable[[rules.Rules, bool], bytes],
    ) -> None:
        """Nothing is read or written until `open`. `defaults` are this machine's settings."""
        languages = (Language(code, it.name, it.locale) for code, it in LANGUAGES.items())
        super().__init__(Facts(setup.capabilities, tuple(languages)), None)
        self._resources, self._paint_chart = resources, paint_chart
        self.started = False
        self._reporter: Reporter | None = None
        self.speaker = Speaker(resources / "audio")
        self.fingers = Fingers(setup.clock, self)
        self.notices = notices = Notices(setup.clock, self)
        self.session = session = Session(setup, Workers(self))
        self.settings = settings = SettingsInForce(session, defaults)
        self.preferences = preferences = Preferences(settings, notices, self)
        self.plate = NamePlate(session, preferences, self)
        self.stage = stage = Stage(self)
        self.game = game = Game(LivePlay(session, settings), stage, notices, setup.clock, self)
        self.players_tables = PlayersTables(session)
        self.tables = TablePlate(self.players_tables, stage, game, self)
        self.staking = Staking(game, notices, setup.clock, self)
        self.narrator = Narrator(game, stage, self.staking, self)
        self.reading = Reading(self)
        self.solver = Solver(session, self)
        self.coach = Coach(session, game, preferences, notices, self.solver, self)
        self.limits = limits = Limits(session, stage, game, preferences, self)
        self.doors = doors = Doors(session)
        self.visits = visits = Visits(session, doors, settings, game)
        self.venue = Venue(session, doors, self)
        self.kiosk = kiosk = Kiosk(visits, self)
        self.operator = operator = Operator(session, doors, visits, game, notices, self)
        self.navigation = Navigation(
            session, game, limits, kiosk, operator, notices, self.fingers, lambda: self.pages, self
        )
        tick = _TERMINAL_TICK if self.state.can.has_visits else _DESKTOP_TICK
        self._timer = QTimer(self, interval=tick)
        self._connect()

    @cached_property
    def pages(self) -> "Pages":
        """The first frame needs none of the pages, so their modules load after it."""
        from blackjack_mania.bridge.pages import Pages
        from blackjack_mania.bridge.shared.file_chooser import FileChooser
        from blackjack_mania.bridge.shared.parts import Parts
        from blackjack_mania.bridge.shared.pupil import Pupil

        register_types()
        session, notices = self.session, self.notices
        parts = Parts(
            session=session,
            tables=self.players_tables,
            preferences=self.preferences,
            notices=notices,
            solver=self.solver,
            stage=self.stage,
            game=self.game,
            staking=self.staking,
            coach=self.coach,
            navigation=self.navigation,
            kiosk=self.kiosk,
            operator=self.operator,
            doors=self.doors,
            venue=self.venue,
            speaker=self.speaker,
            files=FileChooser(session, self.preferences, notices, self),
            pupil=Pupil(session, self.game, self.stage, self.solver, notices, self),
            resources=self._resources,
            paint_chart=self._paint_chart,
        )
        return Pages(parts, self)

    # Its type is not known yet when the table loads. Overlays.qml names it.
    lazyPages = Property(QObject, lambda backend: backend.pages, constant=True)

    def open(self) -> None:
        """Raises JournalError if a desktop cannot use its data folder."""
        self.doors.open()
        self.session.open()
        self.doors.check_clock()
        self.visits.end_stale_visit()
        if self.state.can.has_visits:
            # Only here: the terminal's modules would slow a desktop's start.
            from blackjack_mania.session.reporter import Reporter

            self._reporter = Reporter(self.session, self.doors, self.visits)
            self._reporter.open()
            self.pages.offer_set_up()
        self._apply_settings()

    @slot
    def start(self) -> None:
        """What can wait until the first frame is on the screen."""
        self.started = True
        self.speaker.start()
        self.pages.statistics.start()
        prime_with_children(self)
        self._timer.start()
        self.session.events.add(LogKind.START, __version__)
        if self.game.seat.in_round and self.visits.attended:
            self.notices.tell(Notice.RESUMED)
        self.pages.people.players.greet()
        self.pages.contest.resume()
        self.coach.warm_up()
        self.narrator.start()
        self.drawn.emit()

    def tick(self) -> None:
        """Everything that depends on the time is polled, so that one clock drives it all."""
        for alarm in self.findChildren(Alarm):
            alarm.poll()
        self.solver.rest_if_idle()
        self.limits.tick()
        self.doors.tick()
        self.operator.tick()
        if self.navigation.state.page is Page.LEARN:
            self.pages.overview.follow_date()
        if not self.operator.in_menu:
            self.visits.tick()
        if self._reporter:
            self._reporter.report()
        self.game.refresh()

    def close(self) -> None:
        self._timer.stop()
        if self.started:
            self.pages.files.close()
            self.pages.people.transfer.cancel()
        self.speaker.close()
        self.session.close()
        self.solver.close()
        if self._reporter:
            self._reporter.close()

    def _connect(self) -> None:
        game, kiosk = self.game, self.kiosk
        self._timer.timeout.connect(self.tick)
        self.session.sitting_began.connect(self._begin_sitting)
        self.session.sitting_ending.connect(self._end_sitting)
        self.session.write_failed.connect(self._stop_serving)
        self.session.reconfigured.connect(self._follow_config)
        self.session.told.connect(self.notices.tell)
        self.stage.settled.connect(self._note_table_settled)
        self.stage.sounded.connect(self._sound)
        self.stage.called.connect(self._say)
        game.activity_changed.connect(self._rest_solver)
        game.refused.connect(self._sound_refusal)
        game.accepted.connect(self._note_input)  # A screen reader's presses are no input events.
        self.fingers.used.connect(self._note_input)
        # A finger that lands elsewhere shows that an earlier one is only resting.
        self.fingers.pressed.connect(self.staking.release_spot)
        self.fingers.pressed.connect(self.operator.release_corner)
        for source in (self.preferences, self.venue, kiosk, self.operator):
            source.changed.connect(self._apply_settings)
        for model in (game, self.coach, kiosk, self.navigation):
            model.changed.connect(self._choose_standing_notice)

    def _begin_sitting(self) -> None:
        """Each step may rely on those before it."""
        self.settings.load()
        self.players_tables.load()
        self.plate.refresh()
        self.notices.dismiss()
        self.staking.begin_sitting()
        self.narrator.begin_sitting()
        self.game.live.begin_sitting()
        self.game.back_to_play()
        self.limits.begin_sitting()
        self.visits.begin_sitting()
        self.navigation.forget_pages()
        if self.started:  # A tap may have ended the last sitting, and its bounce must start none.
            self.game.guard(LONG_GUARD, chips_too=True)
            self.pages.contest.resume()

    def _follow_config(self) -> None:
        self.show(self.state._replace(can=self.session.capabilities))

    def _end_sitting(self) -> None:
        self.stage.skip_to_end()
        self.limits.tick()

    def _rest_solver(self) -> None:
        self.solver.rest_if_idle()

    def _note_input(self) -> None:
        self.visits.note_input()

    def _note_table_settled(self) -> None:
        self.visits.note_table_settled()

    def _stop_serving(self) -> None:
        self.visits.stop_serving()
        visitor = self.operator.state.access is Access.CLOSED
        if self.kiosk.state.service is Service.OUT_OF_SERVICE and visitor:
            self.notices.dismiss()  # A visitor cannot mend a disk.

    def _choose_standing_notice(self) -> None:
        game, notice = self.game.state, None
        last_call = self.kiosk.state.ending and self.kiosk.state.service is Service.VISIT
        if self.navigation.state.covered:
            is_visitors = self.operator.state.access is Access.CLOSED
            notice = Notice.VISIT_ENDING if last_call and is_visitors else None
        elif last_call:
            notice = Notice.VISIT_ENDING
        elif self.coach.state.standing or game.mode is not Mode.LIVE:
            notice = self.coach.state.standing
        elif self.kiosk.state.ending:
            notice = Notice.VISIT_ENDING
        elif game.limited:
            notice = Notice.LIMIT_REACHED
        elif game.broke and self.state.can.may_top_up:
            notice = Notice.BROKE
        elif game.changes_table:
            notice = Notice.NEXT_TABLE
        self.notices.set_standing(notice)

    def _sound(self, effect: Effect) -> None:
        self.speaker.play(effect)

    def _sound_refusal(self) -> None:
        self.speaker.play(Effect.REFUSE)

    def _say(self, line: Line) -> None:
        self.speaker.say(line)

    def _apply_settings(self) -> None:
        settings = self.preferences.state
        self.game.live.is_last_round = self.kiosk.state.is_over
        self.stage.set_pace(PACE[settings.speed])
        if self.operator.in_menu:  # The sound test must not depend on a visitor's switches.
            settings = Settings(settings.language, music=False, sound_volume=100, voice_volume=100)
        elif self.kiosk.state.is_dark:
            settings = Settings(settings.language, sound=False, voice=False)
        step = self.venue.state.volume / 100 / 100  # One percent of a visitor's volume.
        self.speaker.configure(
            Levels(
                sound=settings.sound * settings.sound_volume * step,
                voice=settings.voice * settings.voice_volume * step,
                music=(settings.music and self.visits.attended) * settings.music_volume * step,
                language=settings.language,
            )
        )
        if self.started:
            self.coach.warm_up()
