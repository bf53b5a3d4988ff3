"""The page's route for the daily word's calendar. A phone's own clock may be wrong."""

from datetime import date

from pydantic import BaseModel, Field

from decrypto_grid.play import calendar
from decrypto_grid.puzzles.schedule import FIRST_DAY
from decrypto_grid.server.private import private_router

router = private_router()


class CalendarView(BaseModel):
    first: date
    today: date = Field(description="In Paris.")
    seconds_left: float = Field(description="Until the next word.")


@router.get("/api/calendar")
async def read_calendar() -> CalendarView:
    today = calendar.today()
    left = calendar.time_left(today).total_seconds()
    return CalendarView(first=FIRST_DAY, today=today, seconds_left=left)
