"""Players, starting afresh, backups and restores, by touch."""

import shutil
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.gui.game_window import GameWindow
from blackjack_mania.gui.qml_window import table_scene
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.players import changes, moving
from blackjack_mania.play.players.roster import Player
from blackjack_mania.session.setup import Setup
from blackjack_mania.system.clock import Clock
from blackjack_mania.testing import open_table
from tests.journal.playing import tamper
from tests.journal.test_released_data import RELEASED
from tests.play.belongings import names, no_progress
from tests.ui.helpers import backend, cents, faces, notice, shown, taps, wait_until, workers_held
from tests.ui.learning import answer_all

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def two_players(tmp_path):
    for name in ("Ann", "Ben"):
        changes.add_beginner(tmp_path, name, "en")
    return tmp_path


def type_on_a_keyboard(table, text):
    for letter in text:
        event = QKeyEvent(QEvent.KeyPress, Qt.Key_unknown, Qt.NoModifier, letter)
        QCoreApplication.sendEvent(table.window, event)


def what_the_player_sees(table):
    """The round on the felt, the history, the all-time statistics and the progress."""
    seen = [faces(table), table.text("purse")]
    taps(table, "history")
    seen.append([row.property("text") for row in shown(table) if "round-" in row.objectName()])
    taps(table, "close statistics tab-all")
    wait_until(lambda: not backend(table).pages.statistics.counting)
    seen.append(backend(table).pages.statistics.state.figures)
    taps(table, "close learn")
    wait_until(lambda: not backend(table).pages.pupil.counting)
    standing = backend(table).pages.overview.state.standing
    seen.append((standing.answers_missing, standing.cost, standing.due, standing.tests))
    taps(table, "close")
    return seen


def test_each_player_has_their_own_game_and_a_round_waits_for_its_owner(tmp_path):
    cards = "A 9 K 7  8 10 8 9  10 9 10 8  3"
    with open_table(cards=cards, purse="100", language="en", data_dir=tmp_path) as table:
        assert (notice(table), shown(table, "player-initial")) == ("", [])
        taps(table, "settings setting-large-deck limit-50 limit-confirm tables table-strip")
        taps(table, "spot deal repeat")
        first = what_the_player_sees(table)

        taps(table, "settings players add-player key-accents key-ž key-o key-x key-erase key-space")
        taps(table, "key-shift key-m key-signs key-2 name-ok")
        assert notice(table) == "Žo m2 is playing. Change players in Settings."
        assert (table.text("player-initial"), table.window.title()) == (
            "Ž",
            "Žo m2 · Blackjack Mania",
        )
        assert (faces(table), cents(table, "purse")) == ([], 100_000)
        taps(table, "settings")
        assert "Mania" in table.text("tables")
        assert not table.item("setting-large-deck").property("checked")
        assert backend(table).limits.state.loss.limit == 0
        taps(table, "close spot deal stand")
        second = what_the_player_sees(table)
        assert (len(second[2]), second[1], second[4][0]) == (1, "€1,005.00", 9)

        taps(table, "settings players player-1")
        assert notice(table) == "Player 1 is playing. Your unfinished round is back."
        assert what_the_player_sees(table) == first
        assert backend(table).limits.state.loss.limit == 5000
        taps(table, "hit settings")
        assert "Strip" in table.text("tables")
        assert table.item("setting-large-deck").property("checked")
        taps(table, "players player-2")
    with open_table(language="en", data_dir=tmp_path) as table:
        assert (notice(table)[:5], table.text("purse")) == ("Žo m2", second[1])


def test_a_name_from_a_real_keyboard_is_checked_as_it_is_typed(open_game, two_players):
    table = open_game(data_dir=two_players)
    taps(table, "settings players rename-2")
    type_on_a_keyboard(table, "ann")
    table.key(Qt.Key_Return)
    assert table.text("name-reason") == "A player has that name already"
    type_on_a_keyboard(table, "x" * 30)
    assert (table.available("name-ok"), "32" in table.text("name-reason")) == (False, True)
    table.key(Qt.Key_Escape)
    taps(table, "rename-2")
    type_on_a_keyboard(table, "<b>Ľ/%1🂡🂡")
    taps(table, "key-erase")
    table.key(Qt.Key_Return)
    assert table.text("player-2") == "<b>Ľ/%1🂡"
    assert (names(two_players)[1], faces(table)) == ("<b>Ľ/%1🂡", [])


