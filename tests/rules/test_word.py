import pytest
from hypothesis import given
from hypothesis import strategies as st

from decrypto_grid import Refusal, Word
from decrypto_grid.rules.grid import LETTERS
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("éléphant", "ELEPHANT"),
        (" Elephant ", "ELEPHANT"),
        ("ÉLÉPHANT", "ELEPHANT"),
        ("e\u0301le\u0301phant", "ELEPHANT"),
        ("\ufeff\u00a0élé\u00adphant\u200b\r\n", "ELEPHANT"),
        ("manœuvre", "MANOEUVRE"),
        ("MANŒUVRE", "MANOEUVRE"),
        ("nævus", "NAEVUS"),
        ("garçon", "GARCON"),
        ("ﬁcelle", "FICELLE"),
        ("ｍａｉｓｏｎ", "MAISON"),
        (LETTERS + "ABCD", LETTERS + "ABCD"),
    ],
)
def test_a_word_is_the_same_however_it_is_typed(typed, word):
    assert Word(typed) == word


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("porte-clés", "has_hyphen"),
        ("porte‑clés", "has_hyphen"),
        ("aujourd'hui", "has_apostrophe"),
        ("aujourd’hui", "has_apostrophe"),
        ("pomme de terre", "has_space"),
        ("maison2", "has_digit"),
        ("maison²", "has_digit"),
        ("maison™", "has_symbol"),
        ("привет", "other_alphabet"),
        ("chat", "too_short"),
        ("  ", "no_word"),
        ("expérience", "too_many_of_a_letter"),
        (LETTERS + "ABCDE", "too_long"),
        pytest.param("a" * 1_000_000, "too_long", id="huge"),
    ],
)
def test_a_refusal_names_its_cause(typed, code):
    with refused(code):
        Word(typed)


def test_the_refusal_says_which_letter_is_too_frequent():
    with refused("too_many_of_a_letter") as caught:
        Word("expérience")
    assert "4 fois la lettre E" in caught.value.message("fr")
    assert "the letter E 4 times" in str(caught.value)


def outcome(text):
    try:
        return Word(text)
    except Refusal as refusal:
        return refusal


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gives_a_word_or_one_printable_line(text):
    result = outcome(text)
    assert str(result).isprintable() if isinstance(result, Refusal) else set(result) <= set(LETTERS)
