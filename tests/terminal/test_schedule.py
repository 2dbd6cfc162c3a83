import pytest

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.terminal.config import as_understood, parse_config
from blackjack_mania.terminal.schedule import Schedule
from tests.terminal.local_times import at, in_zone, needs_time_zones


def schedule(text):
    config = parse_config(text, None)
    return Schedule(config.open_hours, config.closed_dates)


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ('"24.12, 1. 1., 29.2."', "1.1., 29.2., 24.12."),
        ('"24. 12. 2026; 2027-1-6"', "24.12.2026, 6.1.2027"),
        ('"od 1.7.2027 do 14.7.2027"', "1.7.2027-14.7.2027"),
        ('"2027-07-01 – 2027-07-14"', "1.7.2027-14.7.2027"),
        ('"24.-26.12., 1. - 3. 5. 2027"', "24.12.-26.12., 1.5.2027-3.5.2027"),
        ('"24.12.-2.1. 6.1."', "6.1., 24.12.-2.1."),
        ('[2026-12-31, "24.12."]', "24.12., 31.12.2026"),
        ("2026-12-31", "31.12.2026"),
        ("24.12", "24.12."),
        ("[]", ""),
    ],
)
def test_closed_dates_as_people_type_them(typed, understood):
    assert (
        as_understood(parse_config(f"closed_dates = {typed}", None))["closed_dates"] == understood
    )


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("01/02/2027", "day first"),
        ("24.12.26", "day first"),
        ("12.24.", "not in the calendar"),
        ("29.2.2027", "not in the calendar"),
        ("1.1.1904", "not in the calendar"),
        ("24.12.-2.1.2027", "both ends"),
        ("2.1.2027-24.12.2026", "ends before it begins"),
    ],
)
def test_a_doubtful_date_is_refused(typed, words):
    with pytest.raises(BadInputError, match=f"closed_dates: .*{words}"):
        schedule(f'closed_dates = "{typed}"')


def test_a_night_belongs_to_the_day_before():
    it = schedule('open_hours = "18:00-2:00"\nclosed_dates = "24.12."')
    times = ("2026-12-24 01:00", "2026-12-24 19:00", "2026-12-25 01:00", "2026-12-25 19:00")
    assert [it.is_open(at(time)) for time in times] == [True, False, False, True]
    assert it.next_opening(at("2026-12-24 02:00")) == at("2026-12-25 18:00")


def test_without_hours_whole_days_are_closed_also_over_the_new_year():
    it = schedule('closed_dates = "31.12.-1.1."')
    times = ("2030-12-30 23:59", "2030-12-31 00:00", "2031-01-01 23:59", "2031-01-02 00:00")
    assert [it.is_open(at(time)) for time in times] == [True, False, False, True]
    assert schedule('closed_dates = "1.1.-31.12."').next_opening(at("2027-01-01 12:00")) is None


@needs_time_zones
def test_the_next_opening_follows_summer_time():
    with in_zone("Europe/Bratislava"):
        opening = schedule('open_hours = "8:00-22:00"').next_opening(at("2027-03-27 23:00"))
        assert opening == at("2027-03-28 06:00Z")
