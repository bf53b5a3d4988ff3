"""A hunt may start with answers."""

import pytest

from decrypto_grid import POINTS, Ask, AskLetter, Game, Pass, Refusal, read_record, write_record
from tests.support.refusals import refused

DUEL = Game(("banane", "décoder"), given=([14, 3], [19]))
RECORD = """\
Decrypto 2
A hides BANANE
B hides DECODER
lang fr
words accepted
A starts
A is given 14 = 0
A is given 3 = 3
B is given 19 = 4
A asks 15 = 3
"""


def test_they_are_heard_but_are_no_moves():
    assert [DUEL.hunt(seat).points for seat in (0, 1)] == [{14: 0, 3: 3}, {19: 4}]
    assert (DUEL.moves, DUEL.turn, DUEL.turns_taken(0)) == ((), 0, 0)
    with refused("point_already_asked"):
        DUEL.play(0, Ask(14))
    assert DUEL.play(0, Ask(19)).play(1, Ask(14)).turns_taken(1) == 1


def test_they_count_among_the_22_that_open_the_letters():
    game = Game((None, "décoder"), given=(tuple(POINTS[1:]), ()))
    assert game.legal_kinds(0) == ["ask", "propose", "resign"]
    game = game.play(0, Ask(1))
    assert game.legal_kinds(0) == ["propose", "letter", "pass", "resign"]
    assert game.play(0, AskLetter("E")).play(0, Pass()).turns_taken(0) == 3


@pytest.mark.parametrize(
    ("given", "code"),
    [(((23,), ()), "no_such_point"), (((4, 4), ()), "given_twice"), (((), (4,)), "given_to_hider")],
)
def test_what_cannot_be_given(given, code):
    with refused(code):
        Game((None, "décoder"), given=given)


def test_their_record_is_a_later_version():
    game = DUEL.play(0, Ask(15))
    assert write_record(game) == RECORD
    assert read_record(RECORD) == read_record(RECORD.upper().replace(" = 0", "")) == game


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Decrypto 2", "Decrypto 1", "Line 7: Cannot read"),
        ("14 = 0", "14 = 1", "Line 7: The answer is “0”, not “1”"),
        ("3 = 3", "14", "Line 8: The answer of point 14 is given twice"),
        ("asks 15", "asks 3", "Line 10: Point 3 has already answered"),
        ("15 = 3", "15\nA is given 1", "Line 11: Cannot read"),
    ],
)
def test_a_faulty_record_is_refused_by_its_line(old, new, message):
    with pytest.raises(Refusal, match=message):
        read_record(RECORD.replace(old, new))
