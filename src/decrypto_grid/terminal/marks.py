"""Changes to a player's marks, which are the page's own. Nothing here is changed in place."""

from collections.abc import Mapping

from decrypto_grid.logic.notes import Mark
from decrypto_grid.logic.sums import is_letter
from decrypto_grid.play.marks import Layer, Marks


def named(layer: Layer | None) -> dict[str, Mark]:
    """A layer's marks, by letter or line."""
    return {**layer.letters, **layer.totals} if layer else {}


def in_view(marks: Marks) -> dict[str, Mark]:
    return named(marks) | named(marks.hypothesis)


def layer_of(changes: Mapping[str, Mark | None]) -> Layer:
    kept = {name: mark for name, mark in sorted(changes.items()) if mark is not None}
    letters = {name: kept.pop(name) for name in list(kept) if is_letter(name)}
    return Layer.model_validate({"letters": letters, "totals": kept})


def changed(marks: Marks, changes: Mapping[str, Mark | None]) -> Marks:
    """Changes under the hypothesis, which stays as it is."""
    return marks.model_copy(update=dict(layer_of({**named(marks), **changes})))


def supposing(marks: Marks, hypothesis: Layer | None) -> Marks:
    return marks.model_copy(update={"hypothesis": hypothesis})


def placed(marks: Marks, changes: Mapping[str, Mark | None]) -> Marks:
    """Changes by the player's own hand, which go to the hypothesis when one is open."""
    if marks.hypothesis:
        return supposing(marks, layer_of({**named(marks.hypothesis), **changes}))
    return changed(marks, changes)


def filled_in(marks: Marks, tokens: Mapping[str, Mark | None]) -> Marks:
    """Tokens known for sure fill the gaps, and leave the player's own decisions alone."""
    own = marks.letters
    gaps = {
        letter: token
        for letter, token in tokens.items()
        if letter not in own or (own[letter] == "some" and token != 0)
    }
    return changed(marks, gaps)
