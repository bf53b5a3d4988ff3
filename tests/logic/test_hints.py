from contextlib import suppress
from random import Random

import pytest

from decrypto_grid import POINTS, Hunt, Refusal
from decrypto_grid.logic.deduction import deduce
from decrypto_grid.logic.forks import few_sets
from decrypto_grid.logic.hints import next_hint, why
from decrypto_grid.logic.notes import Notes, tokens_of, totals_of
from decrypto_grid.logic.questions import chain_points
from decrypto_grid.logic.steps import Technique
from tests.support.hunts import NINE_QUESTIONS, hunt_of, miscounted, random_hunt

NINE = hunt_of("DECODER", NINE_QUESTIONS)


def hint(hunt, marks=None, may_ask_letter=False, keep_guesses=False):
    """With no marks given, the board is as full as reasoning can make it."""
    known = deduce(hunt)
    notes = Notes(tokens_of(known) | totals_of(known) if marks is None else marks)
    return next_hint(known, notes, may_ask_letter, keep_guesses)


@pytest.mark.parametrize("wrong", [{"B": 1}, {"E": 0}, {"E": 3}, {"M": "some"}, {"EKRX": 2}])
def test_a_wrong_mark_comes_before_anything_else(wrong):
    given = hint(NINE, {"K": 0, **wrong})
    [name] = wrong
    assert (given.kind, given.look) == ("wrong", [name])
    assert name in given.steps[-1].finds
    assert given.marks[name] != wrong[name]


def test_a_mark_that_nothing_proves_is_questioned_whatever_the_secret():
    given = hint(NINE, {"R": 0})
    assert (given.kind, given.marks) == ("unproven", {"R": None})
    assert "R may occur from 0 to 1 times" in given.says["en"]
    assert hint(NINE, {"R": 0}, keep_guesses=True).kind == "deduction"


def test_the_easiest_deduction_comes_first_without_what_the_board_shows():
    assert [step.technique for step in hint(NINE, {}).steps] == [Technique.ZERO]
    marks = dict.fromkeys("BIQXFLSYAHPWGNUVZ", 0)
    given = hint(NINE, marks)
    assert (given.look, given.marks, len(given.steps)) == (["6"], {"EKRX": 3, "M": 0}, 2)
    assert len(hint(NINE, {**marks, "EKRX": 3}).steps) == 1


@pytest.mark.parametrize("seed", range(25))
def test_following_hints_places_true_marks_and_all_of_them_once_no_point_helps(seed):
    word, hunt = random_hunt(Random(seed), 6 + seed % 7)
    known, marks = deduce(hunt), {}
    for _ in range(60):
        given = next_hint(known, Notes(marks), False, False)
        if given.kind != "deduction":
            break
        assert not chain_points(known) or sum(1 + len(step.chain) for step in given.steps) <= 8
        marks |= given.marks
    assert given.kind in ("question", "fork", "anagram")
    assert chain_points(known) or marks.items() >= tokens_of(known).items()
    for name, mark in marks.items():
        count = sum(map(word.count, name))
        assert count > 0 if mark == "some" else count == mark


def test_why_gives_only_the_steps_that_a_letter_needs():
    known = deduce(NINE)
    assert [step.answers for step in why(known, "M").steps] == [("1",), ("15",), ("6",)]
    assert why(known, "E").says["en"].startswith("E occurs twice")
    assert "at least once" in why(known, "D").says["en"]
    assert why(deduce(Hunt(7)), "E").steps == ()


def test_when_nothing_follows_it_suggests_a_point_and_says_why():
    assert "single line" in hint(Hunt(7)).says["en"]
    given = hint(hunt_of("DECODER", [1, 7, 9, 12, 18, 20]))
    assert given.kind == "question"
    assert f"Ask point {given.look[0]}. The total of" in given.says["en"]


def test_few_sets_make_a_fork():
    assert len(few_sets(deduce(NINE))) == 5
    given = hint(NINE)
    assert "it is K or R. Try K and see what remains. Or ask point 9" in given.says["en"]
    assert given.marks == {"K": 1, "R": 0, "D": 1}


def test_a_fork_leads_on_to_its_other_branch():
    known = deduce(NINE)
    notes = Notes(tokens_of(known) | totals_of(known), tried={"K": 1, "R": 0})
    assert "Try R" in next_hint(known, notes, False, False).says["en"]


def test_a_total_is_a_hint_too():
    given = hint(hunt_of("DECODER", [18, 3]), {"BHOU": 1})
    assert (given.look, given.marks) == (["3"], {"CJRY": 2})


def test_at_the_exchange_it_suggests_a_letter():
    few, many = hunt_of("BREVETS", POINTS), hunt_of("ADMINISTRATEUR", POINTS)
    assert "ask about the letter" in hint(few, may_ask_letter=True).says["en"]
    assert "Ask about the letter" in hint(many, may_ask_letter=True).says["en"]
    assert [hint(each).kind for each in (few, many)] == ["fork", "fork"]
    assert "about the letter" not in hint(few).says["en"]


def test_answers_that_conflict_get_a_hint_or_a_refusal():
    kinds = set()
    for seed in range(60):
        chance = Random(seed)
        with suppress(Refusal):
            kinds.add(hint(miscounted(chance, random_hunt(chance, 8)[1]), None, seed % 2).kind)
    assert "question" in kinds
