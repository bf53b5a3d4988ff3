"""The words that the game keeps to itself, read from the files in `excluded/`."""

from pathlib import Path
from typing import NamedTuple, Self

_FOLDER = Path(__file__).with_name("excluded")


class Exclusions(NamedTuple):
    offensive: frozenset[str] = frozenset()
    """Flagged `x`, with their inflections."""
    innocent: frozenset[str] = frozenset()
    """Spellings that only happen to inflect an offensive word, such as « violons »."""
    unsuitable: frozenset[str] = frozenset()
    """Dropped from the everyday list, and no more."""

    @classmethod
    def load(cls, lang: str) -> Self:
        return cls.parse(
            (_FOLDER / f"{lang}-offensive.txt").read_text("utf-8"),
            (_FOLDER / f"{lang}-unsuitable.txt").read_text("utf-8"),
        )

    @classmethod
    def parse(cls, offensive: str, unsuitable: str) -> Self:
        words = _words(offensive)
        spared = {word for word in words if word.startswith("!")}
        return cls(words - spared, frozenset(word[1:] for word in spared), _words(unsuitable))

    def offends(self, spelling: str, lemma: str) -> bool:
        return spelling not in self.innocent and not self.offensive.isdisjoint((spelling, lemma))

    def unknown(self, spellings: set[str]) -> list[str]:
        """Entries that name no word, and so exclude nothing: typing mistakes."""
        return sorted((self.offensive | self.innocent | self.unsuitable) - spellings)


def not_daily(lang: str) -> frozenset[str]:
    """Everyday words that would be unpleasant as the word of a day."""
    return _words((_FOLDER / f"{lang}-not-daily.txt").read_text("utf-8"))


def _words(text: str) -> frozenset[str]:
    return frozenset(word for line in text.splitlines() for word in line.partition("#")[0].split())
