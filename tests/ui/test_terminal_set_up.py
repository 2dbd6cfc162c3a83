"""A new terminal's set-up, and what the operator can change about its screen, clock and PIN."""

import pytest
from PySide6.QtCore import QPoint

from blackjack_mania.terminal.config import load_config
from blackjack_mania.terminal.pin import PIN_FILE
from blackjack_mania.terminal.touch_fit import Calibration
from tests.terminal.local_times import at, needs_time_zones
from tests.ui.helpers import PIN, enter_pin, hold_corner, notice, open_menu, shown, taps
from tests.ui.operating import touch_at, touch_targets, type_digits


def page(table):
    return table.state["page"]


@needs_time_zones
def test_a_new_terminal_is_set_up_by_touch_alone(image, machine, tmp_path):
    machine.new = True
    table = image(config=None)
    table.tap("welcome-screen")
    touch_targets(table)
    assert (notice(table), table.available("set-up-done")) == ("Dotyk je presný.", False)
    taps(table, "language-en rotation-90 keep time-zone region-America zone-America/New_York clock")
    type_digits(table, "310220271200", ok=False)
    assert not table.available("digit-ok")
    taps(table, "close clock")
    type_digits(table, "050320271830")
    assert machine.clock_set_to == pytest.approx(at("2027-03-05 23:30Z"), abs=30)
    taps(table, "config-name key-a name-ok new-pin")
    for pin in ("1357", "1358"):
        type_digits(table, pin)
    assert table.text("advice") == "The two PINs differed. Start again."
    for pin in ("1357", "1357"):
        type_digits(table, pin)
    table.tap("set-up-done")
    assert (page(table), machine.new) == ("attract", False)

    table = image()
    assert (table.text("begin"), table.item("screen").height()) == ("Touch to play", 640)
    assert load_config(tmp_path / "drive/terminal.toml").name == "A"
    assert (tmp_path / "drive/time-zone.txt").read_text() == "# The zone.\nAmerica/New_York\n"
    hold_corner(table)
    enter_pin(table, "1357")
    assert page(table) == "operator-menu"


def test_an_unfinished_set_up_never_opens_to_visitors(image, machine):
    machine.new = True
    table = image()
    table.tap("welcome-screen")
    table.advance(31)
    assert page(table) == "welcome"
    table.tap("welcome-screen")
    touch_targets(table)
    table.advance(121)
    assert (page(table), machine.new) == ("welcome", True)


def test_a_terminal_that_has_served_never_offers_the_set_up(image, machine, tmp_path):
    taps(image(), "begin end-visit leave")
    machine.new = True
    assert (page(image()), machine.new) == ("attract", False)
    (tmp_path / "data" / PIN_FILE).unlink()
    assert page(image()) == "attract"


def test_mirrored_touch_is_mended_only_if_the_operator_can_then_say_so(image, machine):
    machine.new = True
    table = image()
    for answer, first_page in (("wait", "welcome"), ("keep", "equipment")):
        table.tap("welcome-screen")
        touch_targets(table, mirrored=True)
        assert machine.calibration.of((0.2, 0.3)) == pytest.approx((0.8, 0.3), abs=0.01)
        table.advance(21) if answer == "wait" else table.tap("keep")
        table.settle()
        assert page(table) == first_page
        assert machine.calibration == machine.kept_calibration
        assert (machine.calibration == Calibration()) == (answer == "wait")


def test_in_service_a_long_press_mends_touch_and_only_the_pin_keeps_that(image, machine):
    table = image()
    for pin in ("1111", PIN):
        table.hold("attract", 10)
        touch_targets(table, mirrored=True)
        enter_pin(table, pin)
        assert machine.calibration != Calibration()
        table.tap("close")
        assert (page(table), machine.calibration) == ("attract", machine.kept_calibration)
        assert (machine.calibration == Calibration()) == (pin != PIN)


def test_touches_that_make_no_sense_are_asked_for_again(image, machine):
    open_menu(table := image())
    taps(table, "equipment touch-check")
    for x, y in ((100, 100), (102, 101), (450, 300), (500, 60), (250, 240)):
        touch_at(table, QPoint(x, y))  # The second is a bounce.
    assert (table.text("touch-count"), len(shown(table, "touch-strayed"))) == ("1 / 4", 1)
    assert machine.calibration == Calibration()


def test_a_turned_picture_turns_back_unless_it_is_kept(image, tmp_path):
    open_menu(table := image())
    taps(table, "equipment rotation-270")
    table.advance(19)
    assert (table.item("screen").height(), page(table)) == (640, "keep")
    assert load_config(tmp_path / "drive/terminal.toml").rotation == 0  # Were the power cut now.
    table.advance(2)
    assert (table.item("screen").height(), notice(table)) == (480, "The change was not kept.")


def test_the_pin_and_the_sound_output_can_be_changed(image, machine):
    open_menu(table := image())
    taps(table, "equipment sound-output-2 new-pin")
    assert machine.output == "usb"
    for _ in range(2):
        type_digits(table, "97531")
    taps(table, "close close")
    hold_corner(table)
    enter_pin(table, PIN)
    assert table.text("pin-status") == "Wrong PIN"
    enter_pin(table, "97531")
    assert page(table) == "operator-menu"


def test_a_clock_that_has_gone_back_is_noticed_closes_nothing_and_can_be_set(image, machine):
    image('open_hours = "8:00-22:00"', now="2027-03-05 12:00")
    for _ in range(2):
        table = image(now="2026-08-01 03:00")
        assert (page(table), len(shown(table, "clock-notice"))) == ("attract", 1)
    open_menu(table)
    assert "1 Aug 2026" in table.text("clock-warning")
    table.tap("set-clock")
    type_digits(table, "060320270900")
    assert machine.clock_set_to == pytest.approx(at("2027-03-06 09:00"), abs=30)
    assert not shown(image(now="2027-03-06 09:05"), "clock-notice")


def test_a_clock_that_was_ahead_is_trusted_once_the_operator_says_so(image):
    image(now="2040-01-01 12:00")
    open_menu(table := image(now="2027-03-05 12:00"))
    table.tap("trust-clock")
    assert not shown(table, "clock-warning")
    assert not shown(image(now="2027-03-05 12:05"), "clock-notice")


def test_what_the_machine_knows_reaches_the_operator(image, machine):
    machine.clock_wrong = machine.update_failed = True
    open_menu(table := image())
    assert shown(table, "clock-warning")
    assert table.text("update-failed").startswith("The latest update did not start")
