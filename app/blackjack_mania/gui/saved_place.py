"""Where the window's place is kept. It belongs to the computer, so no player's journal holds it."""

from contextlib import suppress
from pathlib import Path

_FILE = "window.place"


def read_place(data: Path) -> str | None:
    try:
        return (data / _FILE).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None


def save_place(data: Path, text: str) -> None:
    with suppress(OSError):  # The window then opens where it did before, which harms nothing.
        draft = data / f"{_FILE}.new"
        draft.write_text(text, encoding="utf-8")
        draft.replace(data / _FILE)
