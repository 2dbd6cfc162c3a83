"""The two speech synthesisers that read the dealer's lines."""

import subprocess
from functools import cache
from typing import Any

import numpy as np
from dsp import FOLDER, Wave, read

_PIPER_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
# A Debian 13 root that holds RHVoice. docs/audio.md says how to make it.
_RHVOICE_ROOT = FOLDER.parents[1] / ".cache" / "rhvoice"
# Ondro would read the first letter by letter. The second is spelt out to match the other totals.
_RESPELLINGS = {"blackjack": "blekdžek", "21": "dvadsaťjeden"}


@cache
def _piper() -> Any:
    from huggingface_hub import hf_hub_download  # type: ignore[import-not-found]
    from piper import PiperVoice  # type: ignore[import-not-found]

    hf_hub_download("rhasspy/piper-voices", f"{_PIPER_VOICE}.json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", _PIPER_VOICE))


def english(text: str) -> tuple[Wave, int]:
    sentences = list(_piper().synthesize(text))
    wave = np.concatenate([sentence.audio_float_array for sentence in sentences])
    return wave.astype(np.float64), sentences[0].sample_rate


def slovak(text: str) -> tuple[Wave, int]:
    for written, spoken in _RESPELLINGS.items():
        text = text.replace(written, spoken)
    command = ["chroot", str(_RHVOICE_ROOT), "RHVoice-test", "-p", "ondro", "-o", "/tmp/line.wav"]
    subprocess.run(command, input=text.encode(), check=True)
    return read(_RHVOICE_ROOT / "tmp" / "line.wav")


SPEAKERS = {"en": english, "sk": slovak}
