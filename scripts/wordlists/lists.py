"""Turns a language's spellings into the rows of its two lists, and writes them."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from decrypto_grid import Refusal, Word
from wordlists.exclusions import Exclusions


class Form(NamedTuple):
    """One reading of a spelling: « portes » has one for « porte » and one for « porter »."""

    spelling: str
    lemma: str
    headword: bool


class Row(NamedTuple):
    spellings: list[str]
    flags: str


Rows = dict[str, Row]


def accepted_rows(forms: Iterable[Form], exclusions: Exclusions) -> Rows:
    """A row for each word that meets rule 1. Spellings keep the order of `forms`."""
    readings = defaultdict(list)
    for form in forms:
        if word := _playable(form.spelling):
            readings[word].append(form)
    rows: Rows = {}
    for word, group in readings.items():
        headword = any(form.headword for form in group)
        offensive = any(exclusions.offends(form.spelling, form.lemma) for form in group)
        spellings = list(dict.fromkeys(form.spelling for form in group))
        rows[word] = Row(spellings, "h" * headword + "x" * offensive)
    return rows


def everyday_rows(familiar: Iterable[str], accepted: Rows, exclusions: Exclusions) -> Rows:
    """A row for each familiar headword that is not excluded. A word's first spelling wins."""
    anagrams = Counter(map(_letters, accepted))
    unsuitable = set(map(_playable, exclusions.unsuitable))
    rows: Rows = {}
    for spelling in familiar:
        word = _playable(spelling)
        if word and word not in unsuitable and accepted[word].flags == "h":
            rows.setdefault(word, Row([spelling], "u" * (anagrams[_letters(word)] == 1)))
    return rows


def write(rows: Rows, path: Path) -> None:
    lines = []
    for word in sorted(rows, key=lambda word: (len(word), word)):
        spellings = ",".join(rows[word].spellings)
        lines.append(
            f"{word}\t{spellings if spellings != word.lower() else ''}\t{rows[word].flags}\n"
        )
    # No name and no date in the header, so that every build gives the same bytes.
    with path.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write("".join(lines).encode())


def _playable(spelling: str) -> Word | None:
    try:
        return Word(spelling)
    except Refusal:
        return None


def _letters(word: str) -> str:
    return "".join(sorted(word))
