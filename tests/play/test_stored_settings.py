import pytest

from blackjack_mania.play.settings import Settings

UNUSABLE = [None, "", "[]", "null", "7", '"sk"', "{", "\x00", "[" * 100_000, "9" * 5000]
UNUSABLE += ['{"language": ["sk"], "speed": {}, "sound_volume": 1e999, "colour": "red"}']


@pytest.mark.parametrize("text", UNUSABLE, ids=range(len(UNUSABLE)))
def test_unusable_text_gives_the_defaults(text):
    assert Settings.from_json(text) == Settings()


def test_one_bad_setting_does_not_cost_the_others():
    assert Settings.from_json('{"speed": "fast", "coach": 3}') == Settings(speed="fast")
