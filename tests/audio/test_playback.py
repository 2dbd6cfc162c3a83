"""What the speaker plays, to the sample."""

import shutil
from contextlib import closing
from itertools import groupby, pairwise

import numpy as np
import pytest

from blackjack_mania.sound import library
from blackjack_mania.sound import speaker as speaker_module
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.speaker import Levels, Speaker
from tests.audio.listening import (
    FOLDER,
    await_ending,
    best_match,
    clip,
    frames,
    is_exactly,
    music,
    side,
    sounding,
    variants,
)
from tests.audio.pulse import RATE, wait_until


def start(speaker, levels):
    speaker.configure(levels)
    speaker.start()


def is_cut_short(heard, sound):
    return len(heard) < len(sound) and is_exactly(heard, sound[: len(heard)])


@pytest.mark.parametrize(("language", "volume"), [("sk", 1), ("en", 0.25)])
def test_a_line_is_its_clip_at_the_chosen_volume(tape, speaker, language, volume):
    start(speaker, Levels(voice=volume, language=language))
    speaker.play(Effect.WIN)
    speaker.say(Line.SURRENDER)
    assert len(await_ending(tape, clip(language, Line.SURRENDER, volume))) == 0


def test_a_new_line_replaces_the_last(tape, speaker):
    start(speaker, Levels(voice=1))
    speaker.say(Line.WIN)
    speaker.say(Line.LOSE)
    assert is_cut_short(await_ending(tape, clip("en", Line.LOSE)), clip("en", Line.WIN))


@pytest.mark.parametrize(
    "stop",
    [
        Speaker.hush,
        lambda speaker: speaker.configure(Levels(1, 0, 0, "en")),
        lambda speaker: speaker.configure(Levels(1, 1, 0, "sk")),
    ],
    ids=["hush", "voice-off", "other-language"],
)
def test_the_dealer_stops_in_mid_line(tape, speaker, stop):
    start(speaker, Levels(1, 1, 0, "en"))
    speaker.say(Line.WIN)
    stop(speaker)
    speaker.play(Effect.TICK)
    assert is_cut_short(await_ending(tape, *variants(Effect.TICK)), clip("en", Line.WIN))


def test_an_effect_never_sounds_the_same_twice_running(tape, speaker):
    start(speaker, Levels(sound=1))
    ticks, last = variants(Effect.TICK), None
    for _ in range(6):
        so_far = len(sounding(frames(tape)))
        speaker.play(Effect.TICK)
        before = await_ending(tape, *(tick for tick in ticks if tick is not last))
        assert len(before) == so_far
        (last,) = (tick for tick in ticks if is_exactly(sounding(frames(tape))[so_far:], tick))
        tape.run_on(0.2)


def test_a_late_effect_is_dropped(tape, speaker, monkeypatch):
    monkeypatch.setattr(speaker_module, "EFFECT_TOO_LATE", -1)
    start(speaker, Levels(1, 1))
    speaker.play(Effect.WIN)
    speaker.say(Line.LOSE)
    assert len(await_ending(tape, clip("en", Line.LOSE))) == 0


def test_a_late_line_is_dropped(tape, speaker, monkeypatch):
    monkeypatch.setattr(speaker_module, "LINE_TOO_LATE", -1)
    start(speaker, Levels(1, 1))
    speaker.say(Line.LOSE)
    speaker.play(Effect.WIN)
    assert len(await_ending(tape, *variants(Effect.WIN))) == 0


def test_lost_and_damaged_files_silence_nothing_else(tape, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "zvuky č. 1")
    library.music_file(folder).unlink()
    for file in library.effect_files(folder, Effect.WIN):
        file.write_bytes(b"not a sound")
    with closing(Speaker(folder)) as speaker:
        start(speaker, Levels(1, 1, 1))
        speaker.play(Effect.WIN)
        speaker.say(Line.LOSE)
        assert len(await_ending(tape, clip("en", Line.LOSE))) == 0


def test_the_music_loops_to_the_sample(tape, monkeypatch):
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    seam = np.concatenate([music()[-RATE // 10 :], music()[: RATE // 10]])
    with closing(Speaker(FOLDER)) as speaker:
        start(speaker, Levels(music=1))
        wait_until(tape.has_sound, "the music")
        tape.run_on(len(music()) / RATE + 1)
    assert tape.data().count(seam.tobytes()) == 1


def test_the_music_ducks_under_the_voice_and_comes_back(tape, speaker):
    block = RATE // 20

    def steady_gains():
        """The music's full and ducked stretches so far, in order."""
        heard, piece = side(frames(tape)), side(music()[: 30 * RATE])
        began, _ = best_match(heard, piece[: len(heard) // 2])
        gains = (
            heard[began + a : began + b].std() / piece[a:b].std()
            for a, b in pairwise(range(0, min(len(piece), len(heard) - began), block))
        )
        steady = (level for gain in gains for level in (1, 0.4) if abs(gain - level) < 0.01)
        stretches = [level for level, _ in groupby(steady)]
        return stretches[stretches.index(1) :] if 1 in stretches else []

    start(speaker, Levels(voice=1, music=1))
    wait_until(tape.has_sound, "the music")
    tape.run_on(2)
    wait_until(steady_gains, "the music to fade in")
    speaker.say(Line.TOTAL_20)
    tape.run_on(3)
    wait_until(lambda: len(steady_gains()) >= 3, "the music to come back")
    assert steady_gains() == [1, 0.4, 1]
