"""The page's routes for a game on the real board. They are not public, and get no secret."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from decrypto_grid.analysis.evaluation import analyse
from decrypto_grid.analysis.review.report import advice_fields
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.logic.deduction import refute
from decrypto_grid.logic.hints import marks_of
from decrypto_grid.logic.notes import Mark, tokens_for
from decrypto_grid.logic.steps import Step, support
from decrypto_grid.play.marks import Letter
from decrypto_grid.rules.grid import LETTERS
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.word import LONGEST, SHORTEST, Lang, Word
from decrypto_grid.server.access import TheReferee
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.hints import Point, StepView, view_step
from decrypto_grid.server.private import private_router
from decrypto_grid.words.lexicon import lexicon

router = private_router()


class Heard(Body):
    lang: Lang = "fr"
    length: int = Field(ge=SHORTEST, le=LONGEST)
    points: dict[Point, Annotated[int, Field(ge=0, le=LONGEST)]] = Field(default={})
    letters: dict[Letter, bool] = Field(default={})
    wrong_words: list[str] = Field(default=[])

    def hunt(self) -> Hunt:
        return Hunt(self.length, self.points, self.letters, frozenset(map(Word, self.wrong_words)))


class Findings(BaseModel):
    conflict: list[str] = Field(default=[], description="Answers that cannot all be true.")
    letters: dict[str, list[int]] = {}
    marks: dict[str, Mark | None] = {}
    steps: list[StepView] = []
    steps_of: dict[str, list[int]] = Field(
        default={}, description="The steps behind each letter, and that rest on each point."
    )
    exact: bool = True


class Advice(BaseModel):
    count: int
    words: list[str]
    best: dict[str, Any] | None


@router.post("/api/companion/deductions")
async def deduce_from_answers(body: Heard, referee: TheReferee) -> Findings:
    """All that follows from the answers, with no word list."""
    return await referee.worker.run(_find, body.hunt())


@router.post("/api/companion/words")
async def advise_on_answers(body: Heard, referee: TheReferee) -> Advice:
    """The likeliest words that fit, with their accents, and the master's move."""
    return await referee.worker.run(_advise, body.hunt(), body.lang)


# These run in the worker process.


def _find(hunt: Hunt) -> Findings:
    # The solver and NumPy are slow to import, and the server's own process never needs them.
    from decrypto_grid.logic.exhaustion import find_conflict
    from decrypto_grid.logic.solution import solve

    if conflict := find_conflict(hunt):
        names = [*map(str, sorted(conflict.points)), *sorted(conflict.letters)]
        return Findings(conflict=names, steps=list(map(view_step, refute(conflict))))
    solved = solve(hunt)
    open_letters = {letter for letter, counts in solved.letters.items() if len(counts) > 1}
    # As on a player's board, a total is pencilled only while the tokens do not show it.
    totals = {name: n for name, n in marks_of(solved.steps).items() if open_letters & set(name)}
    return Findings(
        letters=solved.letters,
        marks=totals | tokens_for(solved.letters),
        steps=list(map(view_step, solved.steps)),
        steps_of=_steps_of(solved.steps, hunt),
        exact=solved.exact,
    )


def _steps_of(steps: list[Step], hunt: Hunt) -> dict[str, list[int]]:
    places = {step: place for place, step in enumerate(steps)}
    read = [{name for each in support([step]) for name in each.answers} for step in steps]
    of_points = {
        point: [place for place, names in enumerate(read) if point in names]
        for point in map(str, hunt.points)
    }
    of_letters = {
        letter: [places[each] for each in support(step for step in steps if letter in step.finds)]
        for letter in LETTERS
    }
    return of_points | of_letters


def _advise(hunt: Hunt, lang: Lang) -> Advice:
    # Across a table a letter is had by exchange, and never takes the place of a turn.
    found = analyse(hunt, Language(lang), letters=False)
    words = [lexicon(lang).spell(Word(word)) for word in found.words]
    return Advice(count=found.count, words=words, best=advice_fields(found.best))
