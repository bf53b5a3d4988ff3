"""The daily word's days. They go by the date in Paris, wherever the server and the player are."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from decrypto_grid.messages import Refusal
from decrypto_grid.puzzles.schedule import FIRST_DAY

PARIS = ZoneInfo("Europe/Paris")


def today() -> date:
    return datetime.now(PARIS).date()


def time_left(day: date) -> timedelta:
    """Until the day ends. Counted in UTC, since a day when clocks change has 23 or 25 hours."""
    return datetime.combine(day + timedelta(days=1), time(), PARIS) - datetime.now(UTC)


def open_day(asked: str | None, today: date) -> date:
    """The day asked for, or today; a refusal if it has no word yet, or never had one."""
    day = today if asked is None else _read(asked)
    if day > today:
        raise Refusal("day_in_future", today=today)
    if day < FIRST_DAY:
        raise Refusal("day_before_start", first=FIRST_DAY)
    return day


def _read(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("not_a_date") from None
