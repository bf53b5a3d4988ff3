from dataclasses import replace
from datetime import datetime

import pytest

from decrypto_grid.app.daily import read_calendar
from tests.support.app import create
from tests.support.loop import run
from tests.support.refusals import refused

MONTREAL = "America/Montreal"


def at(app, moment):
    return replace(app, now=lambda: datetime.fromisoformat(moment))


def test_an_evening_in_montreal_is_still_its_own_day(app):
    app = at(app, "2026-12-23T20:00-05:00")

    def day(**choices):
        daily = create(app, "daily", **choices).game["daily"]
        return daily["date"], daily["archive"]

    assert day(zone=MONTREAL) == day(zone=MONTREAL, date="2026-12-23") == ("2026-12-23", False)
    assert (day(), day(date="2026-12-23")) == (("2026-12-24", False), ("2026-12-23", True))
    with refused("day_in_future"):
        day(zone=MONTREAL, date="2026-12-24")
    calendar = run(read_calendar(app, MONTREAL))
    assert (calendar["today"], calendar["seconds_left"]) == ("2026-12-23", 4 * 3600)


def test_a_day_when_clocks_change_is_an_hour_shorter(app):
    calendar = run(read_calendar(at(app, "2027-03-14T00:00-05:00"), MONTREAL))
    assert calendar["seconds_left"] == 23 * 3600


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "America", "../../etc/passwd", "a\0b"])
def test_an_unknown_zone_is_refused(app, zone):
    with refused("no_such_zone"):
        create(app, "daily", zone=zone)
