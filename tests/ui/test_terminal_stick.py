"""What the operator does with a USB stick."""

import csv
import errno
import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QSignalSpy

from blackjack_mania.journal.reader import Reader
from blackjack_mania.terminal.config import load_config
from blackjack_mania.terminal.machine import Refusal
from blackjack_mania.terminal.pin import PIN_FILE
from tests.ui.helpers import backend, open_menu, shown, taps, workers_held
from tests.ui.operating import touch_targets

WIN = "10 9 10 8 "
RELEASED = Path(__file__).parents[1] / "data/release-1.1.0/terminal"
ROUND = "begin spot deal stand end-visit leave"


def names(folder):
    return sorted(str(file.relative_to(folder).as_posix()) for file in folder.rglob("*"))


def rows(file):
    return list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines()))


def save_picture(file):
    picture = QImage(60, 30, QImage.Format.Format_RGB32)
    picture.fill(0xFF00FF)
    picture.save(str(file))


def test_the_meters_and_the_log_are_named_for_the_terminal_and_replace_nothing(image, machine):
    table = image('name = "=Stôl 1/2"', cards=WIN, now="2027-03-05 12:00")
    taps(table, ROUND)
    open_menu(table)
    table.tap("usb-stick")
    assert machine.times_mounted == 0
    taps(table, "stick-meters stick-back stick-meters")
    stick = machine.stick_folder
    assert table.text("stick-status").split("\n")[1] == "Stol-1-2-meters-2027-03-05-2.csv"
    assert rows(stick / "Stol-1-2-meters-2027-03-05.csv") == [
        ["terminal", "day", "visits", "rounds", "staked", "returned", "matches"],
        ["'=Stôl 1/2", "2027-03-05", "1", "1", "5.00", "10.00", "0"],
    ]
    events = rows(stick / "Stol-1-2-events-2027-03-05.csv")
    assert [row[2:4] for row in events[1:]] == [["start", "Started"], ["menu", "Menu opened"]]


def test_one_terminal_sets_up_another_which_keeps_its_name_and_rotation(image, machine, tmp_path):
    open_menu(table := image('# Ours.\nname = "One"\nstarting_purse = 20'))
    save_picture(machine.stick_folder / "Môj znak.png")
    taps(table, "usb-stick stick-logo stick-offer-1 stick-back stick-save-settings")
    shutil.rmtree(tmp_path / "drive")
    open_menu(table := image('name = "Two"\nrotation = 180'))
    taps(table, "usb-stick stick-load-settings stick-offer-1 stick-confirm close close")
    config = load_config(file := tmp_path / "drive/terminal.toml")
    assert (config.name, config.rotation, config.starting_purse) == ("Two", 180, 2000)
    assert (config.logo, "# Ours." in file.read_text()) == (file.with_name("Môj znak.png"), True)
    assert shown(table, "logo")


def test_bad_settings_or_a_bad_logo_on_a_stick_change_nothing(image, machine, tmp_path):
    open_menu(table := image())
    before = names(tmp_path / "drive"), (tmp_path / "drive/terminal.toml").read_bytes()
    (machine.stick_folder / "terminal.toml").write_text("coach = false\nrotation = 45")
    (machine.stick_folder / "logo.png").write_text("no picture")
    taps(table, "usb-stick stick-load-settings stick-offer-1")
    assert table.text("stick-status").startswith("Line 2 of terminal.toml has a mistake: rotation")
    taps(table, "stick-back stick-logo stick-offer-1")
    assert table.text("stick-status").startswith("The logo must be")
    assert before == (names(tmp_path / "drive"), (tmp_path / "drive/terminal.toml").read_bytes())


def test_a_backup_restores_and_what_it_replaces_is_set_aside(image, machine, tmp_path):
    table = image(cards=WIN * 2)
    taps(table, ROUND)
    open_menu(table)
    taps(table, f"usb-stick stick-back-up close close {ROUND}")
    assert not list(machine.stick_folder.rglob(PIN_FILE))
    open_menu(table)
    taps(table, "usb-stick stick-restore stick-offer-1")
    assert "Rounds in the backup: 1. Rounds here now: 2." in table.text("stick-status")
    table.tap("stick-confirm")
    assert table.text("stick-status") == "The backup is restored."
    table.tap("close")
    with Reader(tmp_path / "data/replaced-1") as replaced:
        assert (table.text("meter-rounds"), replaced.count()) == ("1", 2)


