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


class Spellings(NamedTuple):
    """What a language's sources give, each with the best spelling to show first."""

    core: list[Form]
    familiar: list[str]
    rare: list[Form]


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


def widen(core: Rows, modern: Rows, rare: Rows) -> Rows:
    """A word's row comes from the first list that has it, so an addition changes no other row."""
    return {word: Row(row.spellings, row.flags + "r") for word, row in rare.items()} | modern | core


def everyday_rows(
    familiar: Iterable[str], core: Rows, accepted: Rows, exclusions: Exclusions
) -> Rows:
    """A row for each familiar headword that is not excluded. A word's first spelling wins."""
    in_core, in_all = (Counter(map(_letters, rows)) for rows in (core, accepted))
    unsuitable = set(map(_playable, exclusions.unsuitable))
    rows: Rows = {}
    for spelling in familiar:
        word = _playable(spelling)
        if word and word not in unsuitable and accepted[word].flags == "h":
            letters = _letters(word)
            flag = "u" if in_all[letters] == 1 else "a" if in_core[letters] == 1 else ""
            rows.setdefault(word, Row([spelling], flag))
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
