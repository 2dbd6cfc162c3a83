"""What the real table plays into a sound server, driven by touch."""

from contextlib import contextmanager

import pytest

from blackjack_mania.play.settings import Settings
from blackjack_mania.sound.lines import Line
from blackjack_mania.sound.speaker import SILENT_VARIABLE
from blackjack_mania.testing import open_table
from tests.audio.listening import await_ending, clip, frames, pieces_heard, side
from tests.audio.pulse import wait_until

pytestmark = pytest.mark.usefixtures("qapp")

# Every round leaves the player with 16 against the dealer's 17.
CARDS = "10 10 6 7 " * 4
SWITCHES = {"setting-sound", "setting-voice", "setting-music"}
VOICE_VOLUME = Settings().voice_volume / 100


def taps(table, *names):
    for name in names:
        table.tap(name)


@pytest.fixture
def table_with(pulse, tmp_path, monkeypatch):
    """Opens a table that has had only these switches on since its start."""

    @contextmanager
    def opened(*switches, language="en"):
        with monkeypatch.context() as silenced:
            silenced.setenv(SILENT_VARIABLE, "1")
            with open_table(data_dir=tmp_path) as table:
                taps(table, "settings", *SWITCHES - set(switches), "close")
        with open_table(data_dir=tmp_path, cards=CARDS, language=language) as table:
            yield table

    return opened


def test_with_every_switch_off_nothing_is_heard(pulse, table_with):
    with pulse.record() as recording, table_with() as table:
        taps(table, "chip-1", "spot", "deal", "stand")
        recording.run_on(0.5)
        assert not recording.has_sound()
        taps(table, "settings", "setting-music")
        wait_until(lambda: side(frames(recording)).any(), "the music")


def test_effects_alone_have_no_voice_and_no_music(pulse, table_with):
    with pulse.record() as recording, table_with("setting-sound") as table:
        taps(table, "chip-1", "spot", "deal")
        wait_until(recording.has_sound, "an effect")
        recording.run_on(1.5)
    assert pieces_heard(frames(recording), clip("en", Line.TOTAL_16)) == 0
    assert not side(frames(recording)).any()


def test_the_voice_alone_speaks_the_chosen_language_and_no_other(pulse, table_with):
    with table_with("setting-voice") as table:
        for language, other in (("sk", "en"), ("en", "sk")):
            with pulse.record() as recording:
                taps(table, "settings", f"language-{language}", "close", "chip-1", "spot", "deal")
                sixteen = clip(language, Line.TOTAL_16, VOICE_VOLUME)
                await_ending(recording, sixteen)
            assert pieces_heard(frames(recording), sixteen) > 5
            assert pieces_heard(frames(recording), clip(other, Line.TOTAL_16)) == 0
            assert not side(frames(recording)).any()
            table.tap("stand")


def test_the_round_outlives_the_server_and_sound_returns_with_it(pulse):
    with open_table(cards=CARDS, purse="100", language="en") as table:
        taps(table, "chip-10", "spot", "deal")
        wait_until(pulse.streams, "sound")
        pulse.stop()
        taps(table, "stand", "spot", "deal", "stand")
        assert table.text("purse") == "€80.00"
        pulse.start()
        with pulse.record() as recording:
            wait_until(lambda: side(frames(recording)).any(), "the music", 5)


def test_a_frozen_server_delays_neither_play_nor_closing(pulse):
    # The server wakes only after the table has closed, so waiting for it would never end.
    with pulse.frozen(), open_table(cards=CARDS, purse="100", language="en") as table:
        taps(table, "chip-10", "spot", "deal", "stand")
        assert table.text("purse") == "€90.00"
