"""Synthesises the table's sound effects into effects/."""

import zlib
from collections.abc import Callable

import numpy as np
from dsp import FOLDER, Wave, mix, noise, ring, struck, times, vibraphone, write
from numpy.random import Generator

from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.library import EFFECT_PEAK, effect_files


def _rub(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Card on cloth: noise that swells, is roughened by the weave, and dulls as it slows."""
    along = times(seconds) / seconds
    swell = np.sin(np.pi * along**0.6) ** 2
    weave = 1 + 0.25 * noise(rng, seconds, 30, 140)
    bright, dull = noise(rng, seconds, low, high), noise(rng, seconds, low / 2, high / 2.5)
    return np.asarray((bright * (1 - along) + dull * along) * swell * weave)


def _pat(rng: Generator, pitch: float) -> Wave:
    """Something light landing on the padded table."""
    body = ring(0.09, 0.001, [(pitch, 1, 0.018), (pitch * 2.3, 0.5, 0.011)])
    return body + 0.4 * noise(rng, 0.09, 250, 1500) * struck(0.09, 0.0008, 0.011)


def _snap(rng: Generator) -> Wave:
    return noise(rng, 0.04, 1100, rng.uniform(4200, 5600)) * struck(0.04, 0.0005, 0.005)


def _clack(rng: Generator) -> Wave:
    """Clay on clay: a few high modes that die within milliseconds."""
    base = rng.uniform(2150, 2600)
    modes = [(base, 1, 0.009), (base * 1.72, 0.7, 0.007), (base * 2.41, 0.35, 0.005)]
    click = noise(rng, 0.06, 900, 6500) * struck(0.06, 0.0002, 0.003)
    return ring(0.06, 0.0002, [*modes, (base * 0.37, 0.4, 0.008)]) + 0.6 * click


def slide(rng: Generator) -> Wave:
    seconds = rng.uniform(0.17, 0.22)
    rub = _rub(rng, seconds, 900, rng.uniform(4000, 5200))
    return mix([(0, 0.5 * _snap(rng)), (0, 0.5 * rub), (seconds - 0.04, 0.7 * _pat(rng, 190))])


def flip(rng: Generator) -> Wave:
    lands = rng.uniform(0.06, 0.08)
    air = 0.2 * _rub(rng, 0.08, 600, 3000)
    return mix([(0, air), (lands, _snap(rng)), (lands + 0.004, _pat(rng, rng.uniform(190, 230)))])


def shuffle(rng: Generator) -> Wave:
    riffle = [
        (0.27 * along**0.85 + rng.uniform(0, 0.004), rng.uniform(0.4, 0.9) * _snap(rng))
        for along in np.linspace(0, 1, 22)
    ]
    return mix([*riffle, (0.2, 0.2 * _rub(rng, 0.17, 800, 4000)), (0.32, _pat(rng, 200))])


def sweep(rng: Generator) -> Wave:
    rubs = [(0.05 * n, 0.3 * _rub(rng, rng.uniform(0.24, 0.3), 600, 3200)) for n in range(3)]
    return mix([*rubs, (0.33, 0.7 * _pat(rng, 170))])


def chip_felt(rng: Generator) -> Wave:
    pitch = rng.uniform(230, 290)
    settles = rng.uniform(0.035, 0.05)
    return mix([(0, _pat(rng, pitch)), (0, 0.15 * _clack(rng)), (settles, 0.25 * _pat(rng, pitch))])


def chip_chips(rng: Generator) -> Wave:
    gap = rng.uniform(0.028, 0.042)
    bounces = [(gap * n**0.8, 0.45**n * _clack(rng)) for n in range(3)]
    return mix([*bounces, (0, 0.4 * _pat(rng, 260))])


def payout(rng: Generator) -> Wave:
    chips = [
        (0.055 * n + rng.uniform(0, 0.02), rng.uniform(0.5, 1) * _clack(rng)) for n in range(8)
    ]
    return mix([(0, 0.12 * _rub(rng, 0.4, 400, 2000)), *chips, (0.42, 0.6 * _pat(rng, 220))])


def _arpeggio(rng: Generator, notes: list[int], decay: float) -> Wave:
    gap = rng.uniform(0.075, 0.1)
    return mix(
        [
            (gap * n, rng.uniform(0.8, 1) * vibraphone(note, 3.5 * decay, decay))
            for n, note in enumerate(notes)
        ]
    )


# The tunes are in F major, like the music.
def win(rng: Generator) -> Wave:
    return _arpeggio(rng, [72, 77, 81], 0.22)


def blackjack(rng: Generator) -> Wave:
    return mix([(0, _arpeggio(rng, [69, 72, 77, 79, 84], 0.3)), (0, vibraphone(53, 1.3, 0.4) / 2)])


def bell(rng: Generator) -> Wave:
    """Three strokes of one note, as before a last lap."""
    gap = rng.uniform(0.17, 0.2)
    return mix([(gap * n, (0.7 + 0.15 * n) * vibraphone(84, 0.9, 0.25)) for n in range(3)])


def tick(rng: Generator) -> Wave:
    pitch = rng.uniform(1050, 1250)
    return ring(0.06, 0.0004, [(pitch, 1, 0.006), (pitch * 0.42, 0.6, 0.009)])


def refuse(rng: Generator) -> Wave:
    def knock(pitch: float) -> Wave:
        return ring(0.16, 0.005, [(pitch, 1, 0.035), (pitch * 2, 0.25, 0.02)])

    return mix([(0, knock(294)), (rng.uniform(0.09, 0.11), 0.8 * knock(262))])


# Each effect's recipe, and its share of the loudest level allowed.
_EFFECTS: dict[Effect, tuple[Callable[[Generator], Wave], float]] = {
    Effect.SLIDE: (slide, 0.8),
    Effect.FLIP: (flip, 0.9),
    Effect.SHUFFLE: (shuffle, 0.9),
    Effect.SWEEP: (sweep, 0.7),
    Effect.CHIP_FELT: (chip_felt, 1),
    Effect.CHIP_CHIPS: (chip_chips, 1),
    Effect.PAYOUT: (payout, 1),
    Effect.WIN: (win, 0.85),
    Effect.BLACKJACK: (blackjack, 1),
    Effect.BELL: (bell, 0.8),
    Effect.TICK: (tick, 0.5),
    Effect.REFUSE: (refuse, 0.4),
}


def main() -> None:
    for effect, (recipe, level) in _EFFECTS.items():
        for path in effect_files(FOLDER, effect):
            wave = recipe(np.random.default_rng(zlib.crc32(path.name.encode())))
            # Closing the stream may drop its last moments, so they are silent.
            write(path, mix([(0, wave), (0, np.zeros(len(wave) + 2400))]), EFFECT_PEAK * level)


if __name__ == "__main__":
    main()
