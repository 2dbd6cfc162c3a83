"""No object that the scene listens to needs the GIL to hear of a disconnection."""

import shiboken6
from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.shared.backlog import Backlog
from blackjack_mania.bridge.typed import QmlObject
from blackjack_mania.bridge.typed.rows import PagedRows, Rows
from tests.ui.helpers import backend, taps


class Unprimed(QObject):
    pass


def note_asked(sender, _signal):
    """Must outlive the test: PySide keeps calling an override, even after it is freed."""
    sender.asked = True


def test_qt_no_longer_asks_python_about_a_disconnection(open_game, monkeypatch):
    table = open_game("10 6 9 10 K")
    taps(table, "settings coach-always close spot deal stand history close statistics close")
    senders = backend(table).findChildren(QObject)
    for kind in (QmlObject, Rows, PagedRows, Alarm, Backlog, Unprimed):
        monkeypatch.setattr(kind, "disconnectNotify", note_asked)
    unprimed, receiver = Unprimed(), QObject()
    for sender in (*senders, unprimed):
        sender.objectNameChanged.connect(receiver.objectNameChanged)
    shiboken6.delete(receiver)
    assert [s for s in (*senders, unprimed) if hasattr(s, "asked")] == [unprimed]
