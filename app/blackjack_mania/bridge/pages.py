"""The view models that load after the first frame. Each is named here once."""

from PySide6.QtCore import Property, QObject

from blackjack_mania.bridge.about import About
from blackjack_mania.bridge.counting.counter import Counter
from blackjack_mania.bridge.counting.debrief import Debrief
from blackjack_mania.bridge.counting.outlook import Outlook
from blackjack_mania.bridge.history.history import History
from blackjack_mania.bridge.history.replay import Replay
from blackjack_mania.bridge.learn.chart import Chart
from blackjack_mania.bridge.learn.count_course import CountCourse
from blackjack_mania.bridge.learn.course import Course
from blackjack_mania.bridge.learn.explainer import Explainer
from blackjack_mania.bridge.learn.lesson import Lesson
from blackjack_mania.bridge.learn.overview import Overview
from blackjack_mania.bridge.learn.practice import Practice
from blackjack_mania.bridge.learn.printer import Printer
from blackjack_mania.bridge.learn.recap import Recap
from blackjack_mania.bridge.lobby.lobby import Lobby
from blackjack_mania.bridge.match.contest import Contest
from blackjack_mania.bridge.operating.day_meters import DayMeters
from blackjack_mania.bridge.operating.tools import OperatorTools
from blackjack_mania.bridge.players.people import People
from blackjack_mania.bridge.recovery import Recovery
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.stake_pad import StakeEntry
from blackjack_mania.bridge.statistics.statistics import Statistics
from blackjack_mania.bridge.typed import QmlObject, child, register_types


class Pages(QmlObject):
    about = child(About)
    chart = child(Chart)
    counter = child(Counter)
    course = child(Course)
    contest = child(Contest)
    days = child(DayMeters)
    debrief = child(Debrief)
    entry = child(StakeEntry)
    explainer = child(Explainer)
    hilo = child(CountCourse)
    history = child(History)
    lesson = child(Lesson)
    lobby = child(Lobby)
    outlook = child(Outlook)
    overview = child(Overview)
    people = child(People)
    practice = child(Practice)
    printer = child(Printer)
    recap = child(Recap)
    recovery = child(Recovery)
    replay = child(Replay)
    statistics = child(Statistics)
    tools = child(OperatorTools)

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self.files, self.pupil = parts.files, parts.pupil
        for name, kind in self.child_kinds.items():
            setattr(self, name, kind(parts, self))
        self._desk = None
        if parts.session.capabilities.has_visits:
            # Only here: the terminal's modules would slow a desktop's start.
            from blackjack_mania.bridge.operating.desk import Desk

            register_types()
            self._desk = Desk(parts, self)

    # A terminal's pages take it as a Desk.
    desk = Property(QObject, lambda pages: pages._desk, constant=True)

    def offer_set_up(self) -> None:
        if self._desk:
            self._desk.equipment.offer_set_up()
