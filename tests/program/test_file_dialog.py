"""The real file dialogs, under Openbox: GTK's through the desktop portal, and Qt's own."""

import json
import stat
import subprocess
from contextlib import ExitStack

import pytest

from tests.benchmarks.journal import make_journal
from tests.benchmarks.process import descendants, is_running
from tests.program.waiting import wait_until
from tests.tools.screen import xdotool

# A private bus that starts no service by itself.
BUS = """<busconfig><type>session</type><listen>unix:path={}/bus</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
PORTALS = {
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


@pytest.fixture
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(params=["qt", "gtk"])
def session(request, desktop, home, short_folder):
    """The environment of a desktop that has GTK's portal, or none."""
    environment = desktop | {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    with ExitStack() as running:

        def start(*command):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            process = running.enter_context(subprocess.Popen(command, env=environment, **quiet))
            running.callback(process.kill)

        def is_on_bus(name):
            ask = [
                "dbus-send",
                "--print-reply",
                f"--dest={name}",
                "/",
                "org.freedesktop.DBus.Peer.Ping",
            ]
            return not subprocess.run(
                ask, env=environment, capture_output=True, check=False
            ).returncode

        if request.param == "gtk":
            (short_folder / "bus.conf").write_text(BUS.format(short_folder))
            environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={short_folder}/bus"
            environment |= {
                "XDG_CURRENT_DESKTOP": "GNOME",
                "NO_AT_BRIDGE": "1",
                "GSETTINGS_BACKEND": "memory",
            }
            start("dbus-daemon", f"--config-file={short_folder}/bus.conf")
            wait_until(lambda: is_on_bus("org.freedesktop.DBus"), "the bus")
            for program, name in PORTALS.items():
                start(f"/usr/libexec/{program}")
                wait_until(lambda name=name: is_on_bus(name), program)
        yield request.param, environment


def facts(desktop):
    """What X knows of the window that has the keys."""
    root = subprocess.check_output(["xprop", "-root", "_NET_ACTIVE_WINDOW"], env=desktop, text=True)
    asked = ["xprop", "-id", root.split()[-1]]
    return subprocess.run(asked, env=desktop, capture_output=True, text=True, check=False).stdout


def await_window(desktop, title, is_dialog=True):
    def is_there():
        known = facts(desktop)
        return f'= "{title}"' in known and ("WM_TRANSIENT_FOR(WINDOW)" in known) == is_dialog

    wait_until(is_there, lambda: f"{title}, not {facts(desktop)[-600:]}")


def type_name(desktop, name):
    await_window(desktop, "Uložiť ako")
    xdotool(desktop, "key", "ctrl+a")
    xdotool(desktop, "type", "--delay", 5, name)
    xdotool(desktop, "key", "Return")


def test_saving_keeps_the_name_asks_before_replacing_and_ends_with_the_game(
    session, start, tmp_path, home, short_folder
):
    kind, desktop = session
    make_journal(tmp_path, 3)
    (old := home / "rounds.json").write_text("precious")
    old.chmod(0o600)
    game = start(desktop, "--language", "sk", cwd=short_folder)

    def export(*keys):
        await_window(desktop, "Blackjack Mania", is_dialog=False)
        wait_until(lambda: not descendants(game.pid), "the last dialog's end")
        xdotool(desktop, "key", *keys, "space")

    export("F3", *["Tab"] * 4)
    await_window(desktop, "Uložiť ako")
    assert ("xdg-desktop-portal-gtk" in facts(desktop)) == (kind == "gtk")
    type_name(desktop, "rounds")
    await_window(desktop, "Blackjack Mania")
    xdotool(desktop, "key", "Return")  # The question's default is to choose another name.
    type_name(desktop, "Eva 29.12.2026")
    wait_until((new := home / "Eva 29.12.2026.json").exists, "the export")
    assert (len(json.loads(new.read_text())), old.read_text()) == (3, "precious")

    export()
    type_name(desktop, "rounds")
    await_window(desktop, "Blackjack Mania")
    xdotool(desktop, "key", "alt+n")
    wait_until(lambda: old.read_text() == new.read_text(), "the replacement")
    assert (stat.S_IMODE(old.stat().st_mode), {*home.glob("*.json")}) == (0o600, {old, new})

    export()
    await_window(desktop, "Uložiť ako")
    (helper,) = descendants(game.pid)
    game.terminate()
    wait_until(
        lambda: not is_running(helper) and "Uložiť" not in facts(desktop), "the dialog's end"
    )
