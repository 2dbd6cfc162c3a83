from contextlib import contextmanager

import pytest

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.activity import LONG_GUARD, SHORT_GUARD
from blackjack_mania.activities.live import LivePlay
from blackjack_mania.engine.rules import Move, Refusal
from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.journal.store import Store
from blackjack_mania.playback.snapshot import Phase
from blackjack_mania.session.notices import Notice
from blackjack_mania.terminal.config import TerminalConfig
from tests.unseen import begun, opened_session

WIN = "10 9 10 8 "


@pytest.fixture
def dealt(tmp_path):
    @contextmanager
    def playing(cards, **setup):
        with opened_session(tmp_path, cards, **setup) as (session, settings):
            live = begun(LivePlay(session, settings))
            live.seat.place(1000)
            live.act(Action.DEAL)
            yield live, session, settings

    return playing


def test_a_round_is_saved_and_counted_before_it_shows(dealt):
    with dealt(WIN) as (live, session, _):
        shown_then, moves = [], []
        session.round_finished.connect(lambda: shown_then.append(live.table.snapshot.phase))
        live.moved.connect(lambda before, move: moves.append((before.finished, move)))
        live.act(Action.STAND)
        assert (shown_then, moves) == ([Phase.PLAYING], [(False, Move.STAND)])
        assert (live.table.snapshot.win, session.sitting.net) == (2000, 1000)


def test_the_guard_is_long_only_where_the_buttons_change_their_meaning(dealt):
    with dealt("2 9 3 8 4") as (live, _, _):
        live.act(Action.HIT)
        assert live.table.guarded_for == SHORT_GUARD
        live.act(Action.STAND)
        assert live.table.guarded_for == LONG_GUARD


def test_a_move_that_cannot_be_saved_is_never_shown(dealt, monkeypatch):
    def disk_full(*_):
        raise WriteFailedError(WriteFault.DISK_FULL)

    with dealt("2 9 3 8 4") as (live, session, _), monkeypatch.context() as broken:
        shown = live.table.snapshot
        broken.setattr(Store, "write", disk_full)
        live.act(Action.HIT)
        assert (live.table.snapshot, session.notices) == (shown, [Notice.DISK_FULL])


def test_coming_back_lays_out_the_round_as_it_stood(dealt):
    with dealt("8 6 8 10 3 2") as (live, _, _):
        live.act(Action.SPLIT)
        shown = live.table.snapshot
        assert begun(live).table.snapshot == shown


def test_the_setting_stands_on_21(dealt):
    with dealt("5 9 6 8 10") as (live, _, settings):
        settings.edit("stand_on_21", True)
        live.act(Action.HIT)
        assert live.seat.round.moves == [Move.HIT, Move.STAND]


def test_a_terminals_next_round_waits_for_its_least_time(dealt):
    with dealt(WIN, terminal=TerminalConfig(min_round_seconds=30)) as (live, session, _):
        live.act(Action.STAND)
        assert (live.refusal(Action.REPEAT), live.table.refreshes_in) == (Refusal.TOO_SOON, 30)
        session.clock.wait(30)
        assert live.refusal(Action.REPEAT) is None


def test_a_visits_last_round_leaves_only_its_moves(dealt):
    with dealt(WIN) as (live, _, _):
        live.is_last_round = True
        assert (set(live.open_actions), live.takes_chips) == (set(MOVES), False)
