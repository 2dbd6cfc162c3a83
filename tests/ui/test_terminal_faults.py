"""A terminal meets damage, a full disk and restarts."""

from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.store import Store
from blackjack_mania.testing import open_table
from tests.journal.playing import tamper
from tests.ui.helpers import (
    fields,
    notice,
    open_menu,
    shown,
    taps,
)

WIN = "10 9 10 8 "


def test_damage_is_out_of_service_until_the_operator_acts(terminal, terminal_options, tmp_path):
    with open_table(**terminal_options()):
        pass
    (tmp_path / JOURNAL).write_bytes(b"")
    table = terminal()
    taps(table, "!spot !deal")
    assert shown(table, "out-of-service")
    open_menu(table)
    taps(table, "recover start-afresh close")
    assert shown(table, "attract")


def test_a_check_that_finds_damage_stops_the_terminal(terminal, terminal_options, tmp_path):
    with open_table(cards="A 9 K 7 " * 25, **terminal_options()) as table:
        taps(table, "language-en spot deal" + " repeat" * 24 + " end-visit leave")
    table = terminal()
    open_menu(table)
    tamper(tmp_path, "UPDATE rounds SET returned = returned + 100 WHERE id = 2")
    taps(table, "check close")
    assert shown(table, "out-of-service")


def test_a_restored_backup_does_not_bring_its_visitor_back(terminal, terminal_options, tmp_path):
    with open_table(cards=WIN, **terminal_options()) as table:
        taps(table, "language-sk spot deal stand")
    (tmp_path / JOURNAL).write_bytes(b"")
    table = terminal()
    open_menu(table)
    taps(table, "recover close recover restore")
    assert table.text("meter-rounds") == "1"
    table.tap("close")
    assert shown(table, "attract")


def disk_full(*_):
    raise WriteFailedError(WriteFault.DISK_FULL)


def test_a_full_disk_is_out_of_service_until_it_is_mended(terminal, monkeypatch):
    table = terminal(WIN)
    taps(table, "language-en spot deal")
    with monkeypatch.context() as broken:
        broken.setattr(Store, "write", disk_full)
        table.tap("stand")
        table.advance(11)
        assert shown(table, "out-of-service")
        assert notice(table) == ""
    table.advance(11)
    table.tap("stand")
    assert fields(table) == (5500, 500, 1000)


def test_a_terminal_that_cannot_open_its_journal_stays_and_tries_again(terminal, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Store, "__init__", disk_full)
        table = terminal()
        table.advance(11)
        assert shown(table, "out-of-service")
        open_menu(table)
        assert shown(table, "unusable")
        table.tap("close")
    table.advance(11)
    assert shown(table, "attract")


def test_a_visitors_round_never_reaches_a_desktop_purse(open_game, terminal_options, tmp_path):
    with open_table(cards=WIN, purse="777", **terminal_options()) as table:
        taps(table, "language-en spot deal")
    assert fields(open_game(data_dir=tmp_path)) == (77700, 0, 0)


def test_a_desktops_round_is_all_that_a_visitor_can_play_of_its_purse(terminal, tmp_path):
    with open_table(cards=WIN, data_dir=tmp_path) as table:
        taps(table, "spot deal")
    table = terminal()
    table.tap("stand")
    table.advance(0)
    assert shown(table, "attract")
