import pytest

from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.errors import JournalBusyError, WriteFailedError, WriteFault
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.store import Store
from blackjack_mania.play.players import changes
from blackjack_mania.play.settings import CoachMode, Effects, Speed
from blackjack_mania.session.notices import Notice
from blackjack_mania.terminal.config import TerminalConfig
from tests.unseen import opened_session

WIN = "10 9 10 8 "


def deal(session):
    session.sitting.seat.place(1000)
    session.sitting.seat.deal()
    return session.sitting.seat


@pytest.mark.parametrize(
    ("fault", "notice"),
    [
        (WriteFault.DISK_FULL, Notice.DISK_FULL),
        (WriteFault.READ_ONLY, Notice.READ_ONLY),
        (WriteFault.OTHER, Notice.DISK_FAULT),
    ],
)
def test_a_failed_write_changes_nothing_and_names_its_cause(tmp_path, monkeypatch, fault, notice):
    def fail(*_):
        raise WriteFailedError(fault)

    with opened_session(tmp_path, WIN) as (session, _):
        seat = deal(session)
        with monkeypatch.context() as broken:
            broken.setattr(Store, "write", fail)
            assert not session.attempt(lambda: seat.play(Move.STAND))
        assert (session.notices, seat.in_round) == ([notice], True)
        assert session.attempt(lambda: seat.play(Move.STAND))
        assert seat.purse == 101_000


def test_damage_leaves_a_sitting_with_no_money_to_play(tmp_path):
    with opened_session(tmp_path):
        pass
    (tmp_path / JOURNAL).write_bytes(b"")
    with opened_session(tmp_path) as (session, _):
        assert (session.damaged, session.journal, session.sitting.seat.purse) == (True, None, 0)


def test_a_players_round_waits_while_another_plays(tmp_path):
    with opened_session(tmp_path, WIN) as (session, _):
        deal(session)
        moments = []
        session.sitting_ending.connect(lambda: moments.append(("ending", session.player.number)))
        session.sitting_began.connect(lambda: moments.append(("began", session.player.number)))
        session.change_player(changes.add_beginner(tmp_path, "Eva", "en").number)
        assert moments == [("ending", 1), ("began", 2)]
        assert not session.sitting.seat.in_round
        session.change_player(1)
        assert session.sitting.seat.in_round


def test_a_player_who_is_open_elsewhere_leaves_the_present_one_seated(tmp_path):
    with opened_session(tmp_path) as (session, _):
        eva = changes.add_beginner(tmp_path, "Eva", "en").number
        with opened_session(tmp_path, player=eva), pytest.raises(JournalBusyError):
            session.change_player(eva)
        assert (session.player.number, session.journal.folder) == (1, tmp_path)


def test_a_chosen_table_is_kept_and_one_asked_for_at_the_start_is_not(tmp_path):
    with opened_session(tmp_path, rules=TABLES["strip"]) as (session, _):
        assert session.sitting.seat.rules == TABLES["strip"]
    with opened_session(tmp_path) as (session, _):
        assert session.sitting.seat.rules == RULE_BOOK
        session.change_table(TABLES["european"])
    with opened_session(tmp_path) as (session, _):
        assert session.sitting.seat.rules == TABLES["european"]


def test_the_command_lines_settings_last_for_one_run_or_until_the_player_chooses(tmp_path):
    with opened_session(tmp_path, language="sk", speed=Speed.FAST) as (_, settings):
        assert settings.state[:3] == ("sk", Effects.LOW, Speed.FAST)
        settings.edit("speed", "instant")
    with opened_session(tmp_path) as (_, settings):
        assert settings.state[:3] == ("en", Effects.LOW, Speed.INSTANT)


def test_a_terminal_without_a_coach_cannot_switch_it_on(tmp_path):
    with opened_session(tmp_path, terminal=TerminalConfig(coach=False)) as (_, settings):
        settings.edit("coach", "always")
        assert settings.state.coach is CoachMode.OFF
