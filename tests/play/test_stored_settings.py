from contextlib import closing

import pytest

from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.settings import Effects, Settings
from blackjack_mania.session.notices import Notice
from tests.unseen import opened_session

DEFAULTS = Settings("en", Effects.LOW)
UNUSABLE = ["", "[]", "null", "7", '"sk"', "{", "\x00", "[" * 100_000, "9" * 5000]
UNUSABLE += ['{"language": ["sk"], "speed": {}, "sound_volume": 1e999, "colour": "red"}']


@pytest.fixture
def read(tmp_path):
    """Gives the settings in force, and what the player was told."""

    def from_text(text):
        with closing(Journal.open(tmp_path)) as journal:
            journal.save_value("settings", text)
        with opened_session(tmp_path) as (session, settings):
            return settings.state, session.notices

    return from_text


@pytest.mark.parametrize("text", UNUSABLE, ids=range(len(UNUSABLE)))
def test_unusable_text_gives_the_defaults_and_a_message(read, text):
    assert read(text) == (DEFAULTS, [Notice.VALUE_SET_ASIDE])


def test_one_bad_setting_does_not_cost_the_others(read):
    expected = DEFAULTS._replace(speed="fast"), [Notice.VALUE_SET_ASIDE]
    assert read('{"speed": "fast", "coach": 3}') == expected


@pytest.mark.parametrize("text", [Settings().to_json(), '{"from_a_later_version": 1}'])
def test_defaults_and_unknown_settings_are_nothing_to_tell_of(read, text):
    assert read(text) == (DEFAULTS, [])
