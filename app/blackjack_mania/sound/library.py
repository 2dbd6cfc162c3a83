"""Where each sound lies under resources/audio, and how loud it may be."""

from pathlib import Path

from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line
from blackjack_mania.system.languages import LANGUAGES

_VARIANTS = {
    Effect.SLIDE: 4,
    Effect.FLIP: 3,
    Effect.SHUFFLE: 2,
    Effect.SWEEP: 2,
    Effect.CHIP_FELT: 3,
    Effect.CHIP_CHIPS: 4,
    Effect.PAYOUT: 2,
    Effect.WIN: 2,
    Effect.BLACKJACK: 2,
    Effect.BELL: 2,
    Effect.TICK: 2,
    Effect.REFUSE: 2,
}
# No file is louder than its peak here, so that all that can play at once adds up to under 1.
EFFECTS_AT_ONCE = 3
EFFECT_PEAK = 0.26
VOICE_PEAK = 0.4
MUSIC_PEAK = 0.1
# Effects and voices are mono. At this level in each of two speakers, they keep their power.
MONO_GAIN = 0.71


def effect_files(folder: Path, effect: Effect) -> list[Path]:
    return [folder / "effects" / f"{effect}-{n + 1}.ogg" for n in range(_VARIANTS[effect])]


def voice_file(folder: Path, language: str, line: Line) -> Path:
    return folder / "voice" / language / f"{line}.ogg"


def music_file(folder: Path) -> Path:
    return folder / "music" / "lounge.ogg"


def all_files(folder: Path) -> list[Path]:
    return [
        *(path for effect in Effect for path in effect_files(folder, effect)),
        *(voice_file(folder, language, line) for language in LANGUAGES for line in Line),
        music_file(folder),
    ]
