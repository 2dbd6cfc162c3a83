import json
import shlex

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from blackjack_mania.cli.main import main
from tests.benchmarks.journal import make_journal
from tests.ui.helpers import faces, fields, middle, notice, shown, taps, touch, wait_until

SPLIT_THEN_OPEN = "8s 6h 8d 10c 3c Kh Qs 9d  10s 9h 7d 5c"


def test_a_row_tells_the_round(open_game):
    table = open_game(SPLIT_THEN_OPEN)
    taps(table, "chip-10 spot deal split double stand repeat history")
    assert table.text("history-count") == "1 round"  # Not the one in progress.
    for part in ("8 of spades", "Split, Double, Stand", "STAKE €30.00", "WIN €60.00", "€130.00"):
        assert part in table.text("round-1")


def test_a_replay_steps_through_and_leaves_the_live_round_alone(open_game):
    table = open_game(SPLIT_THEN_OPEN)
    taps(table, "chip-10 spot deal split double stand repeat")
    live = faces(table), fields(table)
    taps(table, "history round-1")
    assert table.text("mode") == "Replay"
    assert (faces(table), fields(table)) == (["8s", "6h", "8d", ""], (9000, 1000, 0))
    for key in (Qt.Key_H, Qt.Key_S, Qt.Key_Space, Qt.Key_T):
        table.key(key)
    taps(table, "replay-next replay-next replay-back")
    assert table.text("mode-detail").endswith("Move 1 of 3: Split")
    assert len(faces(table)) == 6
    taps(table, "replay-next replay-next")
    assert fields(table) == (13000, 3000, 6000)
    assert not table.available("replay-next")
    taps(table, "close close")
    assert (faces(table), fields(table)) == live
    assert table.available("hit")


def test_a_replay_keeps_the_chips_on_the_spot(open_game):
    table = open_game("A 9 K 7")
    taps(table, "spot deal spot spot history round-1")
    table.key(Qt.Key_Escape)
    assert table.available("round-1")
    assert fields(table) == (9750, 1000, 0)


def test_a_replay_marks_mistakes(open_game):
    table = open_game("10 6 10 10 A 5")
    taps(table, "chip-10 spot deal hit stand history round-1 replay-next")
    assert notice(table).startswith("Standing is much better: most cards would take 20 over 21")
    table.tap("replay-next")
    assert notice(table) == ""


def test_a_copied_round_plays_again_on_the_command_line(open_game, capsys):
    table = open_game(SPLIT_THEN_OPEN)
    taps(table, "chip-10 spot deal split double stand history round-1 replay-copy")
    assert main([*shlex.split(QGuiApplication.clipboard().text())[1:], "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["purse"] == "130.00"


def test_export_follows_the_language_and_overwrites_nothing(open_game, tmp_path):
    table = open_game("A 9 K 7", data_dir=tmp_path, language="sk")
    taps(table, "spot deal history export-csv export-csv export-json")
    (one, _), (as_json,) = list(tmp_path.glob("*.csv")), list(tmp_path.glob("*.json"))
    assert ';"12,50";' in one.read_text(encoding="utf-8-sig")
    assert json.loads(as_json.read_text())[0]["purse"] == "107.50"
    assert as_json.name in notice(table)


def listed(table):
    names = (item.objectName() for item in shown(table))
    return sorted(int(name[6:]) for name in names if name.startswith("round-"))


def test_a_long_history_scrolls_by_touch_and_keeps_its_place_after_a_replay(open_game, tmp_path):
    make_journal(tmp_path, 500)
    table = open_game(data_dir=tmp_path)
    table.tap("history")
    start = middle(table, "history-list")
    assert listed(table)[-1] == 500

    def swipe():
        touch(table, ("press", 0, start + QPoint(0, 200)))
        for step in range(1, 11):
            touch(table, ("move", 0, start + QPoint(0, 200 - step * 45)))
        touch(table, ("release", 0, start - QPoint(0, 250)))
        table.settle()
        return listed(table)[-1] < 460

    wait_until(swipe)
    assert not shown(table, "mode")  # A swipe is no tap.
    wait_until(lambda: not table.item("history-list").property("moving"))
    table.tap("history-position")
    chosen = listed(table)[-4]
    assert 230 < chosen < 260
    taps(table, f"round-{chosen} close")
    assert {chosen - 1, chosen, chosen + 1} <= set(listed(table))


def test_opening_the_history_mid_playback_shows_the_end_first(open_game):
    table = open_game("10 6 9 10 K", speed="fast")
    taps(table, "spot deal")
    table.tap("stand", wait=False)
    table.tap("history", wait=False)
    assert fields(table) == (10500, 500, 1000)
