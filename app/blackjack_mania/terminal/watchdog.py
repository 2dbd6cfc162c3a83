"""systemd's notification protocol. Without a service manager it does nothing."""

import os
import sys
from contextlib import suppress

_BEATS_PER_TIMEOUT = 3


class Watchdog:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self.is_supervised = bool(address)
        self.interval = _beat_interval() if address else None  # Seconds between beats.

    def ready(self) -> None:
        self._send(b"READY=1")

    def beat(self) -> None:
        self._send(b"WATCHDOG=1")

    def status(self, line: str) -> None:
        self._send(f"STATUS={line}".encode(errors="replace"))

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> None:
        if sys.platform != "win32" and self._address:
            import socket

            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)  # A listener that has stalled must not stall the game.
                sender.sendto(message, self._address)


def _beat_interval() -> float | None:
    # WATCHDOG_PID is not compared: a launcher may be the process that systemd knows.
    try:
        timeout = int(os.environ.get("WATCHDOG_USEC", "")) / 1e6
    except (ValueError, OverflowError):
        return None
    return timeout / _BEATS_PER_TIMEOUT if timeout > 0 else None