def test_starting_afresh_and_removing_ask_first_and_can_be_undone(open_game, tmp_path):
    table = open_game("10 10 8 10", data_dir=tmp_path)
    taps(table, "settings setting-large-deck limit-20 limit-confirm close chip-20 spot deal stand")
    before = what_the_player_sees(table)
    taps(table, "settings players")
    assert not table.available("remove-1")
    taps(table, "afresh set-aside-cancel afresh")
    assert "Bring back" in table.text("prompt")
    taps(table, "set-aside-confirm")
    assert "Bring it back in Settings" in notice(table)
    assert (cents(table, "purse"), table.available("chip-1")) == (100_000, False)
    _, _, rounds, figures, progress = what_the_player_sees(table)
    assert (rounds, figures.rounds, progress[1:3]) == ([], 0, (0, 0))
    assert "daily loss limit" in notice(table)
    assert not backend(table).preferences.state.offer_lesson
    assert backend(table).preferences.state.large_deck

    taps(table, "settings players bring-back-1")
    assert names(tmp_path) == ["Player 1", "Player 1 (2)"]
    taps(table, "remove-1 set-aside-confirm close")
    assert names(tmp_path) == ["Player 1 (2)"]
    assert what_the_player_sees(table)[1:] == before[1:]
    assert shown(table, "player-initial") == []


def test_a_released_folder_moves_to_another_computer(tmp_path):
    old, new = shutil.copytree(RELEASED / "desktop", tmp_path / "old"), tmp_path / "new"
    with open_table(language="en", data_dir=old) as table:
        from_rounds = what_the_player_sees(table)[4]
        taps(table, "learn review")
        answer_all(table, hands=2)
        taps(table, "close close")
        before = what_the_player_sees(table)
        assert (len(before[0]), len(before[2]), before[4] != from_rounds) == (6, 5, True)
        taps(table, "settings players back-up")
        (file,) = old.glob("blackjack-mania-Player-1-*.bjmania")
        assert notice(table) == f"Saved as {file}"
    with open_table(language="en", data_dir=new) as table:
        (new / file.name).write_bytes(file.read_bytes()[:-1])
        taps(table, "settings players restore-player")
        assert notice(table) == "That backup is cut short. Copy it again."
        shutil.copy(file, new)
        taps(table, "restore-player")
        with workers_held(table):
            table.tap("name-ok", wait=False)
            assert table.text("transfer-progress") == "0%"
            table.key(Qt.Key_Escape, wait=False)
        assert (names(new), notice(table)) == (["Player 1"], "")
        taps(table, "restore-player name-ok")
        assert names(new) == ["Player 1", "Player 1 (2)"]
        assert what_the_player_sees(table) == before


def test_one_players_trouble_holds_up_nobody_else(open_game, two_players):
    table, ben = open_game(data_dir=two_players), two_players / "players/2"
    with closing(Journal.open(ben)):
        taps(table, "settings players player-2")
    assert "another window" in notice(table)
    tamper(ben, "PRAGMA user_version = 99")
    taps(table, "player-2")
    assert ("newer version" in notice(table), table.text("player-initial")) == (True, "A")
    (ben / JOURNAL).write_bytes(b"")
    taps(table, "player-2 players")
    assert not table.available("back-up")
    taps(table, "player-1")
    assert table.available("spot")
    taps(table, "settings players player-2 start-afresh")
    assert [path.parent for path in two_players.rglob("damaged-1")] == [ben]


def test_a_switch_leaves_a_replay_and_an_export_is_the_players_own(open_game, two_players):
    table = open_game("A 9 K 7  A 9 K 7  A 9 K 7", data_dir=two_players)
    taps(table, "spot deal repeat history round-1")
    table.key(Qt.Key_F2)
    taps(table, "players player-2 spot deal history export-csv close settings open-data-folder")
    (export,) = two_players.glob("*.csv")
    assert len(export.read_text().splitlines()) == 2
    assert table.text("data-folder") == str(two_players)
    assert notice(table) == f"The data is in {two_players}"


def test_the_windows_place_is_the_computers(tmp_path):
    def opening_width(data):
        window = GameWindow(
            table_scene(), Setup(data, ShuffledShoe(), Clock()), None, remember_place=True
        )
        width = window.window.width()
        window.close()
        return width

    here, there, file = tmp_path / "here", tmp_path / "there", tmp_path / "me.bjmania"
    with closing(Journal.open(here)) as journal:  # Where release 1.0.0 kept it.
        journal.save_value("geometry", '{"x": 9, "y": 50, "width": 555, "height": 444}')
    assert opening_width(here) == 555
    changes.choose(here, changes.add_beginner(here, "Ben", "en").number)
    assert opening_width(here) == 555
    moving.back_up(here, Player(), file, no_progress)
    moving.restore(there, file, "Ann", no_progress)
    assert opening_width(there) != 555


def test_a_terminal_has_none_of_this(terminal, two_players):
    changes.choose(two_players, 2)
    table = terminal()
    taps(table, "language-en settings")
    assert not any(map(table.available, ("players", "open-data-folder")))
    assert shown(table, "data-folder") == shown(table, "player-initial") == []
    assert backend(table).session.journal.folder == two_players
