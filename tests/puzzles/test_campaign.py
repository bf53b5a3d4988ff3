"""The engine proves each dossier: it can be solved, it needs its skill, and no later one."""

from dataclasses import replace
from random import Random

import pytest

from decrypto_grid.analysis.rating import rate
from decrypto_grid.logic.choosing import letter_fault, point_faults
from decrypto_grid.logic.deduction import deduce, deduce_by
from decrypto_grid.logic.exercises import Exercise
from decrypto_grid.logic.notes import Notes
from decrypto_grid.logic.skills import DEDUCTIONS, SKILLS, techniques_to
from decrypto_grid.logic.tutoring import known_in
from decrypto_grid.puzzles.campaign import (
    CHAPTERS,
    DOSSIERS,
    HARD_ENOUGH,
    draw_duel,
    open_dossier,
    skill_by,
)
from decrypto_grid.puzzles.practice import fitting_words
from decrypto_grid.rules.grid import LETTERS, POINTS, lines_of
from decrypto_grid.rules.hunt import hunt_after
from decrypto_grid.rules.word import LANGS
from decrypto_grid.words.lexicon import lexicon
from tests.support.exercises import follow_hints, has_every_letter, prove_deduction


def each_of(*skills):
    names = [dossier.id for dossier in DOSSIERS if dossier.skill in skills]
    return pytest.mark.parametrize(("lang", "name"), [(a, b) for a in LANGS for b in names])


def test_it_teaches_every_skill_in_order_and_meets_the_levels_in_order():
    assert len({dossier.id for dossier in DOSSIERS}) == len(DOSSIERS) >= 40
    assert tuple(dict.fromkeys(dossier.skill for dossier in DOSSIERS)) == SKILLS
    levels = list(dict.fromkeys(chapter.level for chapter in CHAPTERS))
    assert levels == ["recruit", "agent", "analyst", "master"]


@pytest.mark.parametrize("lang", LANGS)
def test_its_words_are_everyday_ones_and_none_comes_twice(lang):
    words = [open_dossier(lang, each.id).word for each in DOSSIERS if each.id != "decoder"]
    assert len(set(words)) == len(words)
    assert [word for word in words if not lexicon(lang).everyday.get(word)] == []
    assert len(open_dossier(lang, DOSSIERS[0].id).goal) <= 8
    rulebook = open_dossier(lang, "decoder")
    assert (rulebook.word, rulebook.given) == ("DECODER", (14, 1, 15, 6, 11, 19, 18, 3, 13))
    assert rulebook.goal == {"E": 2, "M": 0, "O": 1, "T": 0}


@each_of(*set(SKILLS) - {"hiding"})
def test_its_board_follows_from_its_answers_and_its_hints_win_it(lang, name):
    exercise = open_dossier(lang, name)
    assert isinstance(exercise, Exercise)
    assert Notes(exercise.marks).unproven(deduce(exercise.hunt)) == []
    hunt, used = follow_hints(exercise)
    assert used <= techniques_to(exercise.knows)
    assert len(hunt.points) + len(hunt.letters) - len(exercise.given) <= 3
    if exercise.aim == "word":
        # So nobody is made to propose a wrong word.
        assert fitting_words(lang, known_in(exercise, hunt)) == [exercise.word]


@each_of(*DEDUCTIONS)
def test_a_deduction_needs_its_technique_and_no_later_one(lang, name):
    exercise = open_dossier(lang, name)
    if exercise.may_ask:
        assert not has_every_letter(known_in(exercise, exercise.hunt))
        single = [point for point in exercise.hunt.points_left if len(lines_of(point)) == 1]
        exercise = replace(exercise, given=(*exercise.given, *single))
    prove_deduction(exercise)


@each_of("question")
def test_a_question_has_to_be_chosen(lang, name):
    exercise = open_dossier(lang, name)
    left = exercise.hunt.points_left
    assert not has_every_letter(deduce(exercise.hunt))
    assert len(left) / 2 <= len(point_faults(known_in(exercise, exercise.hunt))) < len(left)


@each_of("leap")
def test_a_leap_is_over_letters_that_no_technique_gives(lang, name):
    exercise = open_dossier(lang, name)
    found = sum(deduce(exercise.hunt).low[letter] for letter in LETTERS)
    assert len(exercise.word) / 2 <= found < len(exercise.word)
    assert not exercise.may_ask


@each_of("letter_answer")
def test_an_exchange_is_all_that_is_left(lang, name):
    exercise = open_dossier(lang, name)
    known = deduce(exercise.hunt)
    assert not exercise.hunt.points_left
    assert not has_every_letter(known)
    assert any(not letter_fault(known, letter) for letter in LETTERS)


@each_of("hiding")
def test_the_word_to_hide_is_clearly_the_hardest(lang, name):
    word, choices = open_dossier(lang, name)
    hardest = rate(word, lang).difficulty
    assert hardest >= HARD_ENOUGH
    assert not choices or word in choices
    assert all(rate(other, lang).difficulty <= hardest - 2 for other in choices if other != word)


@pytest.mark.parametrize("lang", LANGS)
def test_a_duel_s_word_yields_to_what_has_been_taught(lang):
    for chapter in CHAPTERS[:4]:
        word, given = draw_duel(chapter, lang, Random(1))
        taught = techniques_to(skill_by(chapter.dossiers[-1]))
        assert has_every_letter(deduce_by(hunt_after(word, POINTS), taught))
        assert not has_every_letter(deduce_by(hunt_after(word, given), taught))
        assert len(set(given)) == chapter.head_start
