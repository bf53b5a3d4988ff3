from hypothesis import given

from decrypto_grid import LINES, POINTS, Word, lines_of
from decrypto_grid.rules.grid import LETTERS
from tests.support.refusals import refused
from tests.support.words import words

TABLE = {
    "across": "ABCDEF 22 8, GHIJKLM 21 9, NOPQRST 20 10, UVWXYZ 19 11",
    "down-right": "NU 21 17, GOV 22 16, AHPW 1 15, BIQX 2 14, CJRY 3 13, DKSZ 4 12, ELT 5 11, "
    "FM 6 10",
    "down-left": "AGN 2 19, BHOU 3 18, CIPV 4 17, DJQW 5 16, EKRX 6 15, FLSY 7 14, MTZ 8 13",
}


def test_the_nineteen_lines():
    expected = {(way, line) for way, lines in TABLE.items() for line in lines.split(", ")}
    traced = [(each.direction, "{} {} {}".format(each.letters, *each.ends)) for each in LINES]
    assert sorted(traced) == sorted(expected)


def test_each_direction_covers_the_alphabet_once():
    for direction in TABLE:
        letters = "".join(line.letters for line in LINES if line.direction == direction)
        assert "".join(sorted(letters)) == LETTERS


def test_six_points_command_a_single_line():
    assert [point for point in POINTS if len(lines_of(point)) == 1] == [1, 7, 9, 12, 18, 20]


def test_there_is_no_point_0_or_23():
    for point in (0, 23):
        with refused("no_such_point"):
            lines_of(point)


def test_the_rulebook_example():
    expected = "0 0 3 3 4 3 0 5 0 2 2 2 2 0 3 3 1 1 0 2 0 6"
    assert Word("DECODER").answers == tuple(map(int, expected.split()))
    assert Word("DECODER").cache == {"C": 1, "D": 2, "E": 2, "O": 1, "R": 1}


def test_repeats_are_counted():
    assert Word("BANANE").answer(19) == 4


def test_different_letters_can_answer_alike():
    assert Word("BREVETS").answers == Word("EXOCETS").answers


@given(words)
def test_the_answers_add_up_to_six_times_the_length(word):
    assert sum(word.answers) == 6 * len(word)


@given(words)
def test_anagrams_answer_alike(word):
    assert Word(word[::-1]).answers == word.answers


@given(words)
def test_walking_a_chain_gives_each_line(word):
    for chain in ([1, 15, 6, 10, 20], [9, 21, 17, 4, 12], [7, 14, 2, 19, 11, 5, 16, 22, 8, 13, 3]):
        total, walked = 0, set()
        for point in chain:
            total = word.answer(point) - total
            ahead = set(lines_of(point)) - walked
            assert total == sum(word.count(letter) for line in ahead for letter in line.letters)
            walked |= ahead
