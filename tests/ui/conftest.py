import shutil
import time
from contextlib import ExitStack, nullcontext
from functools import cache

import pytest

from blackjack_mania.terminal import pin
from blackjack_mania.testing import open_table, opening
from tests.terminal.fake_machine import FakeMachine
from tests.terminal.local_times import in_zone
from tests.ui.blank_pictures import blank_pictures
from tests.ui.helpers import PIN
from tests.ui.operating import new_drive
from tests.ui.spare_engine import SharedScene, destroy_spare

_hash_once = cache(pin._hash)  # It is slow on purpose.


@pytest.fixture(scope="session")
def shared_scene(qapp):
    yield SharedScene
    destroy_spare()


@pytest.fixture(autouse=True)
def share_engines(shared_scene, monkeypatch):
    monkeypatch.setattr(opening, "table_scene", shared_scene)


@pytest.fixture
def unpainted(qapp):
    """For long tests that never look at a picture: painting would take much of their time."""
    with blank_pictures():
        yield


@pytest.fixture
def open_game(blackjack_table):
    """A table in English with 100.00, unless the test says otherwise."""
    return lambda cards="", **options: blackjack_table(
        **{"cards": cards, "purse": "100", "language": "en", **options}
    )


@pytest.fixture(scope="session")
def pin_folder(tmp_path_factory):
    pin.set_pin(folder := tmp_path_factory.mktemp("pin"), PIN)
    return folder


@pytest.fixture
def terminal_options(tmp_path, pin_folder, monkeypatch):
    monkeypatch.setattr(pin, "_hash", _hash_once)
    for file in pin_folder.iterdir():
        shutil.copy(file, tmp_path)

    def with_config(text=""):
        config = tmp_path / "terminal.toml"
        config.write_text(f'language = "en"\nstarting_purse = "50"\nidle_seconds = 60\n{text}')
        return {"terminal": config, "data_dir": tmp_path}

    return with_config


@pytest.fixture
def terminal(blackjack_table, terminal_options):
    return lambda cards="", config="": blackjack_table(cards=cards, **terminal_options(config))


@pytest.fixture
def machine(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    return FakeMachine(stick)


@pytest.fixture
def image(unpainted, machine, pin_folder, tmp_path, monkeypatch):
    """Opens a terminal as the image does. Opening it again is a restart."""
    monkeypatch.setattr(pin, "_hash", _hash_once)
    data, drive = tmp_path / "data", tmp_path / "drive"

    def boot(config="", **options):
        if not drive.exists():
            new_drive(drive, config)
        if not (data.exists() or machine.new):
            shutil.copytree(pin_folder, data)
        running.close()
        options = {"size": (640, 480), **options}  # Quicker to draw.
        opened = open_table(terminal=drive, data_dir=data, machine=machine, **options)
        return running.enter_context(opened)

    with in_zone("UTC") if hasattr(time, "tzset") else nullcontext(), ExitStack() as running:
        yield boot
