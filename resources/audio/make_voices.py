"""Makes a voice clip for each line that has none, or whose text has changed.

Other clips are left alone, so a recording put in a clip's place stays. Delete a clip to redo it.
"""

import json

import numpy as np
from dsp import FOLDER, Wave, band, write
from lines import SPOKEN, dealer_lines
from speakers import SPEAKERS

from blackjack_mania.sound.library import VOICE_PEAK, voice_file
from blackjack_mania.sound.lines import Line

_LOUDNESS = 0.065  # Root mean square, the same for every line.


def _tidied(wave: Wave, rate: int) -> Wave:
    """Without rumble or leading silence, and with a silent tail that playback may drop."""
    wave = band(wave, 70, 11_000, rate)
    loud = np.flatnonzero(np.abs(wave) > 0.01 * np.abs(wave).max())
    margin = rate // 50
    wave = np.pad(wave, margin)[loud[0] : loud[-1] + 2 * margin]
    fade = np.linspace(0, 1, margin)
    wave[:margin] *= fade
    wave[-margin:] *= fade[::-1]
    return np.pad(wave, (0, rate // 20))


def main() -> None:
    spoken = json.loads(SPOKEN.read_text("utf-8")) if SPOKEN.exists() else {}
    for language, speak in SPEAKERS.items():
        lines = dealer_lines(language)
        for key, text in lines.items():
            path = voice_file(FOLDER, language, Line(key))
            if not path.exists() or spoken.get(language, {}).get(key) != text:
                wave, rate = speak(text)
                wave = _tidied(wave, rate)
                peak = float(_LOUDNESS * np.abs(wave).max() / wave.std())
                write(path, wave, min(peak, VOICE_PEAK), rate)
                print(language, key, text)
        spoken[language] = lines
    SPOKEN.write_text(json.dumps(spoken, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
