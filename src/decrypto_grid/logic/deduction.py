"""Reasoning as a person does: always take the easiest step that there is."""

from collections.abc import Iterable

from decrypto_grid.logic.hypothesis import fails, hypotheses
from decrypto_grid.logic.knowledge import Knowledge
from decrypto_grid.logic.steps import Sense, Step, Technique, support
from decrypto_grid.logic.sums import Sum
from decrypto_grid.logic.techniques import read_sum
from decrypto_grid.messages import Refusal
from decrypto_grid.rules.hunt import Hunt

# What the rulebook teaches, with the adding up that it takes for granted.
RULEBOOK = Technique.LINE_SUM


def deduce(hunt: Hunt, hardest: Technique = Technique.HYPOTHESIS) -> Knowledge:
    """All that follows from a hunt by the techniques up to `hardest`, with no word list."""
    if fails(known := _reason(hunt, hardest)):
        raise Refusal("answers_conflict")
    return known


def refute(hunt: Hunt) -> list[Step]:
    """The steps from the answers to a contradiction; none if the techniques reach none."""
    known = _reason(hunt, Technique.HYPOTHESIS)
    return support(known.steps[-1:]) if fails(known) else []


def _reason(hunt: Hunt, hardest: Technique) -> Knowledge:
    """It stops at a contradiction, which is then its last step."""
    known = Knowledge(hunt)
    for letter, present in hunt.letters.items():
        counts = known.counts(letter)
        finds = {letter: counts[1:] if present else counts[:1]}
        sense: Sense = "at_least" if present else "at_most"
        known.learn(Step(Technique.LETTER_ANSWER, finds, sense, answers=(letter,)))
    _follow(known, known.sums, hardest)
    if hardest >= Technique.HYPOTHESIS and not fails(known):
        for step in hypotheses(known):
            _follow(known, known.learn(step), hardest)
            if fails(known):
                break
    return known


def _follow(known: Knowledge, changed: Iterable[Sum], hardest: Technique) -> None:
    # For each sum with something to tell, how hard that is. Ties go to the earliest answer.
    ready: dict[Sum, tuple[Technique, int, int]] = {}
    while True:
        for about in dict.fromkeys(changed):
            step = read_sum(known, about)
            if step and step.technique == Technique.CONTRADICTION:
                known.learn(step)
                return
            if step and step.technique <= hardest:
                ready[about] = step.technique, len(step.premises), known.sums.index(about)
            else:
                ready.pop(about, None)
        if not ready:
            return
        # Read afresh: a line that it empties may have lost some of its letters meanwhile.
        easiest = read_sum(known, min(ready, key=ready.__getitem__))
        assert easiest
        changed = known.learn(easiest)
