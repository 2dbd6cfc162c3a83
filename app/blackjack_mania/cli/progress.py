"""A progress bar on standard error. Pipes and files get none."""

import sys
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm


class Progress:
    """`with Progress("Checking") as progress: progress(done, total)`; cheap to call often."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._bar: tqdm[NoReturn] | None = None

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def __call__(self, done: int, total: int) -> None:
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif sys.stderr.isatty():
            from tqdm import tqdm  # It takes 70 ms to import, which a script need not pay.

            self._bar = tqdm(desc=self._label, total=total, initial=done, unit="", leave=False)
