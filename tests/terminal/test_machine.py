import errno
import json
import random
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pytest

from blackjack_mania.terminal import machine_services
from blackjack_mania.terminal.machine import Refusal, RefusedError, Update, updates_in
from blackjack_mania.terminal.machine_services import ServedMachine, find_machine
from blackjack_mania.terminal.touch_fit import Calibration, Touch, fit

TARGETS = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]
MIRRORED = Calibration((-1, 0, 1), (0, 1, 0))
TURNED = Calibration((0, -1, 1), (1, 0, 0))
SHRUNK = Calibration((0.5, 0, 0.2), (0, 0.6, 0.1))
SCRIPTS = Path(__file__).parents[2] / "packaging/terminal/image/root/usr/libexec/terminal"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the services are the image's")


def touches_on(panel):
    return [Touch(aim, panel.of(aim)) for aim in TARGETS]


@pytest.fixture
def services():
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        yield Path(folder)


@pytest.fixture
def machine(services, tmp_path):
    return ServedMachine(services, tmp_path)


@pytest.fixture
def serve(services):
    """Gives each answer to one request. Returns the requests, whole once the game hangs up."""
    threads = []

    def start(name, *answers):
        listener, heard = socket.socket(socket.AF_UNIX), []
        listener.bind(str(services / name))
        listener.listen()

        def answer():
            with listener, listener.accept()[0] as channel, channel.makefile("rw", 1) as lines:
                for text in answers:
                    heard.append(lines.readline().strip())
                    print(text, file=lines, flush=True)

        threads.append(threading.Thread(target=answer, daemon=True))
        threads[-1].start()
        return heard

    yield start
    for thread in threads:
        thread.join(5)


def refusal_of(action):
    with pytest.raises(RefusedError) as raised:
        action()
    return raised.value.reason


@pytest.mark.parametrize("panel", [Calibration(), MIRRORED, TURNED, SHRUNK, TURNED.after(MIRRORED)])
def test_an_unsteady_finger_mends_any_panel(panel):
    shake = random.Random(1)
    near = [(x + shake.uniform(-0.02, 0.02), y + shake.uniform(-0.02, 0.02)) for x, y in TARGETS]
    found = fit([Touch(aim, panel.of(hit)) for aim, hit in zip(TARGETS, near, strict=True)])
    assert found.after(panel).of((0.3, 0.7)) == pytest.approx((0.3, 0.7), abs=0.02)


@pytest.mark.parametrize(
    "felt",
    [
        [(0.5, 0.5)] * 4,
        [(0.1, 0.1), (0.3, 0.3), (0.6, 0.6), (0.9, 0.9)],
        [*TARGETS[:3], (0.5, 0.5)],
        TARGETS[:2],
    ],
)
def test_stray_touches_change_nothing(machine, felt):
    touches = [Touch(*pair) for pair in zip(TARGETS, felt, strict=False)]
    assert refusal_of(lambda: machine.try_touch(touches)) is Refusal.STRAY_TOUCHES


def test_a_desktop_has_no_machine(monkeypatch):
    monkeypatch.delenv("BLACKJACK_MANIA_SERVICES", raising=False)
    assert find_machine() is None


def test_updates_are_known_by_name_and_the_newest_leads(tmp_path):
    names = ["blackjack-mania-1.9.0-x.raucb", "BLACKJACK-MANIA-1.10.0-x (1).RAUCB"]
    for name in (*names, "._blackjack-mania-2.0.0.raucb", "blackjack-mania-2.0.0.img.xz"):
        (tmp_path / name).touch()
    assert [update.version for update in updates_in(tmp_path)] == ["1.10.0", "1.9.0"]


@on_linux
def test_a_machine_is_new_only_until_it_enters_service(machine, tmp_path):
    assert not machine.is_new()
    (tmp_path / "newly-written").mkdir()
    assert machine.is_new()
    machine.enter_service()
    machine.enter_service()
    assert not machine.is_new()


