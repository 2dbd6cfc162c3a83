import json
import os

import pytest
from PySide6.QtGui import QImage

from blackjack_mania.cli.main import main
from blackjack_mania.cli.terminal_settings import start_with
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.clock import Clock
from blackjack_mania.terminal.pin import PinGate, has_pin
from blackjack_mania.terminal.settings_folder import first_pin, take_first_pin, time_zone
from tests.terminal.local_times import at, in_zone, needs_time_zones
from tests.terminal.test_config import EXAMPLE


@pytest.fixture
def folder(tmp_path):
    """As the image ships it."""
    (made := tmp_path / "settings").mkdir()
    for file in (EXAMPLE, *(EXAMPLE.parent / "image/settings").iterdir()):
        (made / file.name).write_bytes(file.read_bytes())
    return made


def checked(source, capsys):
    status = main(["check", "--terminal", str(source), "--json"])
    printed = capsys.readouterr()
    return json.loads(printed.out) if status == 0 else (status, printed.err)


def test_the_shipped_folder_is_valid_and_has_no_pin(folder, tmp_path, capsys):
    found = checked(folder, capsys)
    assert (found["time_zone"], found["pin_digits"]) == ("Europe/Bratislava", 0)
    take_first_pin(folder, tmp_path)
    assert ((folder / "pin.txt").exists(), has_pin(tmp_path)) == (True, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1250"])
@pytest.mark.parametrize(
    "typed", ["0042", "0042\r\n", "# č\r\r 00 42 \r", 'PIN = "0042"', "„0042“"]
)
def test_a_pin_reads_the_same_however_it_was_saved(tmp_path, encoding, typed):
    (tmp_path / "pin.txt").write_bytes(typed.encode(encoding))
    assert first_pin(tmp_path) == "0042"


@pytest.mark.parametrize("name", ["pin.txt", "PIN.TXT", "pin.txt.txt", "pin"])
def test_the_pin_is_hashed_and_its_file_wiped_and_removed(tmp_path, name):
    (tmp_path / name).write_text("13579")
    (tmp_path / "._pin.txt").write_bytes(b"\0\5\26\7")  # What a Mac leaves beside a file.
    os.link(tmp_path / name, tmp_path / "its-bytes")
    take_first_pin(tmp_path, tmp_path / "data")
    assert not (tmp_path / name).exists()
    assert (tmp_path / "its-bytes").read_text().isspace()
    assert PinGate(tmp_path / "data", Clock()).try_pin("13579")


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("pin.txt", "987", "4 to 12 digits"),
        ("pin.txt", "9876\n9877", "several values"),
        ("pin.txt", "9876x", "4 to 12 digits"),
        ("pin.rtf", "{\\rtf1 9876}", "rich text"),
    ],
)
def test_a_bad_pin_is_named_but_not_shown(tmp_path, name, typed, words):
    (tmp_path / name).write_text(typed)
    with pytest.raises(BadInputError, match=words) as raised:
        take_first_pin(tmp_path, tmp_path)
    assert "987" not in str(raised.value).replace(str(tmp_path), "")
    assert ((tmp_path / name).exists(), has_pin(tmp_path)) == (True, False)


def test_of_two_files_neither_is_guessed(folder, capsys):
    (folder / "terminal.toml.txt").write_text("coach = false")
    assert "both terminal.toml and terminal.toml.txt" in checked(folder, capsys)[1]


@needs_time_zones
@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        (" europe / bratislava ", "Europe/Bratislava"),
        ("Bratislava", "Europe/Bratislava"),
        ("America\\New York", "America/New_York"),
        ("time zone: “São Paulo”", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("# none", None),
    ],
)
def test_a_time_zone_as_people_type_it(tmp_path, typed, zone):
    (tmp_path / "time-zone.txt").write_bytes(typed.encode("utf-16"))
    assert time_zone(tmp_path) == zone


@needs_time_zones
@pytest.mark.parametrize("typed", ["GMT+1", "UTC+01:00", "Europe/Kosice", "Москва", "../../etc"])
def test_what_is_no_time_zone_is_refused(tmp_path, typed):
    (tmp_path / "time-zone.txt").write_text(typed, encoding="utf-8")
    with pytest.raises(BadInputError, match=r"time-zone\.txt: .* is not a time zone"):
        time_zone(tmp_path)


@needs_time_zones
def test_under_systemd_a_mistake_still_lets_the_operator_in(folder, tmp_path, monkeypatch, capsys):
    (folder / "terminal.toml").write_text("rotation = 45")
    (folder / "pin.txt").write_text("2468")
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "nobody"))
    with in_zone("UTC"):
        config = start_with(folder, tmp_path)
        assert at("2026-01-01 01:00") == at("2026-01-01 00:00Z")
        monkeypatch.delenv("NOTIFY_SOCKET")
        with pytest.raises(BadInputError, match="rotation cannot be '45'"):
            start_with(folder, tmp_path)
    assert "rotation cannot be '45'" in config.problem in capsys.readouterr().err
    assert (has_pin(tmp_path), config.may_exit) == (True, False)


@pytest.mark.parametrize(
    ("kind", "size", "spoil", "words"),
    [
        ("PNG", (40, 20), bytes, None),
        ("JPEG", (4096, 2), bytes, None),
        ("PNG", (4097, 2), bytes, "4097x2 pixels; use at most 4096"),
        ("PNG", (40, 20), lambda data: data[:60], "damaged"),
        ("PNG", (40, 20), lambda data: data + bytes(2**21), "too large, at 2.0 MB"),
        ("BMP", (40, 20), bytes, "another kind of file; use a PNG or JPEG"),
    ],
)
@pytest.mark.qt_log_ignore("libpng")
def test_the_logo_is_checked(folder, capsys, kind, size, spoil, words):
    picture, logo = QImage(*size, QImage.Format.Format_RGB32), folder / "Môj znak.png"
    picture.fill(0)
    picture.save(str(logo), kind)
    logo.write_bytes(spoil(logo.read_bytes()))
    (folder / "terminal.toml").write_text('logo = "Môj znak.png"', encoding="utf-8")
    found = checked(folder / "terminal.toml", capsys)
    assert (found[0] == 2 and words in found[1]) if words else found["logo"] == str(logo)
