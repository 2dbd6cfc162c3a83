"""Reads a TOML file however an editor saved it."""

import codecs
import re
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError

MOST_BYTES = 64 * 1024


def read_toml(path: Path) -> dict[str, object]:
    """A float comes back as the text typed: as a number, 1.000 would pass for one euro."""
    import tomllib  # Slow to import, and a desktop never needs it.

    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"cannot be read: {error.strerror}") from None
    if len(raw) > MOST_BYTES:
        raise BadInputError(f"the file is too large: at most {MOST_BYTES // 1024} KB is allowed")
    # Word processors and web pages bring no-break spaces; Ctrl+Z ends some old files.
    text = re.sub("\r\n?", "\n", _decode(raw)).rstrip("\x1a")
    text = re.sub("[\u00a0\u202f]", " ", text).replace("\ufeff", "")
    try:
        return tomllib.loads(text, parse_float=lambda typed: typed.replace("_", ""))
    except tomllib.TOMLDecodeError as error:
        raise BadInputError(_syntax_problem(text, str(error))) from None
    except (RecursionError, ValueError):
        raise BadInputError("a value is too long or too deeply nested") from None


def as_typed(value: object) -> str | None:
    """A single value as text, so that 120 and "120" read alike. None for a list or a date."""
    if isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, int) and value.bit_length() <= 64 else None


def shortened(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in raw[:2]:
        encodings = ["utf-16-le" if raw[0] else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1250"]  # The second is "ANSI" on a Slovak Windows.
    for encoding in encodings:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadInputError("the file is not text: save it as UTF-8")


def _syntax_problem(text: str, message: str) -> str:
    found = re.search(r"at line (\d+)", message)
    lines = text.rstrip("\n").split("\n")
    number = min(int(found[1]), len(lines)) if found else len(lines)
    advice = (
        "this key is already set above; keep one of the two"
        if message.startswith("Cannot overwrite")
        else "write key = value, with true or false in lower case, and with text or a number "
        'that has a comma or a space in straight quotes, such as "sk" or "1 000,50"'
    )
    return f"line {number}, {shortened(lines[number - 1].strip())}: {advice}"
