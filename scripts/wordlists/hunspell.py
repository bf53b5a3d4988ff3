"""Expands a Hunspell dictionary, with as much of the format as Grammalecte's needs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_NEEDS_AFFIX = "()"


class Expansion(NamedTuple):
    spelling: str
    stem: str
    """The dictionary's entry, with its prefix if it took one."""
    tags: frozenset[str]
    """The grammar of the entry and of its suffix, such as `po:nom` and `is:pl`."""


class _Affix(NamedTuple):
    strip: str
    add: str
    flags: list[str]
    condition: re.Pattern[str]
    tags: frozenset[str]


def expand(aff: str, dic: str) -> Iterator[Expansion]:
    """Every form of every entry, elisions apart."""
    prefixes, suffixes = _read_affixes(aff, "PFX"), _read_affixes(aff, "SFX")
    for line in dic.splitlines()[1:]:
        entry, *fields = line.split()
        tags = frozenset(fields)
        for stem, flags in _prefixed(*_split_flags(entry), prefixes):
            if _NEEDS_AFFIX not in flags:
                yield Expansion(stem, stem, tags)
            for suffix in _matching(stem, flags, suffixes):
                spelling = stem.removesuffix(suffix.strip) + suffix.add
                yield Expansion(spelling, stem, tags | suffix.tags)


def _prefixed(
    stem: str, flags: list[str], prefixes: dict[str, list[_Affix]]
) -> Iterator[tuple[str, list[str]]]:
    yield stem, flags
    # Units exist only this way: even « gramme » is an entry that takes the empty prefix.
    for prefix in _matching(stem, flags, prefixes):
        yield prefix.add + stem.removeprefix(prefix.strip), prefix.flags


def _matching(stem: str, flags: list[str], affixes: dict[str, list[_Affix]]) -> list[_Affix]:
    return [each for flag in flags for each in affixes.get(flag, ()) if each.condition.search(stem)]


def _read_affixes(aff: str, kind: str) -> dict[str, list[_Affix]]:
    affixes = defaultdict(list)
    for fields in map(str.split, aff.splitlines()):
        if len(fields) < 5 or fields[0] != kind:
            continue
        _, flag, strip, addition, condition, *tags = fields
        add, flags = _split_flags(addition)
        if "'" not in add:
            strip, add = ("" if text == "0" else text for text in (strip, add))
            pattern = f"^(?={strip}){condition}" if kind == "PFX" else f"{condition}(?<={strip})$"
            affixes[flag].append(_Affix(strip, add, flags, re.compile(pattern), frozenset(tags)))
    return affixes


def _split_flags(text: str) -> tuple[str, list[str]]:
    word, _, flags = text.partition("/")
    return word, re.findall("..", flags)
