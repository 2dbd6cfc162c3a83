"""Reads the game's orders, one JSON list a line, and ends the process when the game ends."""

import faulthandler
import json
import os
import sys
import threading
from pathlib import Path
from queue import Empty, SimpleQueue

from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.levels import Levels
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.process.mixer import Mixer

# Seconds that one step may take. On a frozen server SDL waits for good and holds the GIL, so no
# Python thread could end the process then. faulthandler's timer needs no GIL.
_STUCK = 3


def _read(orders: SimpleQueue[bytes]) -> None:
    for order in sys.stdin.buffer:
        orders.put(order)
    os._exit(0)  # The pipe closes however the game ends, even when it is killed.


def _obey(mixer: Mixer, order: bytes) -> None:
    match json.loads(order):
        case ["configure", *levels]:
            mixer.configure(Levels(*levels))
        case ["play", effect, deadline]:
            mixer.play(Effect(effect), deadline)
        case ["say", line, deadline]:
            mixer.say(Line(line), deadline)
        case ["hush"]:
            mixer.hush()


def obey_orders(folder: Path) -> None:
    orders: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read, args=[orders], daemon=True).start()
    mixer = Mixer(folder)
    next_step = None
    while True:
        try:
            order = orders.get(timeout=next_step)
        except Empty:
            order = None
        faulthandler.dump_traceback_later(_STUCK, exit=True)
        if order is not None:
            _obey(mixer, order)
        next_step = mixer.step()
        faulthandler.cancel_dump_traceback_later()
