import pytest

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.terminal.hours import parse_hours
from tests.terminal.local_times import at, in_zone, needs_time_zones

WORK_WEEK = "Mon-Fri 8:00-22:00, Sat 18:00-2:00"


@pytest.mark.parametrize(
    ("hours", "time", "is_open"),
    [
        ("8:00-22:00", "06-01 07:59:59", False),
        ("8:00-22:00", "06-01 08:00", True),
        ("8:00-22:00", "06-01 21:59:59", True),
        ("8:00-22:00", "06-01 22:00", False),
        ("18:00-2:00", "06-01 01:59", True),  # A Monday, so Sunday's span wraps round the week.
        ("18:00-2:00", "06-01 02:00", False),
        ("0:00-24:00", "06-01 23:59:59", True),
        ("8-12, 13-18", "06-01 12:30", False),
        ("8-12, 13-18", "06-01 13:00", True),
        (WORK_WEEK, "06-06 12:00", False),
        (WORK_WEEK, "06-06 01:00", False),
        (WORK_WEEK, "06-07 01:00", True),
        (WORK_WEEK, "06-07 19:00", False),
        ("8:00-22:00, Sun closed", "06-07 12:00", False),
        ("8:00-22:00, Sun closed", "06-06 12:00", True),
        ("Mon-Sun 8-22, Sun 10-12", "06-07 09:00", False),
        ("Sat-Mon 8-22", "06-01 09:00", True),
        ("Sat-Mon 8-22", "06-02 09:00", False),
        ("closed", "06-02 09:00", False),
        ("Mon-Fri 8-12; Mon-Fri 13-18", "06-02 09:00", True),
        ("Mon-Fri 8-12; Mon-Fri 13-18", "06-02 12:30", False),
        ("Mon-Fri 8-12; Mon-Fri 13-18", "06-02 13:00", True),
        ("Mon-Sun 8-22, Sun 10-12, 14-16", "06-07 11:00", True),
        ("Mon-Sun 8-22, Sun 10-12, 14-16", "06-07 13:00", False),
        ("Nonstop", "06-07 23:59:59", True),
        ("24/7", "06-01 00:00", True),
        ("daily 8:00 to 22:00", "06-07 08:00", True),
    ],
)
def test_when_it_is_open(hours, time, is_open):
    assert parse_hours(hours).is_open(at(f"2026-{time}")) == is_open


@pytest.mark.parametrize(
    "typed",
    [
        "MONDAY – FRIDAY: 08.00 – 22.00; Saturday: 18.00 – 02.00; Sunday: closed",
        "Po-Pi 8-22 h, So 18-2",
        "Po–Pi: 8.00 – 22.00 hod., So: od 18.00 do 2.00 hod.",
        "pondelok - piatok 8:00 - 22:00\nsobota 18:00 - 2:00\nnedela zatvorené",
        "Mon, Tues, Wed., Thurs, Fri 8am-10pm, Sat 6 PM - 2 AM",
        "po ut st s\u030ct pia 8:00-22:00 so 18:00-2:00",
    ],
)
def test_hours_as_people_write_them(typed):
    assert parse_hours(typed) == parse_hours(WORK_WEEK) == parse_hours(str(parse_hours(typed)))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "missing"),
        ("Mon-Fri", "missing"),
        ("8:00-22:00 Sun", "missing"),
        ("Sun closed", "missing"),
        ("Mon-Fri 8-12, Wed 13-18", "its day has other hours already"),
        ("Mon-Fri 8:00-22:00, closed 12:00-13:00", "for a break write the open spans"),
        ("Po-Pi zatvorené 12:00-12:30", "for a break write the open spans"),
        ("8:00-22:00, 12:00-13:00 closed", "for a break write the open spans"),
        ("8:00-22:00, closed Sun", "can only follow a day"),
        ("Mon-Fri 9-12, 1-5", "'1-5' is ambiguous"),
        ("9:00-12:30, 1:30-5:00", "'1:30-5:00' is ambiguous"),
        ("9-5", "ambiguous"),
        ("2-10pm", "ambiguous"),
        ("8:00-8:00", "ambiguous"),
        ("8:00-25:00", "25:00 is not a time"),
        ("8:60-22:00", "8:60 is not a time"),
        ("800-2200", "not a day or a span"),
        ("8:00", "not a day or a span"),
        ("Funday 8-22", "'funday' is not a day"),
    ],
)
def test_a_mistake_is_named(typed, words):
    with pytest.raises(BadInputError, match=words):
        parse_hours(typed)


@needs_time_zones
@pytest.mark.parametrize(
    ("hours", "night", "changes"),
    [
        ("20:00-2:30", "2026-10-24 20:00Z", ["2026-10-25 00:30Z"]),
        ("20:00-3:00", "2026-10-24 20:00Z", ["2026-10-25 02:00Z"]),
        ("2:30-12:00", "2026-10-24 20:00Z", ["2026-10-25 00:30Z"]),
        ("20:00-2:30", "2026-03-28 20:00Z", ["2026-03-29 01:00Z"]),
    ],
)
def test_a_change_of_summer_time_opens_or_closes_once(hours, night, changes):
    is_open, minutes = parse_hours(hours).is_open, range(int(at(night)), int(at(night)) + 36000, 60)
    with in_zone("Europe/Bratislava"):
        assert [now for now in minutes if is_open(now) != is_open(now - 1)] == [*map(at, changes)]
