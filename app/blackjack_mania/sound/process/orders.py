"""Carries out the game's orders."""

import faulthandler
from pathlib import Path
from queue import Empty
from typing import Any

from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.levels import Levels
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.process.mixer import Mixer
from blackjack_mania.system.helper_side import Parent

# Seconds that one step may take. On a frozen server SDL waits for good and holds the GIL, so no
# Python thread could end the process then. faulthandler's timer needs no GIL.
_STUCK = 3


def _obey(mixer: Mixer, order: Any) -> None:
    match order:
        case ["configure", *levels]:
            mixer.configure(Levels(*levels))
        case ["play", effect, deadline]:
            mixer.play(Effect(effect), deadline)
        case ["say", line, deadline]:
            mixer.say(Line(line), deadline)
        case ["hush"]:
            mixer.hush()


def obey_orders(parent: Parent, folder: Path) -> None:
    mixer = Mixer(folder)
    next_step = None
    while True:
        try:
            order = parent.receive(next_step)
        except Empty:
            order = None
        faulthandler.dump_traceback_later(_STUCK, exit=True)
        if order is not None:
            _obey(mixer, order)
        next_step = mixer.step()
        faulthandler.cancel_dump_traceback_later()
