"""The operator's PIN. It is kept outside the journal, so damage there cannot shut anyone out."""

import math
import os
import re
from contextlib import suppress
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.faults import writing
from blackjack_mania.journal.files import fresh_draft
from blackjack_mania.system.clock import Clock
from blackjack_mania.system.publishing import publish
from blackjack_mania.terminal.lockout import Lockout, open_private

PIN_FILE = "operator.pin"
SHORTEST_PIN, LONGEST_PIN = 4, 12
_SAVED_FORM = rb"scrypt:16384:8:1:([0-9a-f]{32}):([0-9a-f]{64})\s*"


def require_valid_pin(pin: str) -> None:
    if not (pin.isascii() and pin.isdigit() and SHORTEST_PIN <= len(pin) <= LONGEST_PIN):
        raise BadInputError(f"a PIN is {SHORTEST_PIN} to {LONGEST_PIN} digits, 0 to 9")


def has_pin(folder: Path) -> bool:
    return _saved(folder) is not None


def set_pin(folder: Path, pin: str) -> None:
    """Also ends a lock-out. Raises BadInputError or WriteFailedError."""
    require_valid_pin(pin)
    salt = os.urandom(16)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        draft = fresh_draft(folder / PIN_FILE)
        with open_private(draft) as file:
            file.write(f"scrypt:16384:8:1:{salt.hex()}:{_hash(pin, salt).hex()}\n".encode())
        Lockout().save(folder)
        publish(draft, folder / PIN_FILE)


def adopt_pin(source: Path, folder: Path) -> bool:
    """Takes another data folder's PIN, if this one has none. Raises WriteFailedError."""
    if adopts := has_pin(source) and not has_pin(folder):
        with writing(folder):
            with open_private(draft := fresh_draft(folder / PIN_FILE)) as file:
                file.write((source / PIN_FILE).read_bytes())
            publish(draft, folder / PIN_FILE)
    return adopts


class PinGate:
    """A lock-out runs down only while the game runs, by a clock that nobody can set."""

    longest = LONGEST_PIN
    _lockout: Lockout  # As last saved.

    def __init__(self, folder: Path, clock: Clock) -> None:
        self._folder = folder
        self._clock = clock
        self._pin = _saved(folder)
        self._adopt(Lockout.load(folder))

    def has_pin(self) -> bool:
        return has_pin(self._folder)

    def seconds_locked(self) -> int:
        return max(0, math.ceil(self._unlocks_at - self._clock.monotonic()))

    def try_pin(self, pin: str) -> bool:
        from hmac import compare_digest

        self._notice_new_pin()
        if self._pin is None or self.seconds_locked():
            return False
        # Saved as wrong before it is judged, so that pulling the plug wins no free try.
        self._adopt(self._lockout.after_failure())
        try:
            self._lockout.save(self._folder)
        except OSError:
            return False
        salt, expected = self._pin
        if not compare_digest(_hash(pin, salt), expected):
            self._adopt(self._lockout)  # The wait starts now, after the slow hash.
            return False
        self._adopt(Lockout())
        with suppress(OSError):
            self._lockout.save(self._folder)
        return True

    def tick(self) -> None:
        """Saves how much of a lock-out is left, so that a restart does not begin it again."""
        self._notice_new_pin()
        left = self._lockout._replace(seconds=self.seconds_locked())
        if left != self._lockout:
            with suppress(OSError):
                left.save(self._folder)
                self._lockout = left

    def _adopt(self, lockout: Lockout) -> None:
        self._lockout = lockout
        self._unlocks_at = self._clock.monotonic() + lockout.seconds

    def _notice_new_pin(self) -> None:
        previous, self._pin = self._pin, _saved(self._folder)
        if previous is not None and self._pin not in (None, previous):
            self._adopt(Lockout())


def _saved(folder: Path) -> tuple[bytes, bytes] | None:
    """The salt and the hash. A file that cannot be read counts as no PIN."""
    try:
        found = re.fullmatch(_SAVED_FORM, (folder / PIN_FILE).read_bytes())
    except OSError:
        return None
    return found and (bytes.fromhex(found[1].decode()), bytes.fromhex(found[2].decode()))


def _hash(pin: str, salt: bytes) -> bytes:
    from hashlib import scrypt  # Loads OpenSSL, which start-up can do without.

    return scrypt(pin.encode(errors="replace"), salt=salt, n=16384, r=8, p=1, dklen=32)
