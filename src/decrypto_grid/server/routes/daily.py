"""The page's routes for the calendar and the daily puzzle."""

from decrypto_grid.app import daily
from decrypto_grid.app.daily import CalendarView, DailyPuzzleView
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.routers import private_router

router = private_router()


@router.get("/api/calendar")
async def read_calendar(app: TheApp, zone: str | None = None) -> CalendarView:
    """In that time zone, or in Paris."""
    return await daily.read_calendar(app, zone)


@router.get("/api/puzzles/daily")
async def read_daily_puzzle(
    app: TheApp, lang: Lang = "fr", date: str | None = None, zone: str | None = None
) -> DailyPuzzleView:
    """By default, today's."""
    return await daily.read_puzzle(app, lang, date, zone)
