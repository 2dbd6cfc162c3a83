import subprocess
import sys
import tomllib
import venv

import pytest

import dev

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="system packages are Debian's")


def test_it_needs_only_the_standard_library():
    usage = subprocess.check_output([sys.executable, "-S", "-I", dev.__file__, "--help"], text=True)
    assert "play" in usage


@linux_only
def test_without_the_right_it_asks_once_and_prints_the_command(monkeypatch, capsys, tmp_path):
    tries = []
    monkeypatch.setattr(dev, "DECLINED", tmp_path / "declined")
    monkeypatch.setattr(dev.subprocess, "call", lambda command: tries.append(command) or 1)
    monkeypatch.setattr(dev, "LIBRARIES", {"libc.so.6": "libc6", "libabsent.so.1": "libabsent1"})
    monkeypatch.setattr(dev.os, "geteuid", lambda: 1000)
    found = {"ldconfig": "/sbin/ldconfig", "apt-get": "/usr/bin/apt-get", "sudo": "/usr/bin/sudo"}
    monkeypatch.setattr(dev.shutil, "which", lambda name, path=None: found.get(name))
    command = "sudo apt-get install -y --no-install-recommends libabsent1 xvfb\n"
    for _ in range(2):
        dev.ensure_system({"Xvfb": "xvfb"})
        assert capsys.readouterr().err.endswith(command)
        assert len(tries) == 2  # The update and the install, of the first start only.


def test_it_sets_up_once_and_again_when_the_pins_change(monkeypatch, tmp_path):
    installs, pins = [], tmp_path / "pins.txt"
    monkeypatch.setattr(dev, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(dev, "PINS", pins)
    monkeypatch.setattr(dev, "make_environment", lambda _: None)
    monkeypatch.setattr(dev, "run", lambda *command: installs.append(command))
    counts = []
    for pinned in ("a==1", "a==1", "a==2"):
        pins.write_text(pinned)
        dev.ensure_environment("test")
        counts.append(len(installs))
    assert 0 < counts[0] == counts[1] < counts[2]


def test_the_project_and_the_workflow_name_the_same_pythons():
    newest, oldest = dev.PYTHONS[0], dev.PYTHONS[-1]
    project = tomllib.loads((dev.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == f">={oldest},<3.{int(newest[2:]) + 1}"
    workflow = (dev.ROOT / ".github/workflows/tests.yml").read_text("utf-8")
    assert f'python: ["{oldest}", "{newest}"]' in workflow


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("version_info", (3, 10, 9)),
        ("version_info", (3, 15, 0)),
        ("maxsize", 2**31 - 1),
        ("version", "3.14.0 free-threading build (main)"),
    ],
)
def test_a_python_without_pyside_is_not_supported(monkeypatch, name, value):
    assert dev.is_supported()
    with monkeypatch.context() as patch:
        patch.setattr(sys, name, value)
        assert not dev.is_supported()


def test_another_python_is_used_if_it_runs_and_else_the_versions_are_named(monkeypatch, tmp_path):
    handed, installed = [], {"python3.14": str(tmp_path / "broken")}
    monkeypatch.setattr(dev, "is_supported", lambda: False)
    monkeypatch.setattr(dev.shutil, "which", installed.get)
    monkeypatch.setattr(dev, "hand_over", lambda *command: sys.exit(handed.extend(command)))
    monkeypatch.setattr(sys, "argv", ["dev.py", "play", "--size", "800x600"])
    with pytest.raises(SystemExit, match=r"Python from 3\.11 to 3\.14"):
        dev.main()
    installed["python3.12"] = sys.executable
    with pytest.raises(SystemExit):
        dev.main()
    assert handed == [sys.executable, dev.ROOT / "dev.py", "play", "--size", "800x600"]


def test_the_environment_is_made_again_for_another_python(monkeypatch, tmp_path):
    made = []
    venv.create(tmp_path, symlinks=sys.platform != "win32")
    program = dev.program
    program("pip", tmp_path).touch()
    monkeypatch.setattr(dev, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(dev, "program", lambda name, _=None: program(name, tmp_path))
    monkeypatch.setattr(dev, "make_environment", made.append)
    monkeypatch.setattr(dev, "run", lambda *command: None)
    dev.ensure_environment()
    assert made == []
    monkeypatch.setattr(sys, "version", "3.12.0 (another build)")
    dev.ensure_environment()
    assert made == [tmp_path]
