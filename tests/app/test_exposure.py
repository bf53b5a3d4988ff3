from collections import Counter
from random import Random

from decrypto_grid.app.exposure import given_away
from tests.support.hunts import NINE_QUESTIONS, hunt_of, random_hunt


def test_the_rulebook_s_example_gives_its_letters_away_one_by_one():
    exposed = [
        given_away(hunt_of("DECODER", (*NINE_QUESTIONS, 9)[:count])) for count in (0, 7, 9, 10)
    ]
    assert exposed[0] == ""
    assert "O" in exposed[1]
    assert exposed[2:] == ["DEEO", "CDDEEOR"]


def test_no_letter_is_given_away_that_the_word_lacks():
    chance = Random(0)
    for _ in range(50):
        word, hunt = random_hunt(chance, chance.randint(6, 12))
        assert Counter(given_away(hunt)) <= Counter(word)
