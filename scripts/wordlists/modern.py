"""Everyday words that are newer than the sources, read from the files in `modern/`.

Each is filed under a model, a word of the source that takes the same endings.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from os.path import commonprefix
from pathlib import Path

from wordlists.lists import Form
from wordlists.sources import SourceError

_FOLDER = Path(__file__).with_name("modern")


def load(lang: str, known: Sequence[Form]) -> list[Form]:
    models = tomllib.loads((_FOLDER / f"{lang}.toml").read_text("utf-8"))
    return inflect(models, known)


def inflect(models: Mapping[str, str], known: Sequence[Form]) -> list[Form]:
    """Every form of the words filed under each model, headwords first."""
    forms = [
        form
        for model, words in models.items()
        for form in _like(model, [each for each in known if each.lemma == model], words.split())
    ]
    return sorted(forms, key=lambda form: not form.headword)


def _like(model: str, forms: list[Form], words: list[str]) -> Iterator[Form]:
    if not forms:
        raise SourceError(f"the model {model} is not a headword of the source")
    stem = commonprefix([form.spelling for form in forms])  # noqa: RUF071 (words, not paths)
    ending = model.removeprefix(stem)
    for word in words:
        if not word.endswith(ending):
            raise SourceError(f"{word} does not end as its model {model} does")
        for form in forms:
            spelling = word.removesuffix(ending) + form.spelling.removeprefix(stem)
            yield Form(spelling, word, form.headword)
