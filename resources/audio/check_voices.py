"""Has Whisper transcribe each shipped clip, and prints where it hears something else.

It is told the language and nothing more. Transcripts are kept in voice/heard.json, with each
clip's checksum, so only new clips are heard again. Delete that file to hear them all.
"""

import hashlib
import json
import re
import unicodedata
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import Any

from lines import SPOKEN, dealer_lines

from blackjack_mania.sound.library import voice_file
from blackjack_mania.sound.lines import Line
from blackjack_mania.system.languages import LANGUAGES

_FOLDER = Path(__file__).resolve().parent
_HEARD = SPOKEN.with_name("heard.json")
_CONVERTED = _FOLDER.parents[1] / ".cache" / "whisper-small-int8"
# From 2 to 21.
_NUMBERS = {
    "en": "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty twenty-one",
    "sk": "dva tri štyri päť šesť sedem osem deväť desať jedenásť dvanásť trinásť štrnásť pätnásť "
    "šestnásť sedemnásť osemnásť devätnásť dvadsať dvadsaťjeden",
}


@cache
def _whisper() -> Any:
    from ctranslate2.converters import TransformersConverter  # type: ignore[import-not-found]
    from faster_whisper import WhisperModel  # type: ignore[import-not-found]

    if not _CONVERTED.exists():
        converter = TransformersConverter("openai/whisper-small", copy_files=["tokenizer.json"])
        converter.convert(str(_CONVERTED), quantization="int8")
    return WhisperModel(str(_CONVERTED), device="cpu", compute_type="int8", cpu_threads=1)


def transcribe(path: Path, language: str) -> str:
    segments, _ = _whisper().transcribe(
        str(path), language=language, temperature=0, without_timestamps=True, max_new_tokens=40
    )
    return "".join(segment.text for segment in segments).strip()


def letters(text: str, language: str) -> str:
    """The text with digits spelt out, and without case, accents, spaces or punctuation."""
    words = {str(number): word for number, word in enumerate(_NUMBERS[language].split(), 2)}
    text = re.sub(r"\d+", lambda digits: words.get(digits[0], digits[0]), text.lower())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text)))


def main() -> None:
    heard = json.loads(_HEARD.read_text("utf-8")) if _HEARD.exists() else {}
    for language in LANGUAGES:
        likenesses = []
        for key, text in dealer_lines(language).items():
            path, name = voice_file(_FOLDER, language, Line(key)), f"{language}/{key}"
            checksum = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
            if heard.get(name, {}).get("clip") != checksum:
                heard[name] = {"clip": checksum, "text": transcribe(path, language)}
                _HEARD.write_text(json.dumps(heard, ensure_ascii=False, indent=1) + "\n", "utf-8")
            meant, got = letters(text, language), letters(heard[name]["text"], language)
            likenesses.append(SequenceMatcher(None, meant, got).ratio())
            if meant != got:
                print(f"{name}: {text} -> {heard[name]['text']}", flush=True)
        print(
            f"{language}: {likenesses.count(1)} of {len(likenesses)} exact, "
            f"{sum(likenesses) / len(likenesses):.1%} of letters in common"
        )


if __name__ == "__main__":
    main()
