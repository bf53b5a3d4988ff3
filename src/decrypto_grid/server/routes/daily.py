"""The page's route for the daily word's calendar."""

from decrypto_grid.app import daily
from decrypto_grid.app.daily import CalendarView
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.routers import private_router

router = private_router()


@router.get("/api/calendar")
async def read_calendar(app: TheApp, zone: str | None = None) -> CalendarView:
    """In that time zone, or in Paris."""
    return await daily.read_calendar(app, zone)
