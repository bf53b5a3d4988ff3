from itertools import product
from random import Random
from typing import get_args

import pytest

from decrypto_grid.logic.deduction import deduce
from decrypto_grid.logic.notes import Notes
from decrypto_grid.logic.skills import DEDUCTIONS
from decrypto_grid.logic.tutoring import known_in
from decrypto_grid.puzzles.practice import Practised, draw_exercise, fitting_words
from decrypto_grid.rules.word import LANGS
from tests.support.exercises import follow_hints, prove_deduction


@pytest.mark.parametrize("skill", get_args(Practised))
def test_each_exercise_is_fresh_and_sound_and_needs_its_skill(skill):
    words = set()
    for lang, seed in product(LANGS, range(2)):
        exercise = draw_exercise(lang, skill, Random(seed))
        words.add(exercise.word)
        assert Notes(exercise.marks).unproven(deduce(exercise.hunt)) == []
        hunt, _ = follow_hints(exercise)
        if skill in DEDUCTIONS:
            prove_deduction(exercise)
        elif exercise.aim == "word":
            assert fitting_words(lang, known_in(exercise, hunt)) == [exercise.word]
    assert len(words) == 4
