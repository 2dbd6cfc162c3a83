"""Qt's threads and Python's never wait for each other. A deadlock ends the puppet."""

from tests.audio.pulse import PulseServer, wait_until
from tests.audio.puppet import AUDIO, puppet

# `senderSignalIndex` keeps the GIL while it takes one of the 131 locks that all objects share.
CONTEND = (
    "import time; from PySide6.QtCore import QObject",
    "objects = [QObject() for _ in range(1000)]",
    "def take_locks(): [o.senderSignalIndex() for o in objects]",
    "def before(end): return iter(lambda: time.monotonic() < end, False)",
    "def contend(seconds): [take_locks() for _ in before(time.monotonic() + seconds)]",
)
NOTE_PRIMED = (
    "from shiboken6 import createdByPython, getAllValidWrappers",
    "from PySide6.QtCore import QObject",
    "from blackjack_mania.bridge import senders; real, primed = senders.prime, []",
    "senders.prime = lambda *objects: (real(*objects), primed.extend(objects))",
)
NEVER_LISTENED_TO = {"GameWindow", "QQmlComponent", "ArtProvider", "QTranslator"}


def test_sounds_end_while_python_wants_qts_locks(pulse: PulseServer) -> None:
    with puppet(pulse.environment, *AUDIO, *CONTEND, "audio.start()") as app:
        for _ in range(3):
            app.run("levels(1, 1, 1); audio.play('win'); audio.say('bets', '')")
            wait_until(pulse.streams, "a sound")
            app.run("levels(1, 0, 0); contend(0.3)")
            pulse.unplug()  # All the players go, and new ones are made.
            app.run("contend(0.3)")
            pulse.plug()
        app.run("audio.close()")


def test_every_sender_made_in_python_is_primed(pulse: PulseServer) -> None:
    with puppet(pulse.environment, *NOTE_PRIMED) as app:
        app.run(
            "from blackjack_mania.testing import open_table",
            "from blackjack_mania.gui.geometry import GeometryKeeper",
            "opened = open_table(language='sk'); table = opened.__enter__()",
            "keeper = GeometryKeeper(table.window, table._backend.session)",
            "from blackjack_mania.bridge.audio.thread import audio_thread; import threading",
            "loaded = threading.Event(); audio_thread().post(loaded.set); loaded.wait()",
            "made = [w for w in getAllValidWrappers() if isinstance(w, QObject)]",
            "left = {type(o).__name__ for o in made if createdByPython(o) and o not in primed}",
            "assert 'QAudioOutput' in {type(o).__name__ for o in primed}",
            f"assert left <= {NEVER_LISTENED_TO}, left",
            "opened.__exit__(None, None, None)",
        )


def test_a_slot_may_wait_for_a_thread_that_needs_python(pulse: PulseServer) -> None:
    """`clock.start()` would never return, like a player that stops while its decoder logs."""
    with puppet(pulse.environment, *AUDIO) as app:
        app.run(
            "from PySide6.QtCore import Qt, QTimeLine, Slot, QObject",
            "from blackjack_mania.bridge.audio.thread import audio_thread, call_without_gil",
            "heard = []",
            "def hear(self): heard.append(1)",
            "class Listener(QObject): hear = Slot()(hear)",
            "listener = Listener(); listener.moveToThread(audio_thread().thread())",
            "clock = QTimeLine(); waiting = Qt.ConnectionType.BlockingQueuedConnection",
            "clock.stateChanged.connect(listener.hear, waiting)",
            "call_without_gil(clock, 'start'); call_without_gil(clock, 'stop')",
            "assert heard == [1, 1]",
        )
