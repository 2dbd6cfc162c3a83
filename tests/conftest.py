import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_QUICK_BACKEND", "software")
# Only the tests that listen need a sound process, and they take this away again.
os.environ["BLACKJACK_MANIA_SILENT"] = "1"


@pytest.fixture(autouse=True, scope="session")
def _own_cache_folder(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def nothing_solved(tmp_path, monkeypatch):
    """As on a new machine: only the shipped odds are at hand."""
    from blackjack_mania.odds import cache, library, values

    monkeypatch.setattr(library, "_loaded", {})
    monkeypatch.setattr(cache, "default_cache_dir", lambda: tmp_path)
    values._move_values.cache_clear()


settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
