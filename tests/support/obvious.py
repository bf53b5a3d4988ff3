"""A slow, obvious solver to check the master against. It tries everything and prunes nothing."""

from collections.abc import Mapping
from functools import cache

from decrypto_grid import Word


def least_cost(weights: Mapping[str, int], *, mixing: bool = False) -> int:
    """The least that each word's turns times its weight can add up to.

    With `mixing`, any word may be proposed between two questions. That only helps uneven weights.
    """
    answers = {word: Word(word).answers for word in weights}

    @cache
    def cost(words: frozenset[str]) -> int:
        heaviest_first = sorted((weights[word] for word in words), reverse=True)
        costs = [sum(turn * weight for turn, weight in enumerate(heaviest_first, 1))]
        for place in range(22):
            parts: dict[int, set[str]] = {}
            for word in words:
                parts.setdefault(answers[word][place], set()).add(word)
            if len(parts) > 1:
                costs.append(sum(heaviest_first) + sum(cost(frozenset(p)) for p in parts.values()))
        if mixing:
            costs += (sum(heaviest_first) + cost(words - {word}) for word in words)
        return min(costs)

    return cost(frozenset(weights))
