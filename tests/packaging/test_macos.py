"""The order of Apple's tools, with stand-ins for them. None of this shows that they accept it."""

import json
import subprocess
import sys
from unittest.mock import Mock, call

import pytest

import dev
from common.product import ROOT
from macos import build as macos_build

CREDENTIALS = {
    "MACOS_SIGNING_IDENTITY": "Developer ID Application: Test",
    "MACOS_NOTARY_APPLE_ID": "test@example.invalid",
    "MACOS_NOTARY_TEAM_ID": "TEAM",
    "MACOS_NOTARY_PASSWORD": "not-a-password",
}

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the build makes a symbolic link")


@pytest.fixture
def build(monkeypatch, tmp_path):
    def with_(variables, verdict="Accepted"):
        tools = []

        def record(*command, **_options):
            tools.append(command[1] if command[0] == "xcrun" else command[0])
            return json.dumps({"status": verdict, "id": "1"})

        for name in CREDENTIALS:
            monkeypatch.setenv(name, variables.get(name, ""))
        monkeypatch.setattr(dev, "run", record)
        monkeypatch.setattr(macos_build, "output", record)
        monkeypatch.setattr(macos_build, "WORK", tmp_path)
        monkeypatch.setattr(macos_build, "freeze_command", lambda target: [])
        macos_build.build(tmp_path)
        return tools[1:]

    return with_


def test_without_credentials_nothing_is_signed(build):
    assert build({}) == ["ditto", "hdiutil"]


def test_with_credentials_the_image_is_signed_notarised_and_stapled(build):
    assert build(CREDENTIALS) == ["ditto", "hdiutil", "codesign", "notarytool", "stapler"]


def test_a_busy_hdiutil_is_tried_again_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(macos_build.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(dev, "run", run := Mock(side_effect=[SystemExit(16)] * 2 + [None]))
    macos_build.hdiutil("detach", "volume")
    assert run.call_args_list == [call("hdiutil", "detach", "volume")] * 3
    run.side_effect = SystemExit(16)
    with pytest.raises(SystemExit):
        macos_build.hdiutil("detach", "volume")


def test_a_rejection_fails_the_build(build):
    with pytest.raises(SystemExit, match="did not notarise"):
        build(CREDENTIALS, verdict="Invalid")


@pytest.mark.parametrize("forgotten", CREDENTIALS)
def test_a_forgotten_credential_is_named(build, forgotten):
    with pytest.raises(SystemExit, match=forgotten):
        build(CREDENTIALS | {forgotten: ""})


@pytest.mark.skipif(sys.platform == "darwin", reason="it would build")
def test_elsewhere_the_command_says_that_it_needs_a_mac():
    command = [sys.executable, ROOT / "dev.py", "package", "macos"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "needs a Mac" in done.stderr
