"""The page's route for a word's difficulty. A POST, since no word may appear in an address."""

from pydantic import BaseModel

from decrypto_grid.analysis.rating import Rating, rate
from decrypto_grid.messages import Text
from decrypto_grid.rules.game import Words
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheReferee
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.private import private_router
from decrypto_grid.words.lexicon import check_word

router = private_router()


class WordToRate(Body):
    word: str
    lang: Lang = "fr"
    words: Words = "accepted"


class RatingView(BaseModel):
    difficulty: int
    reasons: list[Text]


@router.post("/api/rating")
async def rate_word(body: WordToRate, referee: TheReferee) -> RatingView:
    """A word that could not be hidden among the agreed `words` is refused. Nothing is stored."""
    rating = await referee.worker.run(_rate, body.word, body.lang, body.words)
    return RatingView(difficulty=rating.difficulty, reasons=rating.reasons)


def _rate(typed: str, lang: Lang, words: Words) -> Rating:
    return rate(check_word(typed, lang, words), lang)
