from contextlib import contextmanager
from datetime import datetime
from types import SimpleNamespace

import pytest

from blackjack_mania.engine.rules import Move
from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.journal.store import Store
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.reporter import Reporter
from blackjack_mania.session.visits import Ending, Service, Visits
from blackjack_mania.terminal.beacon import look_at
from blackjack_mania.terminal.config import TerminalConfig
from blackjack_mania.terminal.hours import parse_hours
from tests.journal.playing import SetClock
from tests.unseen import opened_session

WIN, LOSS = "10 9 10 8 ", "10 10 8 10 "


class Terminal:
    def __init__(self, session, settings):
        self.session, self.settings, self.doors = session, settings, Doors(session)
        self.table = SimpleNamespace(
            holds_visit=False,
            guarded=False,
            takes_input=True,
            is_live=True,
            back_to_play=lambda: None,
        )
        self.visits = Visits(session, self.doors, settings, self.table)
        session.sitting_began.connect(self.visits.begin_sitting)
        session.write_failed.connect(self.visits.stop_serving)
        self.doors.open()
        self.visits.begin_sitting()
        self.visits.end_stale_visit()

    def wait(self, seconds):
        self.session.clock.wait(seconds)
        self.doors.tick()
        self.visits.tick()
        return self.visits.state

    def deal(self, stake=500):
        self.session.sitting.seat.set_stake(stake)
        self.session.sitting.seat.deal()

    def stand(self):
        seat = self.session.sitting.seat
        self.visits.note_input()
        if self.session.attempt(lambda: seat.play(Move.STAND)):
            self.session.finish_round(seat.round)
            self.visits.note_table_settled()


@pytest.fixture
def terminal(tmp_path):
    @contextmanager
    def running(cards="", clock=None, **config):
        config = TerminalConfig("en", starting_purse=5000, idle_seconds=60, **config)
        with opened_session(tmp_path, cards, clock, terminal=config) as opened:
            yield Terminal(*opened)

    return running


def test_each_visit_has_a_new_purse_and_the_terminals_settings(terminal):
    with terminal(WIN) as it:
        it.visits.begin_visit("sk")
        it.deal()
        it.stand()
        assert (it.session.sitting.seat.purse, it.settings.state.language) == (5500, "sk")
        it.visits.end_visit()
        assert it.visits.state.service is Service.ATTRACT
        it.visits.begin_visit("")
        assert (it.session.sitting.seat.purse, it.settings.state.language) == (5000, "en")


def test_the_bounce_of_a_tap_begins_no_visit(terminal):
    with terminal() as it:
        it.table.guarded = True
        it.visits.begin_visit("")
        assert it.visits.state.service is Service.ATTRACT


def test_an_idle_visitor_is_warned_and_then_their_round_is_finished_for_them(terminal):
    with terminal(WIN) as it:
        it.visits.begin_visit("")
        it.deal()
        assert it.wait(59).service is Service.VISIT
        assert it.wait(6)[:2] == (Service.WARNING, 15)
        it.visits.stay()
        assert it.wait(59).service is Service.VISIT
        assert it.wait(21).service is Service.ATTRACT
        assert it.session.journal.round(1).record.moves == (Move.STAND,)


def test_a_visit_whose_time_is_up_ends_only_after_its_round_has_been_seen(terminal):
    with terminal(WIN, visit_minutes=1) as it:
        it.visits.begin_visit("")
        it.deal()
        assert it.wait(31)[2:4] == (Ending.TIME, False)
        it.visits.note_input()
        assert it.wait(30)[:4] == (Service.VISIT, 0, Ending.TIME, True)
        it.stand()
        assert it.wait(2).service is Service.VISIT
        assert it.wait(1).service is Service.SUMMARY
        assert it.wait(30).service is Service.ATTRACT


@pytest.mark.parametrize(("top_up", "ending"), [(True, None), (False, Ending.MONEY)])
def test_an_empty_purse_ends_a_visit_only_where_none_can_be_added(terminal, top_up, ending):
    with terminal(LOSS, top_up=top_up) as it:
        it.visits.begin_visit("")
        it.deal(5000)
        it.stand()
        assert it.wait(3).ending is ending


def test_no_visit_outlasts_or_begins_outside_the_hours(terminal):
    clock = SetClock(datetime(2026, 6, 1, 21, 59, 30).timestamp())
    with terminal(clock=clock, open_hours=parse_hours("8:00-22:00")) as it:
        it.visits.begin_visit("")
        assert it.wait(1).ending is Ending.CLOSING
        assert it.wait(30).is_dark
        it.visits.begin_visit("")
        assert not it.visits.in_visit
        assert not it.wait(10 * 3600).is_dark


@pytest.mark.parametrize(("away", "resumes"), [(0, True), (600, False)])
def test_between_rounds_only_a_quick_restart_resumes(terminal, away, resumes):
    clock = SetClock()
    with terminal(WIN, clock) as it:
        it.visits.begin_visit("")
        it.deal()
        it.stand()
    clock.wait(away)
    with terminal(clock=clock) as it:
        assert it.visits.in_visit == resumes


def test_a_restart_does_not_renew_a_visits_time(terminal):
    clock = SetClock()
    with terminal(WIN, clock, visit_minutes=1) as it:
        it.visits.begin_visit("")
        it.wait(50)
        it.deal()
        it.stand()
    with terminal(clock=clock, visit_minutes=1) as it:
        assert it.wait(11).service is Service.SUMMARY
        assert it.session.sitting.net == 500


def test_a_full_disk_is_out_of_service_until_it_is_mended_and_is_logged(terminal, monkeypatch):
    def disk_full(*_):
        raise WriteFailedError(WriteFault.DISK_FULL)

    with terminal(WIN) as it:
        it.visits.begin_visit("")
        it.deal()
        with monkeypatch.context() as broken:
            broken.setattr(Store, "write", disk_full)
            it.stand()
            assert it.wait(11).service is Service.OUT_OF_SERVICE
        assert it.wait(11).service is Service.VISIT
        assert [entry.kind for entry in it.session.journal.log_entries(9)] == ["fault"]


def test_the_menus_volume_does_not_return_with_the_old_max_volume(terminal):
    with terminal(max_volume=30) as it:
        it.doors.switch(False, 50)
    volumes = []
    for configured in (30, 80, 30):
        with terminal(max_volume=configured) as it:
            volumes.append(it.doors.state.volume)
    assert volumes == [50, 80, 30]


def test_the_outside_is_told_why_a_terminal_is_closed(terminal, tmp_path):
    with terminal() as it:
        reporter = Reporter(it.session, it.doors, it.visits)
        reporter.open()
        assert look_at(tmp_path).state == "in-service"
        it.doors.switch(True, 100)
        reporter.report()
        assert look_at(tmp_path).state == "closed-by-operator"
        reporter.close()
