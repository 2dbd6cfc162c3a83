"""A bare QML window, with nothing imported that it does not need."""

import sys

from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine

app, engine = QGuiApplication([]), QQmlApplicationEngine()
engine.load(__file__.replace("bare.py", "Bare.qml"))
window = engine.rootObjects()[0]
window.drawn.connect(lambda: print("drawn", flush=True))
if "moving" in sys.argv:
    import time
    from itertools import pairwise

    from PySide6.QtCore import Qt, QTimer

    frames = []
    window.setProperty("moving", True)
    if "large" in sys.argv:
        window.resize(3840, 2160)
    window.frameSwapped.connect(lambda: frames.append(time.perf_counter()), Qt.QueuedConnection)
    QTimer.singleShot(20_000, app.quit)
    app.exec()
    print([(b - a) * 1000 for a, b in pairwise(frames[20:])])
else:
    app.exec()
