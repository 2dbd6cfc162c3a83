"""A visitor who tries every control and key gets past nothing that the operator has set."""

import random
from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtTest import QSignalSpy, QTest

from blackjack_mania.engine.tables import TABLES
from blackjack_mania.session.notices import Notice
from tests.ui.helpers import backend, is_control, shown
from tests.ui.monkey import seeded_cards

STRICT = "top_up = false\ncoach = false\nmatches = false\nmax_volume = 30"
VISITORS_PAGES = """NONE ATTRACT SETTINGS INFO ABOUT HISTORY STATISTICS LEARN GLOSSARY STAKE_PAD
    LEAVE IDLE_WARNING SUMMARY REMINDER"""
KEYS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Plus", "Return", *(f"F{n}" for n in range(1, 13))]
WAYS_BACK = ("close", "leave", "stay")


def test_no_control_or_key_passes_the_operators_settings(terminal, tmp_path, monkeypatch):
    chance, tried, opened = random.Random(1), Counter(), []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    table = terminal(seeded_cards(chance, 2000), STRICT)
    table.resize(640, 480)  # Quicker to draw.
    game, files, pages, notices = backend(table), {*tmp_path.iterdir()}, set(), set()
    exits, windows = QSignalSpy(game.operator.exit_asked), QGuiApplication.topLevelWindows()
    game.navigation.changed.connect(lambda: pages.add(game.navigation.state.page.name))
    game.notices.changed.connect(lambda: notices.add(game.notices.state.notice))
    for step in range(400):
        page = game.navigation.state.page
        names = sorted({it.objectName() for it in shown(table) if is_control(it)})
        name = min(names, key=lambda n: (tried[page, n], n in WAYS_BACK, chance.random()))
        tried[page, name] += 1
        table.tap(name, force=True)
        if not game.navigation.state.covered:
            key = getattr(Qt.Key, f"Key_{KEYS[tried['key'] % len(KEYS)]}")
            QTest.keyClick(table.window, key, Qt.ControlModifier)
            table.key(key)
            tried["key"] += 1
        sitting = game.session.sitting
        assert max(game.speaker._levels[:3]) <= 0.3 + 1e-9, step
        assert sitting.seat.rules == TABLES["mania"], step
        assert not game.visits.in_visit or sitting.seat.purse <= 5000 + sitting.net, step
    assert tried["key"] >= len(KEYS)
    assert {"SETTINGS", "HISTORY", "STATISTICS", "LEARN"} <= pages <= {*VISITORS_PAGES.split()}
    assert not notices & {Notice.HINT, Notice.VERDICT, Notice.TOPPED_UP, Notice.COPIED}
    assert (exits.count(), opened, QGuiApplication.topLevelWindows()) == (0, [], windows)
    assert {file.name for file in {*tmp_path.iterdir()} - files} <= {"backups"}
