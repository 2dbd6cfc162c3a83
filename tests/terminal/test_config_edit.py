"""A changed configuration holds the new value, every other value, and every comment."""

import pytest

from blackjack_mania.terminal.config import as_understood, parse_config
from blackjack_mania.terminal.config_edit import edited
from blackjack_mania.terminal.config_store import ConfigStore
from blackjack_mania.terminal.mistakes import Flaw
from tests.terminal.test_config import EXAMPLE

FILES = {
    "empty": "",
    "example": EXAMPLE.read_text(),
    "one text": 'welcome = "Hi" # Both.\nopen_hours = ["8-12", "13-18"] # Hours.\ncoach = "áno"',
    "dotted": 'settings.music = false # Quiet.\nwelcome.SK = "Ahoj"\nsettings.voice = false',
    "inline": 'settings = {Speed = "fast"} # Ours.\nopen_hours = {"Po-Pi" = "8-22"}',
    "sections": """# Top.
        starting_purse = 12.50 # Purse.
        [open_hours] # Summer.
        # Weekdays.
        Mon-Fri = "8-22" # Not Saturday.
        [welcome]
        # Short.
        sk = "Ahoj"
        [settings]
        effects = "low" # Old machine.
        speed = "fast"
        """,
}
CHANGES = [
    ("name", "007", "007"),
    ("name", 'U "Kapra" \\ #1', 'U "Kapra" \\ #1'),
    ("starting_purse", "075.5", "75.50"),
    ("top_up", "false", False),
    (
        "open_hours",
        "always",
        "; ".join(f"{day} 0:00-24:00" for day in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]),
    ),
    ("closed_dates", "24.12", "24.12."),
    ("welcome.en", "Two\nlines", "Two\nlines"),
    ("contact.en", "true", "true"),
    ("settings.speed", "instant", "instant"),
    ("settings.music_volume", "0", 0),
    ("settings.effects", None, None),
]


def values(text, folder):
    flat = {}
    for key, value in as_understood(parse_config(text, folder)).items():
        flat |= (
            {f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
        )
    return flat


@pytest.mark.parametrize("file", FILES)
def test_one_change_after_another_alters_nothing_else(file, tmp_path):
    text = FILES[file]
    comments = ["#" + line.partition("#")[2] for line in text.splitlines() if "#" in line]
    for key, typed, understood in CHANGES:
        before, text = values(text, tmp_path), edited(text, {key: typed})
        after = values(text, tmp_path)
        if key.endswith(".en") and not before[other := key.replace(".en", ".sk")]:
            before[other] = understood  # A language with no text borrows another's.
        assert after == before | {key: understood}, text
    assert [comment for comment in comments if comment not in text] == []


@pytest.mark.parametrize("encoding", ["utf-16", "cp1250"])
def test_a_file_from_any_editor_can_be_changed(tmp_path, encoding):
    (file := tmp_path / "t.toml").write_bytes("# Môj\r\nname = „Stôl“\r\n".encode(encoding))
    config = ConfigStore(file, tmp_path, print).change({"coach": "false"})
    assert (config.name, config.coach) == ("Stôl", False)
    assert file.read_bytes().decode() == '# Môj\nname = "Stôl"\ncoach = false\n'


def test_a_terminal_with_no_file_keeps_its_changes_in_its_data_folder(tmp_path):
    assert ConfigStore(None, tmp_path, print).load().coach
    ConfigStore(None, tmp_path, print).change({"coach": "false"})
    assert not ConfigStore(None, tmp_path, print).load().coach


@pytest.mark.parametrize(
    ("bad", "flaw"),
    [
        ("top_up = nie", Flaw.SYNTAX),
        ('name = "open', Flaw.SYNTAX),
        ('language = "en"', Flaw.TWICE),
        ("topup = false", Flaw.KEY),
        ("rotation = 45", Flaw.VALUE),
        ('logo = "gone.png"', Flaw.LOGO),
    ],
)
def test_a_mistake_is_placed_and_the_sound_lines_around_it_are_read(tmp_path, bad, flaw):
    typed = f'language = "sk"\nwelcome = """a\nb"""\n{bad}\ncontact = "112"'
    (file := tmp_path / "t.toml").write_text(typed)
    config = ConfigStore(file, tmp_path, print).load_what_works()
    assert (config.mistake, config.is_usable) == ((flaw, 4, bad), False)
    texts = (text.in_language("sk") for text in (config.welcome, config.contact))
    assert (config.language, *texts) == ("sk", "a\nb", "112")


@pytest.mark.parametrize("spoil", ["logo.png", "t.toml"])
def test_the_last_good_settings_outlast_a_lost_file(tmp_path, spoil):
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (file := tmp_path / "t.toml").write_text('logo = "logo.png"\nname = "Bar"')
    ConfigStore(file, tmp_path, str).load_what_works()
    (tmp_path / spoil).unlink()
    config = ConfigStore(file, tmp_path, str).load_what_works()
    assert (config.name, config.is_usable, bool(config.problem)) == ("Bar", True, True)


def test_a_change_keeps_what_was_typed_around_a_mistake(tmp_path):
    (file := tmp_path / "t.toml").write_text('name = "a"')
    (store := ConfigStore(file, tmp_path, str)).load_what_works()
    file.write_text('# Mine.\nname = "b"\ntop_up = nie\n[setings]\ncoach = "off"\n')
    config = store.change({"show_cursor": "true"})
    assert (config.name, config.coach, config.show_cursor) == ("b", True, True)
    assert {"# Mine.", "# top_up = nie", '# coach = "off"'} <= {*file.read_text().splitlines()}


def test_saving_settles_which_of_two_files_counts(tmp_path):
    (drive := tmp_path / "drive").mkdir()
    (drive / "terminal.toml").write_text('name = "a"')
    (store := ConfigStore(drive, tmp_path, str)).load_what_works()
    (drive / "terminal.toml.txt").write_text('name = "b"')
    store.change({})
    assert (store.load().name, (drive / "terminal.toml.txt.unused").exists()) == ("a", True)
