import os
import sys
import time
from contextlib import contextmanager
from datetime import datetime

import pytest

needs_time_zones = pytest.mark.skipif(
    sys.platform == "win32", reason="a process cannot choose its time zone on Windows"
)


def at(text):
    """A time such as "2026-10-24 22:00", local unless it has an offset. That day is a Saturday."""
    return datetime.fromisoformat(text).timestamp()


@contextmanager
def in_zone(zone):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TZ", zone)
        time.tzset()
        try:
            yield
        finally:
            patch.undo()
            time.tzset()