@pytest.mark.parametrize(("behind", "is_wrong"), [(0, False), (7200, False), (10**8, True)])
def test_a_battery_clock_far_from_the_systems_is_wrong_until_set(
    machine, services, tmp_path, monkeypatch, behind, is_wrong
):
    monkeypatch.setattr(machine_services, "_BATTERY_CLOCK", tmp_path / "clock")
    assert machine.is_clock_wrong()  # A computer with no such clock.
    (tmp_path / "clock").write_text(f"{int(time.time()) - behind}\n")
    assert machine.is_clock_wrong() is is_wrong
    (services / "clock-is-set").touch()
    assert not machine.is_clock_wrong()


@on_linux
def test_a_missing_or_silent_service_is_a_refusal(machine, serve):
    assert refusal_of(lambda: machine.set_clock(1)) is Refusal.FAILED
    serve("clock", "")
    assert refusal_of(lambda: machine.set_clock(1)) is Refusal.FAILED


@on_linux
def test_a_correction_goes_on_top_of_the_calibration_in_force(machine, serve):
    heard = serve("touch", "ok 0 -1 1 1 0 0", "ok", "ok")
    machine.try_touch(touches_on(MIRRORED))
    machine.keep_touch()
    machine.undo_touch()
    assert [float(n) for n in heard[1].split()[1:]] == pytest.approx([0, 1, 0, 1, 0, 0])
    assert heard[2:] == ["keep"]


@on_linux
@pytest.mark.parametrize(
    ("number", "at_release", "reason"),
    [
        (errno.ENOSPC, "ok", Refusal.FULL),
        (errno.EROFS, "ok", Refusal.READ_ONLY),
        (errno.ENOENT, "refused pulled-out", Refusal.PULLED_OUT),
        (None, "refused pulled-out", Refusal.PULLED_OUT),
    ],
)
def test_a_sticks_fault_is_named_and_the_stick_released(machine, serve, number, at_release, reason):
    heard = serve("stick", "ok /stick", at_release)

    def save():
        with machine.stick(writable=True):
            if number:
                raise RuntimeError("cannot save") from OSError(number, "fault")

    assert (refusal_of(save), heard) == (reason, ["write", "release"])


@on_linux
def test_an_update_tells_its_progress_and_why_it_failed(machine, serve):
    heard, told = serve("update", "progress 0\nprogress 40\nrefused damaged-update I/O error"), []
    with pytest.raises(RefusedError) as raised:
        machine.install_update(Update("2.0", Path("/stick/new (1).raucb")), told.append)
    assert (heard, told) == (["new (1).raucb"], [0, 40])
    assert (raised.value.reason, raised.value.detail) == (Refusal.DAMAGED_UPDATE, "I/O error")


@on_linux
@pytest.mark.parametrize(
    ("service", "request_made"),
    [("clock", ""), ("clock", "tomorrow"), ("clock", "1" * 11), ("update", "../other.raucb")],
)
def test_a_service_refuses_what_is_not_its_kind_of_value(service, request_made):
    # With no PATH, a script that went on could reach no program.
    command, line = ["/bin/sh", SCRIPTS / service], f"{request_made}\n"
    answer = subprocess.check_output(command, input=line, text=True, env={"PATH": "/nowhere"})
    assert answer.startswith("refused failed that is not a")


def test_the_sound_servers_outputs_are_listed_and_chosen(machine, monkeypatch):
    def node(number, kind, name):
        props = {"media.class": kind, "node.name": name, "node.description": name.title()}
        return {"id": number, "info": {"props": props}}

    default = {"id": 3, "metadata": [{"key": "default.audio.sink", "value": {"name": "card"}}]}
    sinks = [node(6, "Audio/Sink", "usb"), node(5, "Audio/Sink", "card")]
    things = json.dumps([default, *sinks, node(7, "Audio/Source", "mic"), {"id": 8, "info": None}])
    ran = []
    monkeypatch.setattr(machine_services, "_run", lambda *words: ran.append(words) or things)
    assert machine.sound_outputs() == [("card", "Card", True), ("usb", "Usb", False)]
    machine.choose_sound_output("usb")
    assert ran[-1] == ("wpctl", "set-default", "6")
    assert refusal_of(lambda: machine.choose_sound_output("gone")) is Refusal.FAILED
