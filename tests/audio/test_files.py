"""The shipped sounds and the dealer's lines."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from blackjack_mania.gui.assets import asset
from blackjack_mania.sound import library
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.speaker import missing_sounds
from blackjack_mania.system.languages import LANGUAGES
from resources.audio.lines import SPOKEN, dealer_lines
from tests.audio.listening import FOLDER, FULL_SCALE, decode, music
from tests.audio.pulse import RATE


def test_the_caption_the_catalogues_and_the_player_know_the_same_lines() -> None:
    qml = asset("qml/BlackjackMania/words/DealerLines.qml").read_text("utf-8")
    captions = {key: text for text, key in re.findall(r'qsTr\("(.+)", "(.+)"\)', qml)}
    assert captions == dealer_lines("en")
    for language in LANGUAGES:
        assert set(dealer_lines(language)) == set(Line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_clip_was_made_from_the_present_text(language: str) -> None:
    spoken = json.loads(SPOKEN.read_text("utf-8"))
    assert spoken[language] == dealer_lines(language), "run resources/audio/make_voices.py"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_line_fits_the_caption(language: str) -> None:
    assert [text for text in dealer_lines(language).values() if not 0 < len(text) <= 34] == []


def test_every_sound_is_shipped_and_nothing_else() -> None:
    assert missing_sounds(FOLDER) == []
    assert set(FOLDER.rglob("*.ogg")) == set(library.all_files(FOLDER))
    assert sum(path.stat().st_size for path in library.all_files(FOLDER)) < 6_000_000


def test_absent_and_damaged_files_are_named(tmp_path: Path) -> None:
    folder = shutil.copytree(FOLDER, tmp_path / "zvuky č. 1")
    damaged, absent = library.voice_file(folder, "sk", Line.WIN), library.music_file(folder)
    damaged.write_bytes(damaged.read_bytes()[:200])
    absent.unlink()
    assert missing_sounds(folder) == [f"{damaged}: cannot be decoded", f"{absent}: absent"]


def test_the_loudest_moments_of_all_that_can_play_at_once_do_not_clip() -> None:
    def loudest(kind: str) -> float:
        peaks = [np.abs(decode(path)).max() / FULL_SCALE for path in (FOLDER / kind).rglob("*.ogg")]
        assert min(peaks) > 0.03
        return max(peaks)

    mono = library.EFFECTS_AT_ONCE * loudest("effects") + loudest("voice")
    assert library.MONO_GAIN * mono + loudest("music") < 1


def test_the_music_is_long_and_its_end_runs_into_its_start() -> None:
    piece = music()
    assert len(piece) >= 60 * RATE
    assert np.abs(piece[0] - piece[-1]).max() < np.percentile(np.abs(np.diff(piece, axis=0)), 99)
    assert piece[-RATE // 10 :].std() > piece.std() / 4
