"""Reads an operator's file however an editor saved it."""

import re
from contextlib import suppress
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.letters import letters

MOST_BYTES = 64 * 1024
# The last is "ANSI" on a Slovak Windows.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1250"]
_CURLY_VALUE = re.compile(r'^([^=#\n]+= *)["„“”]([^"\n]*?)["“”]( *(?:#.*)?)$', re.MULTILINE)
_LIST_OR_TABLE = re.compile(r"^[^=#\n]+= *[\[{].*$", re.MULTILINE)


def read_text(path: Path) -> str:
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
    if text.startswith("{\\rtf"):
        raise BadInputError("it is rich text: choose Format, Make Plain Text, and save it again")
    return text


def straightened(text: str) -> str:
    """TextEdit curls quotes as they are typed. A text that is sound stays as it is."""
    import tomllib  # Slow to import, and a desktop never needs it.

    with suppress(tomllib.TOMLDecodeError, RecursionError, ValueError):
        tomllib.loads(text)
        return text
    return _LIST_OR_TABLE.sub(_with_straight_quotes, _CURLY_VALUE.sub(r'\1"\2"\3', text))


def parse_toml(text: str) -> dict[str, object]:
    """A float comes back as the text typed: as a number, 1.000 would pass for one euro."""
    import tomllib

    text = straightened(text)
    try:
        return tomllib.loads(text, parse_float=_typed_float)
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
    return repr(text if len(text) <= 60 else "".join(letters(text[:58])[:-1]) + "...")


def _with_straight_quotes(line: re.Match[str]) -> str:
    """Its keys get them too, since TOML allows a bare key no accent, as in Po-Št."""
    return re.sub(r"([{,] *)([\w-]+)( *=)", r'\1"\2"\3', re.sub("[„“”]", '"', line[0]))


def _typed_float(typed: str) -> str:
    return typed.replace("_", "")


def _decode(raw: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and a desktop never needs it.

    # The library's `best()` expects prose. With any options it misreads some short files, such as
    # `starting_purse="50€"` in UTF-8. So this takes the reading that looks most like TOML.
    readings = from_bytes(raw, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if not readings:
        raise BadInputError("the file is not text: save it as UTF-8")
    return max(map(str, readings), key=_share_of_toml_signs)


def _share_of_toml_signs(text: str) -> float:
    return sum(map(text.count, "=# \t\n0123456789")) / max(1, len(text))


def _syntax_problem(text: str, message: str) -> str:
    found = re.search(r"at line (\d+)", message)
    lines = text.rstrip("\n").split("\n")
    number = min(int(found[1]), len(lines)) if found else len(lines)
    advice = (
        "this key is already set above; keep one of the two"
        if message.startswith("Cannot overwrite")
        else "write / in place of \\ in a file's name"
        if message.startswith(("Unescaped", "Invalid hex"))
        else "write key = value, with true or false in lower case, and with text or a number "
        'that has a comma or a space in straight quotes, such as "sk" or "1 000,50"'
    )
    return f"line {number}, {shortened(lines[number - 1].strip())}: {advice}"
