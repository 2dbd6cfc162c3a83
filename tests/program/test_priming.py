"""Every object made in Python is primed against the deadlock that typed/senders.py describes."""

import shiboken6
from PySide6.QtCore import QObject

from blackjack_mania.testing import open_table

NEVER_LISTENED_TO = {"GameWindow", "QQmlComponent", "ArtProvider", "QTranslator"}


def test_every_sender_made_in_python_is_primed(qapp, monkeypatch):
    made_in_python, primed = shiboken6.createdByPython, []

    def made_so_far():
        wrappers = shiboken6.getAllValidWrappers()
        return {w for w in wrappers if isinstance(w, QObject) and made_in_python(w)}

    def note(sender):
        primed.append(sender)
        return made_in_python(sender)

    # `prime` asks this of each sender, under whichever name it was imported.
    monkeypatch.setattr(shiboken6, "createdByPython", note)
    before = made_so_far()
    with open_table(language="sk"):
        made = made_so_far() - before
        assert "GeometryKeeper" in {type(sender).__name__ for sender in made}
        assert {type(sender).__name__ for sender in made - set(primed)} <= NEVER_LISTENED_TO
