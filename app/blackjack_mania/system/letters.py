"""Splits a text into what a person sees as single letters: a flag, or a letter with its accents.

Qt has a finder for this, but names are also checked where Qt is not loaded.
"""

import unicodedata

_JOINER = "\u200d"
_VIRAMA = 9  # The combining class of the sign that joins two consonants in India's scripts.
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
# These belong to the character before them, though Unicode does not call them marks: the two
# joiners, Thai and Lao "am", Korean vowels and finals, Japanese voicing, skin tones, flags' tags.
_TRAILING = (
    *(range(0x200C, 0x200E), (0xE33, 0xEB3), range(0x1160, 0x1200), (0xFF9E, 0xFF9F)),
    *(range(0x1F3FB, 0x1F400), range(0xE0020, 0xE0080)),
)


def letters(text: str) -> list[str]:
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def cut(text: str, most: int) -> str:
    return "".join(letters(text)[:most])


def _continues(letter: str, character: str) -> bool:
    code, kind, last = ord(character), unicodedata.category(character), letter[-1]
    if kind.startswith("M") or any(code in codes for codes in _TRAILING):
        return True
    if code in _FLAG_HALVES:
        return len(letter) == 1 and ord(last) in _FLAG_HALVES
    if last == _JOINER:  # It makes one picture of two, such as a family.
        return kind in ("So", "Sm", "Cn")
    return kind == "Lo" and unicodedata.combining(last) == _VIRAMA
