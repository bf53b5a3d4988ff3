"""Makes a day's opening: given answers after which choosing each question pays."""

from dataclasses import replace
from datetime import date
from random import Random
from statistics import mean

from decrypto_grid.bots.levels import MINDS, Mind, Pick
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.logic.deduction import deduce, hear, up_to
from decrypto_grid.logic.knowledge import Knowledge
from decrypto_grid.logic.questions import why_point
from decrypto_grid.logic.sums import POINT_SUMS
from decrypto_grid.puzzles.schedule import Opening
from decrypto_grid.rules.grid import POINTS
from decrypto_grid.rules.hunt import hunt_after
from decrypto_grid.rules.moves import Ask, Propose
from decrypto_grid.rules.word import Lang, Word

# How many answers are given, from Monday to Sunday.
GIVEN = (10, 9, 8, 7, 6, 5, 4)
# One hunt may be a turn or two off the agent's average, by the luck of its first points.
SEEDS = range(11)
# An order that someone might learn by heart: it does as well as the agent on a bare board.
ROTE = (18, 3, 13, 8, 22, 1, 15, 6, 20, 12, 4, 9, 7, 14, 2, 19, 11, 21, 17, 5, 16, 10)

_DRAFTS = 14
# In turns: what choosing should save, and the least that is still a hunt.
_GAIN = 2.25
_SHORTEST = 4


def _by_rote(known: Knowledge, _: Random) -> Pick:
    """It skips a point whose lines' totals are known."""
    useful = (
        point
        for point in ROTE
        if point not in known.hunt.points and known.open_among(POINT_SUMS[point].parts)
    )
    point = next(useful, None)
    return (point, why_point(known, point)) if point else None


AGENT = MINDS["agent"]
BY_ROTE = replace(AGENT, pick_point=_by_rote)


class Hunts:
    """Hunts of one word from one opening. They share what they deduce."""

    def __init__(self, lang: Lang, word: Word, given: tuple[int, ...]) -> None:
        self._vocabulary, self._word, self.given = Language(lang), word, given
        self._known = {frozenset(given): deduce(hunt_after(word, given), AGENT.hardest)}

    def turns(self, mind: Mind, seed: int = 0) -> int:
        player, asked = Player("agent", self._vocabulary, seed), frozenset(self.given)
        wrong: frozenset[str] = frozenset()
        while True:
            known = self._known[asked].branch()
            known.hunt = replace(known.hunt, wrong_words=wrong)
            match player.reason(mind, known, "barred")[0][0]:
                case Ask(point):
                    asked = self._ask(asked, point)
                case Propose(word) if word != self._word:
                    wrong |= {word}
                case _:
                    return len(asked) - len(self.given) + len(wrong) + 1

    def _ask(self, asked: frozenset[int], point: int) -> frozenset[int]:
        if (more := asked | {point}) not in self._known:
            answer = self._word.answer(point)
            self._known[more] = hear(self._known[asked], point, answer, up_to(AGENT.hardest))
        return more


def make_opening(lang: Lang, word: Word, day: date) -> Opening:
    """The first draft on which the agent gains enough over the rote order, or else the best."""
    chance, drafts = Random(f"{lang} {day}"), []
    for number in range(1, 5 * _DRAFTS):
        hunts = Hunts(lang, word, tuple(sorted(chance.sample(POINTS, GIVEN[day.weekday()]))))
        drafts.append((_gain(hunts), hunts))
        if max(gain for gain, _ in drafts) >= (_GAIN if number < _DRAFTS else 0):
            break
    _, best = max(drafts, key=lambda draft: draft[0])
    return Opening(best.given, round(mean(best.turns(AGENT, seed) for seed in SEEDS)))


def _gain(hunts: Hunts) -> float:
    """Below 0 for a hunt that is too short."""
    rote, turns = hunts.turns(BY_ROTE), float(hunts.turns(AGENT))
    # Most drafts gain nothing, and one hunt is enough to see it.
    if turns < rote:
        turns = mean(hunts.turns(AGENT, seed) for seed in SEEDS[:4])
    return max(0, rote - turns) if turns >= _SHORTEST else turns - _SHORTEST
