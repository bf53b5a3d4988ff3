"""French: every form from Grammalecte, and which are familiar from Lexique."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordlists import hunspell, sources
from wordlists.lists import Form, Spellings

# Names, bound affixes, and stumps such as « lorsqu » or the « chantè » of « chantè-je ».
_NOT_WORDS = {"po:npr", "po:prn", "po:patr", "po:pfx", "po:sfx", "po:err", "po:1isg"}
_LEAST_PER_MILLION = 1


class _Usage(NamedTuple):
    """A line of Lexique: one spelling as one part of speech."""

    lemma: str
    part: str
    participle: bool
    frequency: float
    familiar_lemma: bool


def load(cache: Path) -> Spellings:
    files = sources.GRAMMALECTE.files(cache)
    forms = read_forms(files["fr.aff"].decode(), files["fr.dic"].decode())
    lexique = sources.LEXIQUE.files(cache)["Lexique383.txt"].decode("latin-1")
    return Spellings(forms, familiar(lexique, forms), rare=[])


def read_forms(aff: str, dic: str) -> list[Form]:
    forms = {
        Form(each.spelling, each.stem, _is_headword(each.tags))
        for each in hunspell.expand(aff, dic)
        if each.spelling.islower() and each.spelling.isalpha() and each.tags.isdisjoint(_NOT_WORDS)
    }
    return sorted(forms, key=_preference)


def _is_headword(tags: frozenset[str]) -> bool:
    if any(tag.startswith("po:v") for tag in tags):
        return "po:infi" in tags
    return "is:pl" not in tags or "po:nb" in tags  # The dictionary calls « trente » a plural.


def _preference(form: Form) -> tuple[object, ...]:
    """Headwords first, then the spelling from before 1990, which the dictionary does not mark."""
    spelling = form.spelling
    return (
        not form.headword,
        -sum(map(form.lemma.count, "îûœæ")),  # maître, maitre
        sum(not letter.isascii() for letter in spelling),  # revolver, révolver
        sum(map(spelling.count, "èü")),  # événement, évènement; ambiguë, ambigüe
        form,
    )


def familiar(lexique: str, forms: Iterable[Form]) -> list[str]:
    """The headwords that are common nouns, adjectives or infinitives, most frequent first."""
    # Lexique has no ligatures.
    headwords = {
        form.spelling.replace("œ", "oe").replace("æ", "ae"): form.spelling
        for form in forms
        if form.headword
    }
    usages = defaultdict(list)
    for spelling, usage in _read_lexique(lexique):
        usages[spelling].append(usage)
    found = sorted(
        (-usage.frequency, headwords[spelling])
        for spelling in usages.keys() & headwords.keys()
        for usage in usages[spelling]
        if usage.lemma == spelling and _is_everyday(usage, usages[spelling])
    )
    return [spelling for _, spelling in found]


def _is_everyday(usage: _Usage, homographs: list[_Usage]) -> bool:
    # A player takes a spelling in its commonest sense: « pendant » is no noun to anyone.
    commonest = max(homographs, key=lambda each: each.frequency)
    # « croissant » passes for a word of its own, « amusant » and « blessé » for conjugations.
    parts = ("NOM",) if any(each.participle for each in homographs) else ("NOM", "ADJ", "VER")
    return usage.familiar_lemma and usage.part in parts and commonest.part in parts


def _read_lexique(text: str) -> Iterator[tuple[str, _Usage]]:
    for row in csv.DictReader(text.splitlines(), delimiter="\t"):
        lemma_films, lemma_books, films, books = (
            float(row[column].replace(",", "."))
            for column in ("7_freqlemfilms2", "8_freqlemlivres", "9_freqfilms2", "10_freqlivres")
        )
        yield (
            row["1_ortho"],
            _Usage(
                lemma=row["3_lemme"],
                part=row["4_cgram"],
                participle="par:" in row["11_infover"] and row["1_ortho"] != row["3_lemme"],
                frequency=films + books,
                familiar_lemma=min(lemma_films, lemma_books) >= _LEAST_PER_MILLION,
            ),
        )
