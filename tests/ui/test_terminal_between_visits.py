"""The attract screen, the end of a visit, and what an idle terminal leaves alone."""

import sys

from blackjack_mania.terminal.beacon import look_at
from tests.ui.helpers import backend, shown, taps
from tests.ui.image_states import draw_logo


def test_a_silent_hand_plays_now_and_then_and_a_touch_still_begins_a_visit(terminal, monkeypatch):
    table, heard = terminal(), []
    for name in ("play", "say"):
        monkeypatch.setattr(backend(table).speaker, name, heard.append)
    seen = []
    for _ in range(82):
        table.advance(1)
        seen.append(table.text("demo-verdict") if shown(table, "demo") else None)
    assert list(dict.fromkeys(seen)) == [None, "Demonstration", "Double", "Win", "Stand", "Loss"]
    assert seen.count(None) > len(seen) * 2 / 3
    assert (heard, backend(table).session.journal.meters().rounds) == ([], 0)
    table.tap("attract")
    assert table.available("spot")


def test_an_idle_terminal_is_seen_to_run_and_writes_nothing_to_its_folder(terminal, tmp_path):
    def files():
        found = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*")}
        if sys.platform != "linux":  # Only Linux has a folder in memory for the beat.
            del found[beacon._beat_file]
        return found

    table = terminal()
    beacon = backend(table)._reporter._beacon
    before = files()
    for _ in range(20):
        beacon._told_at -= 60  # It beats by the real clock.
        table.advance(60)
    assert (files(), look_at(tmp_path).state) == (before, "in-service")


def test_the_question_that_ends_a_visit_tells_how_it_went(terminal):
    table = terminal("10 9 10 8")
    taps(table, "begin end-visit")
    assert not shown(table, "summary-net")
    taps(table, "stay spot deal stand end-visit")
    assert [table.text(f"summary-{name}") for name in ("reason", "net", "choices")] == [
        "You played 1 round.",
        "+€5.00",
        "Every choice you made was right. Well played!",
    ]


def test_the_logo_stays_on_the_table_during_play(terminal, tmp_path):
    draw_logo(tmp_path / "logo.png")
    table = terminal("10 9 10 8", 'logo = "logo.png"')
    taps(table, "begin spot deal")
    for size in ((1920, 1080), (1080, 1920), (1024, 768)):
        table.resize(*size)
        assert shown(table, "table-logo")[0].property("paintedWidth") > 100
