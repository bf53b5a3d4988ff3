"""English: every spelling from SCOWL, and which are inflections or familiar from WordNet."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from wordlists import sources
from wordlists.lists import Form, Spellings
from wordlists.wordnet import WordNet

# SCOWL files its words by spelling and by size: the larger the size, the rarer the word.
_SHARED = "english"
_SPELLINGS = (_SHARED, "american", "british", "british_z", "variant_1", "british_variant_1")
_RARER_SPELLINGS = ("canadian", "australian", "variant_2", "variant_3", "british_variant_2")
_SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
_COMMON, _KNOWN, _CORE = 20, 35, 70
_LEAST_USES = 3

# The part of speech that takes an ending, the ending, and what it may have replaced.
_ENDINGS = [
    (part, re.compile(ending + "$"), replaced)
    for parts, ending, replacements in [
        (("noun", "verb"), "(?<!s)s", [""]),
        (("noun", "verb"), "(?<=[sxzho])es", [""]),
        (("noun", "verb"), "ies", ["y"]),
        (("noun",), "men", ["man"]),
        (("noun",), "(?<=s)es", ["is"]),
        (("verb",), "(ed|ing)", ["", "e"]),
        (("verb",), r"(?<=([^aeiou]))\1(ed|ing)", [""]),
        (("verb",), "ied", ["y"]),
        (("adj",), "(er|est)", ["", "e"]),
        (("adj",), r"(?<=([^aeiou]))\1(er|est)", [""]),
        (("adj",), "(ier|iest)", ["y", "ey"]),
    ]
    for part in parts
    for replaced in replacements
]


def load(cache: Path) -> Spellings:
    files = sources.SCOWL.files(cache)
    wordnet = WordNet.read(sources.WORDNET.files(cache))

    def words(largest: int, *spellings: str) -> set[str]:
        names = (f"{each}-words.{size}" for each in spellings for size in _SIZES if size <= largest)
        listed = (word for name in names for word in files.get(name, b"").decode().split())
        return {word for word in listed if word.isalpha() and word.islower()}

    vocabulary = words(_CORE, *_SPELLINGS)
    # Only spellings that both sides of the Atlantic share: nobody should lose over COLOUR's U.
    common, known = words(_COMMON, _SHARED), words(_KNOWN, _SHARED)
    familiar = [
        word
        for word in sorted(known)
        if wordnet.parts(word) - {"adv"}
        and (word in common or word in wordnet.tangible or wordnet.uses[word] >= _LEAST_USES)
        and not _looks_inflected(word, vocabulary, common, wordnet)
    ]
    widest = words(max(_SIZES), *_SPELLINGS, *_RARER_SPELLINGS)
    # The core is read alone, or a rare word would make an inflection of a common headword.
    rare = [form for form in read_forms(widest, wordnet) if form.spelling not in vocabulary]
    return Spellings(read_forms(vocabulary, wordnet), familiar, rare)


def read_forms(vocabulary: set[str], wordnet: WordNet) -> list[Form]:
    forms = []
    for word in vocabulary:
        lemmas = set(_lemmas(word, vocabulary, wordnet))
        forms += [Form(word, lemma, headword=False) for lemma in lemmas]
        if not lemmas or _stands_alone(word, vocabulary, wordnet):
            forms.append(Form(word, word, headword=True))
    return sorted(forms, key=lambda form: (not form.headword, form))


def _lemmas(word: str, vocabulary: Container[str], wordnet: WordNet) -> Iterator[str]:
    """The other words that this one could be an inflection of."""
    irregular = wordnet.irregular.get(word, set())
    if word in irregular:  # WordNet's way of saying that "forceps" is no plural.
        return
    yield from (lemma for lemma in irregular if lemma in vocabulary)
    for part, ending, replaced in _ENDINGS:
        lemma, found = ending.subn(replaced, word)
        if found and lemma in vocabulary:
            # WordNet lacks many words and senses: where it has nothing to say, the ending decides.
            unlisted = not wordnet.parts(word) and not word.endswith("er")
            if unlisted or part in wordnet.parts(lemma):
                yield lemma


def _stands_alone(word: str, vocabulary: Container[str], wordnet: WordNet) -> bool:
    """Whether a possible inflection is also a headword. WordNet lists even "played" as one."""
    parts = wordnet.parts(word)
    if word.endswith("s"):
        return "noun" in parts and word.endswith(("ics", "species"))
    # "building" has a plural, "amazing" an adverb.
    return (bool(parts & {"noun", "verb"}) and f"{word}s" in vocabulary) or (
        "adj" in parts and f"{word}ly" in vocabulary
    )


def _looks_inflected(word: str, vocabulary: set[str], common: set[str], wordnet: WordNet) -> bool:
    """Stricter than being no headword: "amazing" and "learning" would pass for conjugations."""
    if not any(_lemmas(word, vocabulary, wordnet)):
        return False
    return "noun" not in wordnet.parts(word) or f"{word}s" not in common
