"""Keeps objects made in Python from deadlocking with another thread.

When a receiver is destroyed, Qt calls each sender's `disconnectNotify` under a lock that
unrelated objects share. At an object's first such call, PySide takes the GIL to look for an
override. A thread that has the GIL and wants that lock then waits for good.
"""

import shiboken6
from PySide6.QtCore import QObject


def prime(*senders: QObject) -> None:
    """Has PySide look for the override now, under no lock.

    It remembers that there is none, until a callable is stored on the object.
    """
    receiver = QObject()
    for sender in filter(shiboken6.createdByPython, senders):
        sender.objectNameChanged.connect(receiver.objectNameChanged)
        sender.objectNameChanged.disconnect(receiver.objectNameChanged)


def prime_with_children(root: QObject) -> None:
    prime(root, *root.findChildren(QObject))
