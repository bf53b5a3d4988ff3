from random import Random

import pytest

from decrypto_grid import POINTS, Ask, AskLetter, Hunt, Propose, Word
from decrypto_grid.bots.matches import hunt_each
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.pool import LETTER_QUESTIONS, POINT_QUESTIONS, Pool
from decrypto_grid.bots.search import EXACT, PLAYOUT, OutOfWork, Search
from decrypto_grid.bots.vocabulary import Language, OwnList, fitting
from decrypto_grid.words.lexicon import lexicon
from tests.support.hunts import hunt_of
from tests.support.obvious import least_cost

SIX_LETTERS = [entry.word for entry in lexicon("fr").accepted.of_length(6)]


def neighbours(chance, count):
    start = chance.randrange(len(SIX_LETTERS) - count)
    return SIX_LETTERS[start : start + count]


def near_anagrams(chance, count):
    return sorted({"".join(chance.sample("AEIRSTBX", 6)) for _ in range(count)})


def total_turns(level, words):
    return sum(len(game.moves) for game in hunt_each(Player(level, OwnList(words), 0), words))


@pytest.mark.parametrize("count", [1, 2, 4, 9, 20, 45])
@pytest.mark.parametrize("draw", [neighbours, near_anagrams])
def test_on_a_short_list_the_master_takes_the_fewest_turns_possible(draw, count):
    words = draw(Random(count), count)
    assert total_turns("master", words) == least_cost(dict.fromkeys(words, 1))


def test_each_length_of_a_list_is_hunted_on_its_own():
    short = neighbours(Random(1), 20)
    long = [word + "ZZ" for word in neighbours(Random(2), 20)]
    least = sum(least_cost(dict.fromkeys(words, 1)) for words in (short, long))
    assert total_turns("master", short + long) == least


def test_on_a_longer_list_it_comes_near_the_optimum_and_beats_greedy():
    words = neighbours(Random(3), 130)
    least = len(words) * Search(Pool({1: words}), POINT_QUESTIONS, EXACT).turns()
    assert round(least) <= total_turns("master", words) <= 1.01 * least
    assert total_turns("master", words) < total_turns("greedy", words)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_is_exact_with_uneven_weights_too(seed):
    chance = Random(seed)
    words = chance.choice([neighbours, near_anagrams])(chance, 9)
    weights = {word: chance.choice([1, 1, 2, 7, 30]) for word in words}
    pool = Pool({each: [w for w in words if weights[w] == each] for each in set(weights.values())})
    least = least_cost(weights, mixing=True) / pool.weight
    assert Search(pool, POINT_QUESTIONS, EXACT).turns() == pytest.approx(least)
    assert Search(pool, POINT_QUESTIONS, PLAYOUT).turns() >= least


def test_a_search_stops_when_its_work_is_done():
    with pytest.raises(OutOfWork):
        Search(Pool({1: SIX_LETTERS[:300]}), POINT_QUESTIONS, EXACT, work=500).turns()


@pytest.mark.parametrize("seed", range(4))
def test_the_words_that_fit_are_those_that_the_rules_accept(seed):
    chance = Random(seed)
    secret = chance.choice(SIX_LETTERS)
    heard = hunt_of(secret, chance.sample(POINTS, seed + 1), chance.sample("AEST", seed % 3))
    hunt = Hunt(6, heard.points, heard.letters, frozenset([secret]))
    assert sorted(fitting(Language("fr"), hunt)) == list(filter(hunt.fits, SIX_LETTERS))


def test_a_question_splits_a_pool_by_its_answers():
    pool = Pool({2: ["BANANE"], 1: ["CERISE", "GIRAFE"]})
    assert [Word(word).answer(19) for word in pool] == [4, 0, 2]
    assert list(map(list, pool.left_by(Ask(19)))) == [["CERISE"], ["GIRAFE"], ["BANANE"]]
    assert list(map(list, pool.left_by(Propose("BANANE")))) == [["CERISE", "GIRAFE"]]
    assert pool.information([Ask(19)]) == {Ask(19): 1.5}
    letters = pool.information(LETTER_QUESTIONS)
    assert (letters[AskLetter("N")], AskLetter("E") in letters) == (1, False)
