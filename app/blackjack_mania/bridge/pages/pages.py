"""Makes the pages' view models, and fills each before its page shows."""

from blackjack_mania.bridge.backend import Backend
from blackjack_mania.bridge.learn.explainer import Explainer
from blackjack_mania.bridge.learn.lesson import Lesson
from blackjack_mania.bridge.learn.overview import Overview
from blackjack_mania.bridge.learn.practice import Practice
from blackjack_mania.bridge.learn.printer import Printer
from blackjack_mania.bridge.learn.pupil import Pupil
from blackjack_mania.bridge.navigation import Page
from blackjack_mania.bridge.pages.about import About
from blackjack_mania.bridge.pages.chart import Chart
from blackjack_mania.bridge.pages.day_meters import DayMeters
from blackjack_mania.bridge.pages.file_chooser import FileChooser
from blackjack_mania.bridge.pages.history import History
from blackjack_mania.bridge.pages.lobby import Lobby
from blackjack_mania.bridge.pages.naming import Naming
from blackjack_mania.bridge.pages.operator_menu import Upkeep
from blackjack_mania.bridge.pages.players import Players
from blackjack_mania.bridge.pages.recovery import Recovery
from blackjack_mania.bridge.pages.stake_pad import StakeEntry
from blackjack_mania.bridge.pages.statistics import Statistics, Tab
from blackjack_mania.bridge.pages.transfer import Transfer
from blackjack_mania.bridge.typed import QmlObject, child, slot


class Pages(QmlObject):
    about = child(About)
    chart = child(Chart)
    days = child(DayMeters)
    entry = child(StakeEntry)
    explainer = child(Explainer)
    history = child(History)
    lesson = child(Lesson)
    lobby = child(Lobby)
    naming = child(Naming)
    overview = child(Overview)
    players = child(Players)
    practice = child(Practice)
    printer = child(Printer)
    recovery = child(Recovery)
    statistics = child(Statistics)
    transfer = child(Transfer)
    upkeep = child(Upkeep)

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend)
        self._backend = backend
        session, stage, game = backend.session, backend.stage, backend.game
        self.files = FileChooser(session, backend.preferences, backend.notices, self)
        self.about = About(backend.resources / "licences", self)
        self._make_teaching()
        self.lobby = Lobby(session, game, backend.navigation, self)
        self.entry = StakeEntry(game, backend.navigation, self)
        self.history = History(
            session,
            backend.preferences,
            backend.notices,
            self.files,
            backend.navigation,
            backend.replay,
            self.practice,
            backend.solver,
            self,
        )
        self.naming = Naming(session, backend.navigation, self)
        surroundings = session, backend.preferences, backend.navigation, backend.notices
        self.players = Players(*surroundings, self.naming, self.files, self)
        self.transfer = Transfer(*surroundings, self.players, self.naming, self.files, self)
        self.recovery = Recovery(session, backend.kiosk, backend.notices, self)
        self.statistics = Statistics(
            session, stage, backend.navigation, self.practice, backend.solver, self
        )
        self.days = DayMeters(session, self)
        self.upkeep = Upkeep(session, backend.operator, backend.speaker, self)

    def _make_teaching(self) -> None:
        backend = self._backend
        session, stage, game, coach = backend.session, backend.stage, backend.game, backend.coach
        notices, navigation, solver = backend.notices, backend.navigation, backend.solver
        self.pupil = pupil = Pupil(session, stage, solver, notices, self)
        self.explainer = Explainer(game, coach, notices, navigation, self)
        self.practice = practice = Practice(game, coach, pupil, notices, self)
        self.lesson = Lesson(game, stage, navigation, backend.preferences, notices, self)
        self.overview = Overview(pupil, practice, navigation, solver, session.clock, self)
        self.chart = Chart(session, coach, pupil, practice, navigation, solver, self)
        self.printer = Printer(
            session, notices, self.files, backend.resources.with_name("qml"), self
        )

    def prepare(self, page: Page, returning: bool) -> None:
        backend = self._backend
        if page in (Page.HISTORY, Page.STATISTICS, Page.LEARN, Page.LOBBY, Page.PLAYERS):
            backend.stage.skip_to_end()  # Each would tell how the round being shown ends.
        match page:
            case Page.ABOUT:
                self.about.open()
            case Page.INFO:
                self.about.show_return(backend.stage.snapshot.rules)
            case Page.STAKE_PAD:
                self.entry.open()
            case Page.LOBBY:
                self.lobby.open()
            case Page.HISTORY:
                at_round = backend.replay.state.round_id if returning else 0
                self.history.open(backend.operator.in_menu, at_round)
            case Page.STATISTICS:
                self.chart.open(returning)
                self.statistics.open(backend.coach.state.offers_hints and self.chart.has_hand)
            case Page.LEARN:
                self.chart.open(returning)
                self.overview.open(returning)
            case Page.PLAYERS:
                self.players.open()
            case Page.RECOVERY:
                self.recovery.open()
            case Page.OPERATOR_MENU:
                self.upkeep.open()
            case Page.DAY_METERS:
                self.days.open()
            case Page.SUMMARY:
                self.statistics.choose(Tab.SITTING)

    @slot
    def confirm_top_up(self) -> None:
        if self._backend.navigation.state.page is Page.TOP_UP:
            self._backend.game.top_up()
            self._backend.navigation.close()
