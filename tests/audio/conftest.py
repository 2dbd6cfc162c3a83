import math
import sys
from contextlib import closing

import pytest

from blackjack_mania.sound import speaker as speaker_module
from blackjack_mania.sound.speaker import SILENT_VARIABLE, Speaker
from tests.audio.listening import FOLDER
from tests.audio.pulse import PulseServer, Recording


@pytest.fixture(autouse=True)
def _never_too_late(monkeypatch):
    """The game drops a sound that starts late, as any may on a busy machine."""
    monkeypatch.setattr(speaker_module, "EFFECT_TOO_LATE", math.inf)
    monkeypatch.setattr(speaker_module, "LINE_TOO_LATE", math.inf)


@pytest.fixture
def pulse(monkeypatch):
    """A private sound server, which this test's sound processes play into."""
    if sys.platform != "linux":
        pytest.skip("records through PulseAudio")
    with PulseServer() as server:
        monkeypatch.delenv(SILENT_VARIABLE)
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def tape(monkeypatch, tmp_path):
    """Has SDL write every sample to a file in place of a device, at about twice the speed."""
    if sys.platform == "win32":
        pytest.skip("on Windows, SDL lets nobody read the file that it is writing")
    file = tmp_path / "tape.raw"
    file.touch()
    monkeypatch.delenv(SILENT_VARIABLE)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "10")
    return Recording(file)


@pytest.fixture
def speaker():
    with closing(Speaker(FOLDER)) as made:
        yield made
