"""The soak's special visits. Each starts and ends on the attract screen, in opening hours."""

from blackjack_mania.terminal.beacon import look_at
from tests.ui.helpers import backend, cents, open_menu, set_calendar, shown, taps

IDLE, VISIT_MINUTES, MAX_VOLUME = 3600, 90, 60
ZONE = "Europe/Bratislava"
CONFIG = f"""
name = "Soak"
language = "en"
logo = "logo.jpg"
welcome.sk = "Vitajte"
welcome.en = "Welcome"
contact = "18+"
starting_purse = 400
top_up = false
idle_seconds = {IDLE}
visit_minutes = {VISIT_MINUTES}
open_hours = "Mon-Fri 8:00-22:00, Sat 8:00-2:30"
rotation = 180
max_volume = {MAX_VOLUME}
settings.music = false
"""
NOON = "2026-10-24 12:00"


def _state(table):
    return look_at(backend(table).session.folder).state


def _deal_until_a_move(table):
    taps(table, "begin chip-0.50 spot deal")
    while not table.available("stand"):
        table.tap("no" if table.available("no") else "repeat")


def _pass(table, minutes):
    """With a touch now and then, so that the visitor is not idle."""
    for _ in range(minutes // 10):
        table.advance(600)
        table.tap("purse", force=True)


def _closes_after_the_round(table, time):
    set_calendar(table, time, by=-30)
    _deal_until_a_move(table)
    table.advance(30)
    assert "last round" in table.text("notice")
    table.tap("stand")
    assert not table.available("repeat")
    table.advance(3)
    assert shown(table, "closed")
    assert _state(table) == "closed"


def closing_time(table):
    _closes_after_the_round(table, "2026-10-23 22:00")
    table.advance(10 * 3600)


def summer_time_ends(table):
    _closes_after_the_round(table, "2026-10-25 02:30+02:00")
    for _ in range(9):  # Through the hour that comes twice.
        table.advance(600)
        assert shown(table, "closed")
    set_calendar(table, "2026-10-26 08:00+01:00")


def summer_time_begins(table):
    _closes_after_the_round(table, "2027-03-28 03:00+02:00")  # That night has no 2:30.
    set_calendar(table, "2027-03-29 08:00+02:00")


def clock_set_back(table):
    _deal_until_a_move(table)
    _pass(table, VISIT_MINUTES - 10)
    set_calendar(table, "2026-10-20 09:00")
    assert table.text("notice") == ""
    _pass(table, 10)
    table.tap("stand")
    table.advance(3)
    assert table.text("summary-reason").startswith("Your time is up.")
    table.advance(30)


def out_of_money(table):
    table.tap("begin")
    while (purse := cents(table, "purse")) >= 50:
        table.stake(str(min(purse // 50 * 50, 200_000) / 100))
        table.tap("deal")
        while control := next(filter(table.available, ("no", "hit", "stand")), None):
            table.tap(control)
    table.advance(3)
    assert cents(table, "summary-net") == purse - 40_000
    table.tap("summary-done")


def closed_by_the_operator(table):
    for state in ("closed-by-operator", "in-service"):
        open_menu(table)
        taps(table, "closed-switch meters-by-day close close")
        table.advance(0)
        assert _state(table) == state


SCENES = (
    closing_time,
    summer_time_ends,
    summer_time_begins,
    clock_set_back,
    out_of_money,
    closed_by_the_operator,
)
