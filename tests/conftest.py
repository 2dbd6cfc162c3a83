import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, given, settings, strategies

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_QUICK_BACKEND", "software")
# Only the tests that listen need a sound process, and they take this away again.
os.environ["BLACKJACK_MANIA_SILENT"] = "1"
# The suite starts hundreds of processes, and each would otherwise compile the game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture(autouse=True, scope="session")
def _own_cache_folder(tmp_path_factory):
    """One for the whole run, so that each shoe is solved, and each QML file compiled, once."""
    own = tmp_path_factory.getbasetemp()
    run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ["XDG_CACHE_HOME"] = str(run / "cache")


@pytest.fixture(autouse=True, scope="session")
def _spare_the_collector():
    """Python's collector would walk every imported module and every test again and again."""
    # Hypothesis asks the collector who holds its generator, and a frozen holder goes unseen.
    given(strategies.none())(lambda _: None)()
    gc.freeze()


@pytest.fixture
def nothing_solved(tmp_path, monkeypatch):
    """As on a new machine: only the shipped odds are at hand."""
    from blackjack_mania.odds import cache, exact, library, values

    monkeypatch.setattr(library, "_loaded", {})
    monkeypatch.setattr(exact, "_answers", {})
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
