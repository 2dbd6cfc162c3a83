"""Whatever goes wrong with the sound, the result is silence, and it ends with the fault."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import nullcontext
from pathlib import Path

import pytest

from blackjack_mania.sound import speaker as speaker_module
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.speaker import SILENT_VARIABLE, Levels, missing_sounds
from tests.audio.listening import FOLDER, await_ending, clip
from tests.audio.pulse import wait_until
from tests.benchmarks.process import descendants, is_running

EVERYTHING = Levels(1, 1, 1, "en")
RETURNS_WITHIN = 5


def about(pid, topic):
    try:
        return Path(f"/proc/{pid}/{topic}").read_bytes()
    except OSError:
        return b""


def sound_processes(parent=None):
    return [pid for pid in descendants(parent) if b"sound.process" in about(pid, "cmdline")]


def has_reached_the_server(pid):
    return b"libpulse.so" in about(pid, "maps")


def is_supervised():
    return any(thread.name == "sound" for thread in threading.enumerate())


def await_music(pulse):
    with pulse.record() as recording:
        wait_until(recording.has_sound, "the music", RETURNS_WITHIN)


@pytest.fixture(autouse=True)
def _earlier_tests_have_ended():
    wait_until(lambda: not is_supervised(), "an earlier test's sound to end")


@pytest.fixture
def playing(pulse, speaker):
    speaker.configure(EVERYTHING)
    speaker.start()
    wait_until(pulse.streams, "the music")
    return speaker


def test_no_process_starts_until_there_is_something_to_hear(tape, speaker):
    speaker.configure(EVERYTHING)
    speaker.play(Effect.TICK)
    speaker.configure(Levels())
    speaker.start()
    speaker.say(Line.BETS)
    assert not is_supervised()
    speaker.configure(EVERYTHING)
    assert is_supervised()


def test_no_process_starts_where_silence_is_asked_for(speaker):
    assert os.environ[SILENT_VARIABLE]
    speaker.start()
    speaker.configure(EVERYTHING)
    assert not is_supervised()


def test_sound_returns_after_the_server_restarts(pulse, playing):
    pulse.stop()
    playing.play(Effect.SLIDE)
    pulse.start()
    await_music(pulse)


def test_sound_returns_with_the_device(pulse, playing):
    pulse.unplug()
    playing.play(Effect.SLIDE)
    pulse.plug()
    await_music(pulse)


def test_sound_begins_when_the_server_starts_after_the_game(pulse, speaker):
    pulse.stop()
    speaker.configure(EVERYTHING)
    speaker.start()
    wait_until(sound_processes, "the sound process")
    pulse.start()
    await_music(pulse)


def test_sound_returns_after_its_process_dies(pulse, playing):
    (process,) = sound_processes()
    os.kill(process, signal.SIGKILL)
    wait_until(lambda: not pulse.streams(), "the stream to close")
    await_music(pulse)


def test_the_device_is_closed_when_idle_and_reopened_on_a_new_server(pulse, speaker):
    speaker.configure(Levels(1, 1))
    speaker.start()
    speaker.play(Effect.TICK)
    wait_until(pulse.streams, "the effect")
    wait_until(lambda: not pulse.streams(), "the stream to close")
    pulse.stop()
    pulse.start()
    with pulse.record() as recording:
        speaker.say(Line.LOSE)
        assert len(await_ending(recording, clip("en", Line.LOSE))) == 0


def test_what_a_frozen_server_held_up_is_not_played_late(pulse, speaker, monkeypatch):
    monkeypatch.setattr(speaker_module, "EFFECT_TOO_LATE", 0.3)
    speaker.configure(Levels(1, 1))
    speaker.start()
    with pulse.record() as recording:
        with pulse.frozen():
            speaker.play(Effect.WIN)
            time.sleep(0.4)
        recording.run_on(1)  # A thawed server catches up in a burst, and can lose samples in it.
        speaker.say(Line.LOSE)
        assert len(await_ending(recording, clip("en", Line.LOSE))) == 0


def test_no_call_waits_for_a_stuck_process_and_closing_ends_it(pulse, playing):
    (process,) = sound_processes()
    os.kill(process, signal.SIGSTOP)  # It never goes on, so a call that waited would never end.
    for _ in range(5000):  # This is more than its pipe holds.
        playing.say(Line.BETS)
    playing.close()
    wait_until(lambda: not is_running(process) and not is_supervised(), "the sound to end")


@pytest.mark.parametrize("server", ["answering", "frozen"])
def test_nothing_is_left_running_after_the_game_is_killed(pulse, tmp_path, server):
    command = [sys.executable, "-m", "blackjack_mania", "--data-dir", tmp_path]
    with (
        pulse.frozen() if server == "frozen" else nullcontext(),
        subprocess.Popen(command) as game,
    ):
        try:
            wait_until(lambda: any(map(has_reached_the_server, sound_processes(game.pid))), "sound")
            children = descendants(game.pid)
        finally:
            game.kill()
        wait_until(lambda: not any(map(is_running, children)), "the children to end", 10)


def test_a_broken_library_is_silence_and_is_reported(tape, speaker, monkeypatch, tmp_path):
    (tmp_path / "pygame.py").write_text("raise ImportError('SDL2 is lost')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    speaker.configure(EVERYTHING)
    speaker.start()
    wait_until(lambda: not is_supervised(), "the supervisor to give up")
    speaker.say(Line.BETS)
    assert not tape.has_sound()
    (fault,) = missing_sounds(FOLDER)
    assert fault.endswith("SDL2 is lost")
