"""Makes the shortcuts work on every keyboard layout.

The digit row gives digits, whatever is printed on it. A Latin letter means itself wherever the
layout puts it. A letter of another alphabet means the Latin one in its place on a US keyboard.
"""

import sys

_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_LAST_LATIN = 0x24F
_FIRST_FUNCTION_KEY = 0x01000000
_DEAD_KEYS = range(0x01001250, 0x01001294)
# Greek and Hebrew have punctuation where Q is, and no Q elsewhere.
_IN_PLACE_OF_Q = (ord(";"), ord("/"))


def _by_place(platform: str) -> dict[int, str]:
    if platform == "darwin":
        codes = [18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 12, 13, 14, 15, 17, 16, 32, 34, 31, 35]
        codes += [0, 1, 2, 3, 5, 4, 38, 40, 37, 6, 7, 8, 9, 11, 45, 46]
        return dict(zip(codes, "".join(_ROWS), strict=True))
    # X11 and Wayland number the keys as a PC does, plus 8.
    offset = 0 if platform == "win32" else 8
    return {
        start + offset + place: sign
        for start, row in zip((2, 16, 30, 44), _ROWS, strict=True)
        for place, sign in enumerate(row)
    }


_PLACES = {platform: _by_place(platform) for platform in ("darwin", "win32", "linux")}


def meant_key(key: int, scan_code: int, virtual_key: int, platform: str = sys.platform) -> int:
    """Keys are Qt's numbers, which for digits and capitals are their character codes."""
    if platform == "darwin":
        # A Mac gives the place as the virtual key. Its 0 is A, and also what a made event has.
        printed = _PLACES[platform].get(virtual_key) if virtual_key or key > 0x7F else None
    else:
        printed = _PLACES.get(platform, _PLACES["linux"]).get(scan_code)
    is_function_key = key >= _FIRST_FUNCTION_KEY and key not in _DEAD_KEYS
    if printed is None or is_function_key or ord("0") <= key <= ord("9"):
        return key
    other_alphabet = _LAST_LATIN < key < _FIRST_FUNCTION_KEY
    if printed.isdigit() or other_alphabet or (printed == "Q" and key in _IN_PLACE_OF_Q):
        return ord(printed)
    return key
