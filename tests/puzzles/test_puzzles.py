from itertools import combinations
from random import Random

import pytest

from decrypto_grid import Hunt, fitting_words
from decrypto_grid.logic.deduction import deduce
from decrypto_grid.logic.hints import marks_of, next_hint
from decrypto_grid.logic.notes import Notes
from decrypto_grid.logic.steps import Technique
from decrypto_grid.messages import Refusal
from decrypto_grid.puzzles import making
from decrypto_grid.puzzles.ids import read_id, write_id
from decrypto_grid.puzzles.making import make_puzzle
from decrypto_grid.puzzles.puzzle import HARDEST, open_puzzle, solves
from decrypto_grid.rules.grid import LETTERS
from decrypto_grid.rules.word import LANGS
from decrypto_grid.words.lexicon import lexicon
from tests.support.enumeration import only_letters
from tests.support.hunts import hunt_of

# IDs that people hold. None may ever change.
RELEASED = {
    "2AYB8-8FCHK-KXHQ6": ("en", "easy", "MAHOGANY", (4, 5, 6, 10, 11, 13, 14, 15, 16, 17, 18, 20)),
    "48BV-WGD8-FV71": ("fr", "medium", "BRULER", (1, 2, 4, 8, 9, 10, 16, 17, 19)),
    "7FH1T-B84QF-FST": ("en", "medium", "ELEMENTAL", (1, 2, 3, 4, 7, 10, 16, 17, 20)),
    "K7WD-ST8W-1S1": ("fr", "hard", "DENREE", (1, 3, 4, 9, 13, 14, 18, 19)),
}
HARD = "K7WD-ST8W-1S1"


@pytest.fixture(scope="module", params=HARDEST)
def puzzles(request):
    made = [make_puzzle(lang, request.param, seed) for seed, lang in enumerate(LANGS * 2)]
    assert {puzzle.grade for puzzle in made} == {request.param}
    return made


def cause(typed):
    with pytest.raises(Refusal) as refused:
        open_puzzle(typed)
    return refused.value.code


def tokens(word):
    return dict.fromkeys(LETTERS, 0) | word.cache


def test_one_set_of_letters_fits_and_makes_one_everyday_word(puzzles):
    for puzzle in puzzles:
        words, length = lexicon(puzzle.lang), puzzle.hunt.length
        assert 6 <= length <= 10
        assert only_letters(puzzle.hunt) == "".join(sorted(puzzle.word))
        listed = words.accepted.flags_of_length(length)
        usual = (word for word, flags in listed if "r" not in flags)
        assert [word for word in usual if sorted(word) == sorted(puzzle.word)] == [puzzle.word]
        assert words.everyday.get(puzzle.word)
        assert open_puzzle(puzzle.id) == puzzle


def test_the_reasoning_is_of_the_grade_and_reaches_the_word(puzzles):
    for puzzle in puzzles:
        techniques = [step.technique for step in puzzle.steps]
        hardest = max(techniques)
        assert (hardest < Technique.ALL_FOUND) == (puzzle.grade == "easy")
        assert techniques.count(Technique.HYPOTHESIS) in (
            (1, 2, 3) if puzzle.grade == "hard" else (0,)
        )
        assert tokens(puzzle.word).items() <= marks_of(puzzle.steps).items()


def test_no_answer_is_spare(puzzles):
    for puzzle in puzzles:
        for points in combinations(puzzle.hunt.points, len(puzzle.hunt.points) - 1):
            fewer = hunt_of(puzzle.word, points)
            # Beyond easy, no reasoning at all could do without it.
            assert not (solves(fewer, "easy") if puzzle.grade == "easy" else only_letters(fewer))


def test_hints_alone_lead_to_the_letters_and_never_ask_a_question(puzzles):
    for puzzle in puzzles:
        known, marks = deduce(puzzle.hunt), {}
        while (hint := next_hint(known, Notes(marks), False, False)).kind == "deduction":
            assert not hint.marks.items() <= marks.items()
            marks |= hint.marks
        assert hint.kind == "anagram"
        assert tokens(puzzle.word).items() <= marks.items()


def test_a_seed_gives_one_puzzle_and_does_not_spoil_another_grade():
    easy = make_puzzle("fr", "easy", 1)
    assert make_puzzle("fr", "easy", 1) == easy
    assert easy.word not in {
        make_puzzle("fr", *other).word for other in [("easy", 2), ("medium", 1)]
    }


def test_a_seed_keeps_its_puzzle_though_the_word_has_gained_an_anagram():
    puzzle = make_puzzle("en", "easy", 1)
    assert puzzle.id == "2AYB8-8FCHK-KXHQ6"
    assert fitting_words(puzzle.hunt, "en") == ["MAHOGANY", "HOGMANAY"]


def test_a_drawn_puzzle_s_word_has_no_anagram_at_all():
    for seed in range(4):
        puzzle = making.draw_puzzle("en", "easy", Random(seed))
        assert fitting_words(puzzle.hunt, "en") == [puzzle.word]


@pytest.mark.parametrize("id", RELEASED)
def test_a_released_id_gives_the_same_puzzle(id):
    lang, grade, word, points = RELEASED[id]
    puzzle = open_puzzle(id)
    assert (puzzle.id, puzzle.lang, puzzle.grade, puzzle.word) == (id, lang, grade, word)
    assert puzzle.hunt == hunt_of(word, points)


@pytest.mark.parametrize(
    "typed",
    [
        " k7wd st8w 1s1\n",
        "K7WDST8WlSI",
        "K7WD–ST8W\u200b‑1S1",
        f"https://a.example/b/#/puzzles/{HARD}/",
        f"{HARD}.",
        f"(« {HARD} » !)",
        f"https://a.example/?from=chat#/puzzles/{HARD}?utm=x&y=z",
    ],
)
def test_an_id_may_be_retyped(typed):
    assert open_puzzle(typed).id == HARD


def test_every_slip_of_one_sign_is_refused():
    signs = HARD.replace("-", "")
    slips = set()
    for place in range(len(signs) + 1):
        start, end = signs[:place], signs[place:]
        slips |= {start + end[1:], start + end[1::-1] + end[2:]}
        for sign in "0123456789ABCDEFGHJKMNPQRSTVWXYZ":
            slips |= {start + sign + end[1:], start + sign + end}
    assert set(map(cause, slips - {signs, f"0{signs}"})) == {"puzzle_id_mistyped"}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" - ", "no_puzzle_id"),
        ("K7WD-ST8W-1ß1", "puzzle_id_character"),
        ("K7WD_ST8W_1S1", "puzzle_id_character"),
        ("7" * 101, "puzzle_id_too_long"),
        ("1", "puzzle_id_mistyped"),
        (write_id("fr", Hunt(6, {1: 0})), "not_a_puzzle"),
        (write_id("fr", Hunt(6, {1: 6, 15: 0})), "not_a_puzzle"),
        (write_id("en", read_id("48BV-WGD8-FV71")[1]), "not_a_puzzle"),
    ],
)
def test_what_names_no_puzzle_is_refused_with_the_cause(typed, code):
    assert cause(typed) == code
