"""Where each sound lies under resources/audio."""

from pathlib import Path

EFFECT_VARIANTS = {
    "slide": 4,
    "flip": 3,
    "shuffle": 2,
    "sweep": 2,
    "chip-felt": 3,
    "chip-chips": 4,
    "payout": 2,
    "win": 2,
    "blackjack": 2,
    "tick": 2,
    "refuse": 2,
}
LANGUAGES = ("sk", "en")
LINES = (
    "bets",
    *(f"total-{total}" for total in range(4, 22)),
    *(f"soft-{total}" for total in range(12, 21)),
    *("bust", "blackjack", "insurance", "even-money", "no-blackjack", "dealer-blackjack"),
    *(f"dealer-{total}" for total in range(17, 22)),
    *("dealer-bust", "win", "lose", "push", "insurance-pays", "part-back"),
    *("surrender", "break-even"),
)
# No file is louder than its peak here, so that all that can play at once adds up to under 1.
# Effects and voices are mono, which reaches each of two speakers at 0.71 of its level.
EFFECTS_AT_ONCE = 3
EFFECT_PEAK = 0.26
VOICE_PEAK = 0.4
MUSIC_PEAK = 0.1


def effect_files(folder: Path, effect: str) -> list[Path]:
    return [folder / "effects" / f"{effect}-{n + 1}.ogg" for n in range(EFFECT_VARIANTS[effect])]


def voice_file(folder: Path, language: str, key: str) -> Path:
    return folder / "voice" / language / f"{key}.ogg"


def music_file(folder: Path) -> Path:
    return folder / "music" / "lounge.ogg"


def all_files(folder: Path) -> list[Path]:
    return [
        *(path for effect in EFFECT_VARIANTS for path in effect_files(folder, effect)),
        *(voice_file(folder, language, key) for language in LANGUAGES for key in LINES),
        music_file(folder),
    ]
