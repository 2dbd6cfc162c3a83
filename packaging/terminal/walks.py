"""The ways through the game's screens that the proof takes, first here and then in QEMU.

A step is a control to touch. `?NAME` is only looked at, and `NAME<` is known by its left half.
`:WORD` tells the probe what happens to the machine at that point.
"""

from common.product import ROOT

RELEASED_DATA = ROOT / "tests/data/release-1.1.0/terminal"
PIN = "1357"
CLOCK_TYPED = "01.06.2030 12:00"
# The day that was typed, and one for each later start.
DAYS = ("2030-06-01", "2030-06-02", "2030-06-03")


def _typing(pad: str, text: str, enter: str) -> str:
    return " ".join(f"{pad}-{key}" for key in (*filter(str.isdigit, text), enter))


_TARGETS = "welcome-screen touch-target touch-target touch-target touch-target"
_ENTER = f"operator-corner {_typing('pin', PIN, 'enter')}"
_INSTALL = "stick-update stick-offer-1 stick-confirm"
_REFUSED = "?stick-status stick-back"

WALKS = {
    "visit": {"round": "begin ?end-visit spot deal no stand ?repeat"},
    "operator": {
        "touch, not kept": f"{_TARGETS} ?keep :wait",
        "touch": f"{_TARGETS} keep",
        "language and zone": "language-en time-zone zone-Europe/Athens",
        "clock": f"clock< {_typing('digit', CLOCK_TYPED, 'ok')} ?clock<",
        "restore": "usb-stick stick-restore stick-offer-1 stick-confirm ?stick-note close",
        "pin": f"new-pin {_typing('digit', PIN, 'ok')} {_typing('digit', PIN, 'ok')} set-up-done",
        "setting": f":speaker {_ENTER} configure tab-visits config-top_up close",
        "speaker": "equipment sound-output-2",
        "speaker again": "sound-output-2",
        "meters": "close usb-stick stick-meters ?stick-note stick-back",
        "no-stick": f":no-stick stick-meters {_REFUSED}",
        "unformatted": f":unformatted stick-meters {_REFUSED}",
        "read-only": f":read-only stick-meters {_REFUSED}",
        "full": f":full stick-meters {_REFUSED}",
        "damaged-update": f":damaged-update {_INSTALL} {_REFUSED}",
        "install": f":pulled-out {_INSTALL}",
        "pulled-out": _REFUSED,
        "turn": f":restart {_ENTER} equipment rotation-90 keep close",
        "update": f"usb-stick {_INSTALL} stick-restart",
        "after the update": f":restart {_ENTER} ?meter-rounds equipment ?sound-output-2 close",
        "shut down": "shut-down ?cancel confirm",
    },
}
