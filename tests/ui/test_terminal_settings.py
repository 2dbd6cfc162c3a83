"""The operator's menu changes the configuration, and outlasts a mistake in its file."""

import re

from blackjack_mania.terminal import config_store
from blackjack_mania.terminal.config import as_understood, load_config
from tests.ui.helpers import backend, fields, notice, open_menu, set_calendar, shown, taps
from tests.ui.operating import EXAMPLE, type_digits

ON_OTHER_PAGES = {"open_hours", "closed_dates", "rotation", "max_volume"}


def saved(tmp_path):
    return as_understood(load_config(tmp_path / "drive/terminal.toml"))


def test_every_key_has_a_control_with_words_of_its_own(image):
    open_menu(table := image())
    table.tap("configure")
    found = set()
    for tab in ("venue", "visits", "presets"):
        table.tap(f"tab-{tab}")
        items = shown(table)
        found |= {key[1] for it in items if (key := re.match(r"config-([\w.]+)", it.objectName()))}
        assert not [it for it in items if "_" in str(it.property("text"))]
    keys = {entry.key for entry in backend(table).pages.desk.config.state.entries}
    assert found == keys - ON_OTHER_PAGES


def test_changes_apply_at_once_and_keep_the_files_comments(image, tmp_path):
    open_menu(table := image(config=None))
    taps(table, "configure config-language-en config-welcome.en key-h key-i text-new-line key-x")
    taps(table, "name-ok tab-presets config-settings.coach-always config-settings.music")
    taps(table, "tab-visits config-table-strip config-top_up config-coach config-starting_purse")
    type_digits(table, "0.4", ok=False)
    assert not table.available("digit-ok")
    taps(table, "close config-starting_purse")
    type_digits(table, "75.5")
    taps(table, "close max-volume close")
    assert table.text("welcome") == "Hi\nX"
    table.tap("begin")
    assert (fields(table)[0], table.state["table"]) == (7550, "strip")
    assert not (table.available("top-up") or backend(table).preferences.state.music)
    assert (saved(tmp_path)["max_volume"], saved(tmp_path)["coach"]) == (50, False)
    before, after = (
        [line for line in file.read_text().splitlines() if line.startswith("#")]
        for file in (EXAMPLE, tmp_path / "drive/terminal.toml")
    )
    assert before == after


def test_hours_and_closed_dates_are_typed_as_digits(image, tmp_path):
    open_menu(table := image(now="2026-12-23 12:00"))
    taps(table, "opening-hours hours-daily")
    type_digits(table, "08002200")
    table.tap("hours-6")
    type_digits(table, "0900120018000200")
    taps(table, "hours-7 closed-all-day add-yearly-dates")
    type_digits(table, "24122612")
    table.tap("add-dates")
    type_digits(table, "30022027", ok=False)
    assert table.text("advice").startswith("That day is not in the calendar")
    taps(table, "close add-dates")
    type_digits(table, "28122026")
    assert saved(tmp_path)["open_hours"].endswith("Sat 9:00-12:00, 18:00-2:00; Sun closed")
    assert saved(tmp_path)["closed_dates"] == "24.12.-26.12., 28.12.2026"
    taps(table, "close close")
    set_calendar(table, "2026-12-24 12:00")
    table.tap("closed")
    assert table.text("opens-at") == "We open on 29 December at 8:00."
    open_menu(table)
    taps(table, "opening-hours reopen-1 hours-daily hours-always close close")
    assert (table.available("begin"), saved(tmp_path)["closed_dates"]) == (True, "28.12.2026")


def test_a_setting_that_cannot_be_saved_does_not_seem_changed(image, monkeypatch):
    def refuse(*_):
        raise PermissionError("it is read-only")

    open_menu(table := image())
    monkeypatch.setattr(config_store, "write_text", refuse)
    taps(table, "configure tab-visits config-top_up")
    assert table.checked("config-top_up")
    assert notice(table).startswith("That could not be saved")


def test_after_a_mistake_the_last_good_settings_apply_and_the_reason_is_slovak(image, tmp_path):
    image()
    file = tmp_path / "drive/terminal.toml"
    file.write_text('language = "sk"\nstarting_purse = 20')
    image()
    file.write_text(broken := 'language = "sk"\nstarting_purse = 30\ntop_up = nie')
    table = image()
    table.tap("begin")
    assert fields(table)[0] == 2000
    open_menu(table)
    assert table.text("config-mistake").startswith(
        "V riadku 3 súboru terminal.toml je chyba: top_up"
    )
    table.tap("keep-last-good")
    assert (shown(table, "config-mistake"), saved(tmp_path)["starting_purse"]) == ([], "20.00")
    assert (tmp_path / "drive/terminal-with-mistake.txt").read_text() == broken


def test_with_no_good_settings_yet_the_sound_lines_give_the_language_and_contact(image, tmp_path):
    table = image('top_up = nie\ncontact = "0900 1"')
    assert (table.state["page"], table.text("contact")) == ("out-of-service", "0900 1")
    assert table.text("problem").startswith("Line 2 of terminal.toml has a mistake: top_up = nie")
    open_menu(table)
    taps(table, "keep-last-good close begin")
    assert "# top_up = nie" in (tmp_path / "drive/terminal.toml").read_text()