def test_the_set_up_takes_a_released_data_folder_with_its_pin(image, machine):
    shutil.copytree(RELEASED, folder := machine.stick_folder / "blackjack-mania")
    before = names(folder)
    machine.new = True
    table = image()
    table.tap("welcome-screen")
    touch_targets(table)
    (machine.stick_folder / "terminal.toml").write_text('language = "en"\nname = "Old"')
    taps(table, "usb-stick stick-restore stick-offer-1 stick-confirm")
    assert "its PIN now opens the menu" in table.text("stick-status")
    taps(table, "stick-back stick-load-settings stick-offer-1 stick-confirm close")
    assert table.text("config-name") == "Old"
    table.tap("set-up-done")
    assert (table.state["page"], names(folder)) == ("attract", before)
    open_menu(table)
    with Reader(folder) as released:
        assert int(table.text("meter-rounds")) == released.meters().rounds > 0


def test_a_set_up_that_is_cut_off_after_a_restore_with_no_pin_is_offered_again(image, machine):
    shutil.copytree(RELEASED, machine.stick_folder / "old", ignore=lambda *_: [PIN_FILE])
    machine.new = True
    table = image()
    table.tap("welcome-screen")
    touch_targets(table)
    taps(table, "usb-stick stick-restore stick-offer-1 stick-confirm")
    assert image().state["page"] == "welcome"


def test_a_damaged_backup_is_refused(image, machine):
    shutil.copytree(RELEASED, folder := machine.stick_folder / "old")
    (journal := folder / "journal.sqlite3").write_bytes(journal.read_bytes()[:9000])
    open_menu(table := image())
    taps(table, "usb-stick stick-restore stick-offer-1")
    assert table.text("stick-status") == "The backup is damaged. Choose another."


def test_each_fault_of_a_stick_has_its_own_message(image, machine):
    open_menu(table := image())
    table.tap("usb-stick")
    for machine.stick_refusal, words in {
        Refusal.NO_STICK: "No USB stick",
        Refusal.SEVERAL_STICKS: "More than one",
        Refusal.UNFORMATTED: "not formatted",
        Refusal.READ_ONLY: "read-only",
        Refusal.FULL: "is full",
        Refusal.PULLED_OUT: "pulled out",
    }.items():
        table.tap("stick-meters")
        assert words in table.text("stick-status")
        table.tap("stick-back")
    machine.stick_refusal = None
    table.tap("stick-update")
    assert table.text("stick-status").startswith("There is no update on the stick.")


@pytest.mark.parametrize(
    ("number", "words"), [(errno.ENOSPC, "is full"), (errno.EIO, "pulled out")]
)
def test_a_backup_that_fails_half_way_leaves_nothing(image, machine, monkeypatch, number, words):
    def copy_half(_source, target):
        Path(target).write_bytes(b"half")
        raise OSError(number, "it failed")

    open_menu(table := image())
    monkeypatch.setattr(shutil, "copyfile", copy_half)
    taps(table, "usb-stick stick-back-up")
    assert (words in table.text("stick-status"), names(machine.stick_folder)) == (True, [])


def test_an_update_is_asked_about_keeps_the_menu_open_and_ends_in_a_restart(image, machine):
    for version in ("1.9.0", "1.10.0"):
        (machine.stick_folder / f"blackjack-mania-{version}-terminal-x86_64.raucb").touch()
    open_menu(table := image())
    exits = QSignalSpy(backend(table).operator.exit_asked)
    machine.update_refusal = Refusal.DAMAGED_UPDATE
    taps(table, "usb-stick stick-update stick-offer-1 stick-confirm")
    assert table.text("stick-status") == "The update is damaged. Copy it to the stick again."
    machine.update_refusal = None
    taps(table, "stick-again stick-offer-1")
    assert machine.installed is None
    with workers_held(table):
        table.item("stick-confirm").activate()
        backend(table).session.clock.skipped += 600
        backend(table).tick()
    table.tap("stick-restart")
    assert (machine.installed.version, exits.at(0)) == ("1.10.0", [10])
    table.tap("close")  # After so long, whoever touches it may be a visitor.
    assert table.state["page"] == "attract"
