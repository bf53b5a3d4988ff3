from typing import get_args

import pytest

from decrypto_grid import POINTS, Game, Propose, fitting_words
from decrypto_grid.bots.levels import Level
from decrypto_grid.bots.matches import play_out
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.pool import Pool
from decrypto_grid.bots.vocabulary import EXCLUDED, INFLECTED, RARE, Language, presentable
from decrypto_grid.words.lexicon import lexicon
from tests.support.hunts import hunt_of

ENGLISH = Language("en")


def test_rare_words_count_only_once_the_others_are_gone_and_excluded_ones_last():
    pool = Pool({INFLECTED: ["AAABBB"], RARE: ["CCCDDD"], EXCLUDED: ["EEEFFF"]})
    assert (pool.weight, presentable(pool)) == (INFLECTED, ["AAABBB", "CCCDDD"])
    for word in list(pool):
        assert (list(pool.likely), presentable(pool)[0]) == ([word], word)
        pool = pool.without([word])


def test_a_rare_word_is_listed_after_the_others():
    assert fitting_words(hunt_of("ironic", POINTS), "en") == ["IRONIC", "ONIRIC"]


@pytest.mark.parametrize("level", get_args(Level))
def test_a_level_finds_a_rare_word_and_tries_none_before_a_common_one(level):
    def proposed(secret):
        game = play_out(Game((None, secret), lang="en"), [Player(level, ENGLISH, 1)])
        return [each.move.word for each in game.moves if isinstance(each.move, Propose)]

    *wrong, last = proposed("HOGMANAY")
    assert ("MAHOGANY" in wrong, last) == (True, "HOGMANAY")
    assert not any(lexicon("en").accepted.get(word).rare for word in proposed("REDEEM"))
