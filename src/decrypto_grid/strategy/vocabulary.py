"""The words that a player's vocabulary offers for a hunt."""

from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.words.lexicon import Entry, Lexicon


def likeliest_words(hunt: Hunt, lexicon: Lexicon) -> list[str]:
    """The fitting words of the most familiar kind that has any.

    The kinds are everyday words, other headwords, inflected forms, and last the excluded words.
    """
    everyday = [each.word for each in lexicon.everyday.of_length(hunt.length)]
    if fitting := list(filter(hunt.fits, everyday)):
        return fitting
    rare = [each for each in lexicon.accepted.of_length(hunt.length) if hunt.fits(each.word)]
    best = min(map(_strangeness, rare), default=None)
    return [each.word for each in rare if _strangeness(each) == best]


def _strangeness(entry: Entry) -> tuple[bool, bool]:
    return entry.excluded, not entry.headword
