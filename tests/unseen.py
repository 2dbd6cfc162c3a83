"""Stand-ins for the bridge, so that a session and its activities run with no Qt."""

from concurrent.futures import Future
from contextlib import contextmanager

from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.shoe import StackedShoe
from blackjack_mania.play.settings import Effects, Settings
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.session.session import Session
from blackjack_mania.session.settings import SettingsInForce
from blackjack_mania.session.setup import Setup
from tests.journal.playing import SetClock


class WorkersAtOnce:
    running = 0

    def run(self, job, report):
        done = Future()
        try:
            done.set_result(job())
        except Exception as error:
            done.set_exception(error)
        report(done)

    def wait(self):
        """Nothing is ever left running."""

    close = wait


class InstantTable:
    """The `Table` of an activity. It shows each last step at once, and notes what it was asked."""

    def __init__(self):
        self.snapshot = Snapshot()
        self.news = self.verdict = self.guarded_for = self.refreshes_in = None

    def play(self, steps, guard=None):
        *_, last = steps
        self.snapshot = last.snapshot
        self.guarded_for = self.guarded_for if guard is None else guard

    def cut_to(self, snapshot):
        self.snapshot = snapshot

    def guard(self, seconds):
        self.guarded_for = seconds

    def tell(self, notice):
        self.news = notice

    def comment(self, verdict):
        self.verdict = verdict

    def refresh(self):
        """Nothing shows the activity here."""

    skip_to_end = refresh

    def refresh_in(self, seconds):
        self.refreshes_in = seconds


def begun(activity):
    activity.begin(InstantTable())
    return activity


@contextmanager
def opened_session(folder, cards="", clock=None, **setup):
    """It gives the session and its settings. `session.notices` lists what the player was told."""
    shoe = StackedShoe(parse_cards(cards))
    session = Session(Setup(folder, shoe, clock or SetClock(), **setup), WorkersAtOnce())
    settings = SettingsInForce(session, Settings("en", Effects.LOW))
    session.notices = []
    session.told.connect(session.notices.append)
    session.sitting_began.connect(settings.load)
    session.open()
    try:
        yield session, settings
    finally:
        session.close()
