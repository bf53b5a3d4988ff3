"""What WordNet knows of an English word: its parts of speech, subject and irregular forms."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

PARTS = ("noun", "verb", "adj", "adv")
# The numbers of the lexicographer files for animals, artifacts, the body, food, natural objects
# and plants.
_TANGIBLE = {"05", "06", "08", "13", "17", "20"}


@dataclass
class WordNet:
    lemmas: dict[str, set[str]]
    """By part of speech. Names keep their capital."""
    irregular: dict[str, set[str]]
    """The lemmas of each irregular form."""
    tangible: set[str]
    """Nouns whose first sense is a thing that one could draw."""
    uses: Counter[str]
    """How often each lemma occurs in WordNet's sense-tagged texts."""

    @classmethod
    def read(cls, files: dict[str, bytes]) -> Self:
        def lines(name: str) -> Iterator[list[str]]:
            # The licence heads each file, indented.
            return (line.split() for line in files[name].decode().splitlines() if line[0] != " ")

        lemmas = {
            part: {word for synset in lines(f"data.{part}") for word in _members(synset)}
            for part in PARTS
        }
        irregular = defaultdict(set)
        for part in PARTS:
            for form, *bases in lines(f"{part}.exc"):
                irregular[form].update(bases)
        things = {synset[0] for synset in lines("data.noun") if synset[1] in _TANGIBLE}
        # An index line gives its number of senses third, and ends with those senses.
        tangible = {line[0] for line in lines("index.noun") if line[-int(line[2])] in things}
        uses: Counter[str] = Counter()
        for sense, _, count in lines("cntlist.rev"):
            uses[sense.partition("%")[0]] += int(count)
        return cls(lemmas, dict(irregular), tangible, uses)

    def parts(self, word: str) -> set[str]:
        return {part for part, lemmas in self.lemmas.items() if word in lemmas}


def _members(synset: list[str]) -> list[str]:
    words = synset[4::2][: int(synset[3], 16)]
    return [word.partition("(")[0] for word in words]  # An adjective may be marked: "afraid(p)".
