"""The page's routes for looking back on a game."""

from decrypto_grid.app import computer, reviews
from decrypto_grid.app.computer import ThoughtView
from decrypto_grid.app.reviews import ComparisonView, ReviewView
from decrypto_grid.server.access import TheApp, Visitor
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.routers import private_router

router = private_router()


class Record(Body):
    record: str


@router.get("/api/games/{id}/thoughts")
async def read_thoughts(visit: Visitor, app: TheApp) -> list[ThoughtView]:
    """The computer's reason and marks at each of its moves; 409 until the game is over."""
    return await computer.read_thoughts(app, visit)


@router.get("/api/games/{id}/review")
async def review_game(visit: Visitor, app: TheApp) -> ReviewView:
    """409 until the game is over."""
    return await reviews.review_game(app, visit)


@router.post("/api/review")
async def review_record(body: Record, app: TheApp) -> ReviewView:
    return await reviews.review_record(app, body.record)


@router.post("/api/review/comparison")
async def compare_with_master(body: Record, app: TheApp) -> ComparisonView:
    return await reviews.compare_with_master(app, body.record)
