"""Measures the tables of docs/strategy.md, and prints them as Markdown."""

from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import mean

from decrypto_grid import POINTS, Ask, Hunt, Word
from decrypto_grid.analysis.evaluation import expected_turns
from decrypto_grid.analysis.rating import rate
from decrypto_grid.bots.levels import Level
from decrypto_grid.bots.matches import arena
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.rules.word import LANGS, Lang
from decrypto_grid.words.lexicon import lexicon

Row = tuple[object, ...]

_LANGUAGES = {"fr": "French", "en": "English"}
_LENGTHS = range(6, 13)
_HARDEST = 8
_GAMES: dict[Level, int] = {"recruit": 1000, "agent": 1000, "analyst": 1000, "master": 2000}


def first_points(lang: Lang) -> Iterator[Row]:
    yield f"{_LANGUAGES[lang]}, letters", "best points", "turns", "worst point", "turns"
    for length in _LENGTHS:
        turns = dict(
            zip(POINTS, expected_turns(Hunt(length), Language(lang), map(Ask, POINTS)), strict=True)
        )
        best, second, third, *_, worst = sorted(turns, key=turns.__getitem__)
        points = f"{best}, {second}, {third}"
        yield length, points, f"{turns[best]:.2f}", worst, f"{turns[worst]:.2f}"


def hardest_words(lang: Lang) -> Iterator[Row]:
    yield _LANGUAGES[lang], "master's turns", "letters left open", "twins"
    ratings = {word: rate(word, lang) for word in map(Word, lexicon(lang).usual_words)}
    for word in sorted(ratings, key=lambda each: -ratings[each].score)[:_HARDEST]:
        rated = ratings[word]
        spelling = lexicon(lang).spell(word).upper()
        yield spelling, rated.turns, len(rated.open_letters), len(rated.twins)


def starting() -> Iterator[Row]:
    yield "both players", "games", "the starter wins"
    for level, games in _GAMES.items():
        won = mean(game.winner == game.first for game in arena((level, level), games, 1, "fr"))
        yield level, f"{games:,}", f"{100 * won:.0f} ± {196 * sqrt(won * (1 - won) / games):.0f} %"


def _print(table: Iterable[Row]) -> None:
    heading, *rows = table
    for row in (heading, ("---",) * len(heading), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def main() -> None:
    for table in (*map(first_points, LANGS), *map(hardest_words, LANGS), starting()):
        _print(table)
