"""How hard a word is to find, and why."""

from dataclasses import dataclass

from decrypto_grid.messages import Lang, Text
from decrypto_grid.rules.grid import POINTS
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.word import Word
from decrypto_grid.strategy.hiding import hardness
from decrypto_grid.strategy.vocabulary import Language, fitting


@dataclass(frozen=True)
class Rating:
    # From 1 to 5.
    difficulty: int
    # The other accepted words with the same 22 answers.
    twins: list[str]
    reasons: list[Text]


def rate(word: Word, lang: Lang) -> Rating:
    """The word need not be in the list."""
    hunt = Hunt(len(word), {point: word.answer(point) for point in POINTS})
    twins = sorted(set(fitting(Language(lang), hunt)) - {word})
    return Rating(min(5, 1 + hardness(word) // 12), twins, [])
