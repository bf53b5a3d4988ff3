from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decrypto_grid import (
    POINTS,
    Ask,
    AskLetter,
    Game,
    Pass,
    Propose,
    Refusal,
    Resign,
    read_record,
    write_record,
)
from tests.support.refusals import refused
from tests.support.words import words

RECORD = """\
Decrypto 1
A hides BANANE
B hides DECODER
lang fr
words accepted
equal turns
B starts
B asks 19 = 4
A proposes DECORDE = no
B resigns
"""
GAME = (
    Game(("banane", "décoder"), first=1, equal_turns=True)
    .play(1, Ask(19))
    .play(0, Propose("décorde"))
    .play(1, Resign())
)


def test_the_format():
    assert write_record(GAME) == RECORD
    assert read_record(RECORD) == GAME


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \n\n\t").replace(" ", " \u00a0"),
        lambda text: text.replace(" = ", "=").rstrip(),
        lambda text: text.replace("DECO", "déco").replace("Decrypto", "Décrypto"),
        lambda text: text.replace(" = 4", "").replace(" = no", ""),
        lambda text: "> " + text.replace("\n", "\n> "),
    ],
)
def test_a_retyped_record_reads_as_the_clean_one(retype):
    assert read_record(retype(RECORD)) == GAME


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Decrypto 1", "Hello", "Line 1: A record starts with"),
        ("Decrypto 1", "Decrypto 3", "Line 1: This version cannot read"),
        ("BANANE", "CHAT", "Line 2: A word needs at least 6"),
        ("B hides", "A hides", "Line 3: A already hides"),
        ("B hides DECODER\n", "", "Line 7: The line “B hides …”"),
        ("lang fr", "lang de", "Line 4: Cannot read “lang de”"),
        ("= 4", "= 3", "Line 8: The answer is “4”, not “3”"),
        ("asks 19", "asks 91", "Line 8: There is no point 91"),
        ("A proposes", "B proposes", "Line 9: It is not your turn"),
        ("B resigns", "expert", "Line 10: Cannot read"),
        ("B resigns", "B resigns = 1", "Line 10: This move has no answer"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, message):
    with refused("bad_record") as caught:
        read_record(RECORD.replace(old, new))
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize("text", ["x" * 70_000, "x\n" * 700], ids=["characters", "lines"])
def test_a_record_has_limits(text):
    with refused("record_too_long"):
        read_record(text)


@st.composite
def games(draw):
    mine, theirs = draw(st.none() | words), draw(words)
    game = Game(
        (mine, theirs),
        first=draw(st.integers(0, 1)) if mine else 0,
        equal_turns=bool(mine) and draw(st.booleans()),
        expert=draw(st.booleans()),
        lang=draw(st.sampled_from(["fr", "en"])),
        words=draw(st.sampled_from(["accepted", "headwords", "free"])),
    )
    for point in POINTS[: draw(st.sampled_from([0, 3, 22]))]:
        for _ in game.hunters:
            game = game.play(game.turn, Ask(point))
    proposals = [Propose(text) for word in game.secrets if word for text in (word, word[::-1])]
    moves = st.sampled_from([Ask(9), Pass(), *map(AskLetter, "ABC"), *proposals, Resign()])
    for seat, move in draw(st.lists(st.tuples(st.integers(0, 1), moves), max_size=12)):
        with suppress(Refusal):
            game = game.play(seat, move)
    return game


@given(games())
def test_any_game_round_trips(game):
    assert read_record(write_record(game)) == game
