"""The page's routes for the review of a finished game, or of a record. They are not public."""

from decrypto_grid.analysis.review import report
from decrypto_grid.analysis.review.coach import MarkHistory, Moment, marks_at, moments
from decrypto_grid.analysis.review.comparison import compare
from decrypto_grid.analysis.review.course import Stage, follow
from decrypto_grid.analysis.review.report import Fields
from decrypto_grid.logic.notes import tokens_of, totals_of
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.record import read_record, write_record
from decrypto_grid.server.access import TheReferee, Visitor
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.hints import view_step
from decrypto_grid.server.private import private_router

router = private_router()


class Record(Body):
    record: str


@router.get("/api/games/{id}/review")
async def review_game(visit: Visitor, referee: TheReferee) -> Fields:
    """409 until the game is over. Only a seat's own token gets its marks, and moments on them."""
    stored, seat = visit.finished, visit.seat
    histories: dict[int, MarkHistory] = {}
    if seat is not None:
        saved = await referee.get_mark_history(stored.id, seat)
        # A hypothesis claims nothing, so it is left out.
        histories[seat] = {n: each["letters"] | each["totals"] for n, each in saved.items()}
    return await referee.worker.run(_review, stored.game, histories)


@router.post("/api/review")
async def review_record(body: Record, referee: TheReferee) -> Fields:
    return await referee.worker.run(_review_record, body.record)


@router.post("/api/review/comparison")
async def compare_with_master(body: Record, referee: TheReferee) -> Fields:
    return await referee.worker.run(_compare_record, body.record)


# These run in the worker process, and so does replaying a long record.


def _review_record(record: str) -> Fields:
    return _review(read_record(record), {})


def _review(game: Game, histories: dict[int, MarkHistory]) -> Fields:
    courses = follow(game)
    return {
        "record": write_record(game),
        "lang": game.lang,
        "over": game.over,
        "winner": game.winner,
        "moves": [
            _view_stage(stage, histories.get(stage.played.seat))
            for stage in report.in_order(courses)
        ],
        "sides": [
            report.side_fields(game, course)
            | {"moments": list(map(_view_moment, moments(course, histories.get(course.seat, {}))))}
            for course in courses
        ],
    }


def _view_stage(stage: Stage, history: MarkHistory | None) -> Fields:
    known = stage.after.known
    return report.stage_fields(stage) | {
        "deduced": tokens_of(known) | totals_of(known),
        "marks": marks_at(history, stage) if history else None,
    }


def _view_moment(moment: Moment) -> Fields:
    steps = [view_step(step).model_dump() for step in moment.steps]
    return report.moment_fields(moment) | {"look": moment.look, "steps": steps}


def _compare_record(record: str) -> Fields:
    game = read_record(record)
    sides = [compare(game, course) for course in follow(game)]
    verdicts = {number: verdict for each in sides for number, verdict in each.verdicts.items()}
    return {
        "moves": [report.verdict_fields(verdicts[number]) for number in sorted(verdicts)],
        "sides": list(map(report.comparison_fields, sides)),
    }
