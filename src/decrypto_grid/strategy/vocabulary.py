"""The words that a player can think of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from decrypto_grid.logic.knowledge import Knowledge
from decrypto_grid.messages import Lang
from decrypto_grid.rules.grid import LETTERS
from decrypto_grid.words.lexicon import Entry, lexicon


class Vocabulary(Protocol):
    def likeliest(self, known: Knowledge) -> list[str]:
        """The fitting words that are worth trying first."""


@dataclass(frozen=True)
class Language:
    """A shipped language. Everyday words come to mind first, then other headwords, then inflected
    forms, and excluded words only when nothing else fits.
    """

    lang: Lang

    def likeliest(self, known: Knowledge) -> list[str]:
        return [entry.word for entry in self.likeliest_entries(known)]

    def likeliest_entries(self, known: Knowledge) -> list[Entry]:
        hunt = known.hunt
        possible = "".join(letter for letter in LETTERS if known.high[letter])
        certain = "".join(letter for letter in LETTERS if known.low[letter])
        for words in (lexicon(self.lang).everyday, lexicon(self.lang).accepted):
            entries = words.spelt_with(hunt.length, possible, certain)
            if fitting := [entry for entry in entries if hunt.fits(entry.word)]:
                best = min(map(_strangeness, fitting))
                return [entry for entry in fitting if _strangeness(entry) == best]
        return []


def _strangeness(entry: Entry) -> tuple[bool, bool]:
    return entry.excluded, not entry.headword


class OwnList:
    """Someone's own list, every word as likely as another. Its order makes no difference."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_length: dict[int, list[str]] = {}
        for word in sorted(words):
            self._by_length.setdefault(len(word), []).append(word)

    def likeliest(self, known: Knowledge) -> list[str]:
        return list(filter(known.hunt.fits, self._by_length.get(known.hunt.length, [])))
