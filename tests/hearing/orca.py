"""A private desktop with a real Orca, whose speech is read from its log."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

_BUS = """<busconfig><type>session</type><listen>unix:path={}/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
_SYNTHESISER = """AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
"""
# Orca buffers its log unless told not to. It is to echo typed letters, and not every key.
_CUSTOMISATIONS = """import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.enableEchoByCharacter = True
"""
_GAME = """import json, sys
from PySide6.QtCore import QEventLoop
from blackjack_mania.testing import open_table
with open_table(speed="fast", size=(1024, 768), **json.loads(sys.argv[1])):
    QEventLoop().exec()
"""
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|$)")
PATIENCE = 60


class Desktop(ExitStack):
    """`root` holds a Debian with its own Orca, and `home` is the same folder inside and outside."""

    def __init__(self, root: Path, home: Path):
        super().__init__()
        self._root, self._home, self._game = root, home, None
        self._errors = self.enter_context((home / "errors.log").open("w"))
        self._environment = {
            "PATH": "/usr/bin:/bin:/usr/sbin",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "XDG_SESSION_TYPE": "x11",
            "GSETTINGS_BACKEND": "keyfile",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus",
            "BLACKJACK_MANIA_SILENT": "1",
        }

    def start(self):
        home = self._home
        for name, text in {
            "bus.conf": _BUS.format(home),
            "speechd/speechd.conf": _SYNTHESISER,
            ".libao": "default_driver=null\n",  # The voice is real, and goes nowhere.
            ".local/share/orca/orca-customizations.py": _CUSTOMISATIONS,
        }.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text)
        ours, theirs = os.pipe()
        screen = ("-screen", "0", "1100x850x24", "-noreset", "-nolisten", "tcp")
        self._run("Xvfb", "-displayfd", theirs, *screen, pass_fds=[theirs])
        self._environment["DISPLAY"] = ":" + os.read(ours, 9).decode().strip()
        self._run("dbus-daemon", "--nofork", f"--config-file={home}/bus.conf")
        _until((home / "bus").exists, "bus")
        self._run("openbox")
        launcher = ("--launch-immediately", "--a11y=1", "--screen-reader=1")
        self._run_inside("/usr/libexec/at-spi-bus-launcher", *launcher)
        self._run_inside("speech-dispatcher", "-s", "-t", "0", "-C", home / "speechd")
        _until(lambda: any(home.glob("at-spi/bus*")), "accessibility bus")
        self._run_inside("/usr/libexec/at-spi2-registryd")
        log = home / "orca.log"
        # An Orca will not start if it sees another, so each sees only its own processes.
        self._run_inside("orca", "--debug-file", log, hidden=("--pid", "--kill-child"))
        _until(lambda: log.exists() and "Screen reader on" in log.read_text(), "Orca")
        self._log = self.enter_context(log.open())
        self._unread = ""

    def open_game(self, arguments: str):
        if self._game:
            _end(self._game)
        self.listen(1)
        self._game = self._run(sys.executable, "-c", _GAME, arguments)

    def press(self, key: str):
        subprocess.run(["xdotool", "key", "--delay", "40", key], env=self._environment, check=True)

    def listen(self, quiet: float, is_complete=lambda heard: True, patience=PATIENCE):
        """What is said until it is complete and Orca has then been idle for `quiet` seconds."""
        heard, began = [], time.monotonic()
        busy_at = began
        while True:
            self._unread += self._log.read()
            *lines, self._unread = self._unread.split("\n")
            now = time.monotonic()
            if any("EVENT MANAGER" in line or "SPEECH" in line for line in lines):
                busy_at = now
            heard += [said[1].strip() for said in map(_SPEECH.search, lines) if said]
            if now - busy_at > quiet and (is_complete(heard) or now - began > patience):
                return [*filter(None, heard)]
            time.sleep(0.05)

    def _run(self, *command, **options):
        streams = {"stdin": subprocess.DEVNULL, "stdout": self._errors, "stderr": self._errors}
        child = subprocess.Popen([*map(str, command)], env=self._environment, **streams, **options)
        self.callback(_end, child)
        return child

    def _run_inside(self, *command, hidden=()):
        """The mount is private, and ends with the process."""
        enter = 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'
        return self._run("unshare", "-m", *hidden, "sh", "-c", enter, self._root, *command)


def _until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit(f"The {what} did not start.")
        time.sleep(0.1)


def _end(child):
    child.terminate()
    try:
        child.wait(3)
    except subprocess.TimeoutExpired:
        child.kill()
