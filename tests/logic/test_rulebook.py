from hypothesis import given
from hypothesis import strategies as st

from decrypto_grid import POINTS, Hunt, Word
from decrypto_grid.logic.rulebook import place_tokens
from tests.support.words import words


def hunt(word, points):
    return Hunt(len(word), {point: word.answer(point) for point in points})


def test_the_rulebook_example_step_by_step():
    steps = {
        14: dict.fromkeys("BIQXFLSY", 0),
        1: dict.fromkeys("AHPW", 0),
        15: {},
        6: {"M": 0},
        11: {},
        19: dict.fromkeys("GNUVZ", 0),
        18: {"O": 1},
        3: {},
        13: {"T": 0, "E": 2},
    }
    asked, expected = [], {}
    for point, tokens in steps.items():
        asked.append(point)
        expected |= tokens
        assert place_tokens(hunt(Word("DECODER"), asked)) == expected


@given(words, st.sets(st.sampled_from(POINTS)))
def test_no_token_is_ever_wrong(word, points):
    tokens = place_tokens(hunt(word, points))
    assert tokens == {letter: word.count(letter) for letter in tokens}
