"""Synthesises the lounge piece: electric piano, upright bass, brushes and vibraphone.

Notes that ring past the end wrap round to the start, and so does the room, so it loops exactly.
"""

import numpy as np
from dsp import FOLDER, RATE, Wave, band, hertz, noise, ring, struck, times, vibraphone, write

from blackjack_mania.sound.library import MUSIC_PEAK, music_file

BEAT = 0.75  # 80 beats a minute
SWING = 0.64

# A chord is its bass note and the piano's four notes, as MIDI numbers.
F_MAJ9 = (41, (57, 60, 64, 67))
D_MIN9 = (38, (53, 57, 60, 64))
G_MIN9 = (43, (53, 57, 58, 62))
C_13 = (36, (52, 57, 58, 62))
A_MIN7 = (45, (55, 60, 64, 67))
D_7B9 = (38, (54, 57, 60, 63))
BB_MAJ9 = (46, (57, 60, 62, 65))
EB_9 = (39, (55, 58, 61, 65))
G_13 = (43, (53, 57, 59, 64))
VERSE = [F_MAJ9, D_MIN9, G_MIN9, C_13, A_MIN7, D_7B9, G_MIN9, C_13]
BRIDGE = [BB_MAJ9, EB_9, A_MIN7, D_MIN9, G_13, G_13, G_MIN9, C_13]
BARS = VERSE + VERSE + BRIDGE + VERSE

# A tune is its bars, each a list of (beat, note).
Tune = list[list[tuple[float, int]]]
OPENING: Tune = [[], [], [], [(2.5, 74), (3.5, 76)], [(0, 72)], [], [], [(2.5, 67), (3, 69)]]
THEME: Tune = [
    [(0, 72), (1.5, 76), (2.5, 79)],
    [(0.5, 77), (1, 76), (2, 69)],
    [(0, 70), (1.5, 74), (2.5, 77)],
    [(0.5, 76), (2, 74)],
    [(0, 72), (1.5, 76), (2.5, 79), (3.5, 81)],
    [(1, 78), (2, 75), (2.5, 72)],
    [(0, 74), (2.5, 70), (3, 69)],
    [(0, 67)],
]
MIDDLE: Tune = [
    [(0.5, 74), (1, 77), (2, 81)],
    [(0, 79), (1.5, 77), (2.5, 73)],
    [(0, 72), (2.5, 76)],
    [(0, 77), (1.5, 76), (2, 74)],
    [(0.5, 71), (1, 74), (2, 76)],
    [(1.5, 81), (2.5, 79)],
    [(0, 77), (2, 74)],
    [(0, 76), (2.5, 69), (3, 70)],
]
ENDING: Tune = [*THEME[:4], [(0, 72), (1.5, 67)], [(0, 69), (2, 72)], [(0, 70), (2, 69)], [(0, 67)]]
MELODY = OPENING + THEME + MIDDLE + ENDING
# The piano's (beat, length in beats) within a bar, taken in turn.
COMPING: list[list[tuple[float, float]]] = [
    [(0, 2.4), (2.5, 1.5)],
    [(0, 3.9)],
    [(0, 1.4), (1.5, 2.4)],
    [(0.5, 2.3), (3, 1)],
]


class Band:
    def __init__(self) -> None:
        self._rng = np.random.default_rng(21)
        self._track = np.zeros((round(len(BARS) * 4 * BEAT * RATE), 2))

    def piano(self, beat: float, beats: float, notes: tuple[int, ...]) -> None:
        seconds = beats * BEAT + 0.25
        t = times(seconds)
        for n, note in enumerate(notes):
            phase = 2 * np.pi * hertz(note) * t
            tine = np.sin(phase + (0.35 + 0.9 * np.exp(-t / 0.35)) * np.sin(phase))
            self._add(beat, tine * struck(seconds, 0.006, 1.5), 0.17, -0.45 + 0.15 * n, 0.012 * n)

    def bass(self, beat: float, beats: float, note: int) -> None:
        modes = [(hertz(note) * n, n**-1.4, 0.9 / n) for n in range(1, 7)]
        self._add(beat, ring(beats * BEAT + 0.08, 0.008, modes), 0.36, 0)

    def brushes(self, bar_start: float) -> None:
        for beat in (0, 1, 1.5, 2, 3, 3.5):
            tap = noise(self._rng, 0.4, 4500, 9000) * struck(0.4, 0.004, 0.07)
            self._add(bar_start + beat, tap, 0.009 if beat % 1 else 0.015, 0.4)
        for beat in (1, 3):
            stir = noise(self._rng, 0.7, 1200, 5000) * struck(0.7, 0.03, 0.14)
            self._add(bar_start + beat, stir, 0.022, 0.15)

    def vibes(self, beat: float, note: int) -> None:
        motor = 1 + 0.18 * np.sin(2 * np.pi * 4.5 * times(2.6))
        self._add(beat, vibraphone(note, 2.6, 0.65) * motor, 0.3, 0.3)

    def in_a_room(self) -> Wave:
        sides = []
        for dry in (self._track[:, 0], self._track[:, 1]):
            room = noise(self._rng, 2.0, 250, 3500) * struck(2.0, 0.03, 0.3)
            room *= 0.25 / np.sqrt(np.sum(room**2))
            wet = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(room, len(dry)), len(dry))
            sides.append(band(dry + wet, 40, 10_000))
        return np.stack(sides, axis=1)

    def _add(self, beat: float, wave: Wave, level: float, pan: float, late: float = 0) -> None:
        swung = int(beat) + (SWING if beat % 1 else 0)
        start = round((swung * BEAT + late + self._rng.normal(0, 0.005)) * RATE)
        angle = (pan + 1) * np.pi / 4
        gains = level * self._rng.uniform(0.85, 1) * np.array([np.cos(angle), np.sin(angle)])
        self._track[(start + np.arange(len(wave))) % len(self._track)] += np.outer(wave, gains)


def main() -> None:
    players = Band()
    for bar, ((root, voicing), tune) in enumerate(zip(BARS, MELODY, strict=True)):
        start = bar * 4
        for beat, beats in COMPING[bar % len(COMPING)]:
            players.piano(start + beat, beats, voicing)
        fifth = root + 7 if root < 43 else root - 5
        players.bass(start, 2, root)
        players.bass(start + 2, 1.6 if bar % 2 else 2, fifth)
        if bar % 2:
            next_root = BARS[(bar + 1) % len(BARS)][0]
            players.bass(start + 3.5, 0.36, next_root - 1)
        players.brushes(start)
        for beat, note in tune:
            players.vibes(start + beat, note)
    write(music_file(FOLDER), players.in_a_room(), MUSIC_PEAK, compression=0.6)


if __name__ == "__main__":
    main()
