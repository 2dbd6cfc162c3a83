"""What a failed test's report says about a table."""

import json
import tempfile
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QImage

_MOST_STEPS = 200


class Evidence:
    def __init__(self, opening: str) -> None:
        self._opening = opening
        self._steps: deque[str] = deque(maxlen=_MOST_STEPS)
        self._count = 0
        self._look: Callable[[], tuple[Mapping[str, object], QImage]] | None = None
        self._last_seen: tuple[Mapping[str, object], QImage] | None = None

    @property
    def is_open(self) -> bool:
        return self._look is not None

    def follow(self, look: Callable[[], tuple[Mapping[str, object], QImage]]) -> None:
        self._look = look

    def note(self, step: str) -> None:
        self._count += 1
        self._steps.append(f"{self._count:3}. {step}")

    def take_last_look(self) -> None:
        """A `with` block has closed its table by the time that pytest writes the report."""
        if self._look is not None:
            with suppress(RuntimeError):  # The test may have destroyed the window.
                self._last_seen = self._look()

    def close(self) -> None:
        self._look = None

    def report(self) -> str:
        self.take_last_look()
        lines = [self._opening, "Steps:" if self._steps else "Steps: none", *self._steps]
        if self._last_seen is not None:
            state, picture = self._last_seen
            lines.append("State:")
            lines += (f"  {k}: {json.dumps(v, ensure_ascii=False)}" for k, v in state.items())
            file = Path(tempfile.mkdtemp(prefix="blackjack-failure-"), "table.png")
            lines.append(f"Screenshot: {file if picture.save(str(file)) else 'not written'}")
        return "\n".join(lines)
