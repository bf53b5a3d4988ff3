from collections import Counter
from random import Random

import pytest

from decrypto_grid import Word, check_word
from decrypto_grid.words.lexicon import lexicon
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("lang", "accepted", "everyday"), [("fr", 350_000, 5_000), ("en", 220_000, 4_000)]
)
def test_the_shipped_lists(lang, accepted, everyday):
    words = lexicon(lang)
    listed = [entry.word for entry in words.accepted]
    assert len(listed) >= accepted
    assert listed == sorted(set(listed), key=lambda word: (len(word), word))
    for word in (listed[0], *listed[::97], listed[-1]):
        assert Word(words.accepted.get(word).spellings[0]) == word

    anagrams = Counter("".join(sorted(word)) for word in listed)
    assert all(6 <= len(key) <= 30 for key in anagrams)
    assert not any(key[i] == key[i + 3] for key in anagrams for i in range(len(key) - 3))
    assert len(list(words.everyday)) >= everyday
    for entry in words.everyday:
        full = words.accepted.get(entry.word)
        assert full.flags == "h", entry
        assert Word(entry.spellings[0]) == entry.word
        assert entry.without_anagram == (anagrams["".join(sorted(entry.word))] == 1), entry


@pytest.mark.parametrize("word", ["gramme", "centimètre", "chevaux", "décordé", "mangeassions"])
def test_french_accepts_units_and_inflections(word):
    assert check_word(word, "fr") == Word(word)


@pytest.mark.parametrize(
    ("word", "lang"),
    [("toulouse", "fr"), ("london", "en"), ("aaabbb", "fr"), ("zzzyyyxxx" + "abcdefg" * 3, "en")],
)
def test_names_and_nonsense_are_refused(word, lang):
    with refused("not_in_word_list"):
        check_word(word, lang)


def test_what_is_everyday():
    assert all(map(lexicon("en").everyday.get, ["GIRAFFE", "DOLPHIN"]))
    assert all(map(lexicon("fr").everyday.get, ["BANANE", "CERISE"]))
    assert not lexicon("en").everyday.get("PLAYED")
    assert not lexicon("fr").everyday.get("JACQUES")


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "donuts sudoku lockdown treehouse zeroes unfollowed vlogging checkboxes"),
        ("fr", "emails paddle granolas réouvrir réouvert texter textions vlogueuse"),
    ],
)
def test_modern_words_and_variants_are_accepted(lang, words):
    for word in words.split():
        assert lexicon(lang).spell(check_word(word, lang)) == word


@pytest.mark.parametrize(
    ("lang", "offensive", "innocent"),
    [
        ("en", "gypsies gipsies dominatrix dominatrices shitless trannies", "gypsum shiitake"),
        ("fr", "connards tringler tringlait troncher tronchées", "tringles tronche pinasse"),
    ],
)
def test_an_offensive_word_stays_accepted_and_is_flagged(lang, offensive, innocent):
    words = f"{offensive} {innocent}".split()
    flagged = [each for each in words if lexicon(lang).accepted.get(Word(each)).excluded]
    assert flagged == offensive.split()


def test_players_may_agree_on_headwords_or_free_words():
    assert check_word("cheval", words="headwords") == "CHEVAL"
    with refused("not_a_headword"):
        check_word("chevaux", words="headwords")
    assert check_word("Toulouse", words="free") == "TOULOUSE"
    with refused("too_short"):
        check_word("Lyon", words="free")


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_computer_hides_everyday_words_with_no_anagram(lang):
    words, chance = lexicon(lang), Random(1)
    drawn = [words.draw_secret(chance) for _ in range(200)]
    assert {len(word) for word in drawn} == {6, 7, 8}
    assert all(words.everyday.get(word).without_anagram for word in drawn)
    assert len(words.draw_secret(chance, 12)) == 12
    with refused("no_secret_of_length"):
        words.draw_secret(chance, 25)


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [("DECODER", "décoder"), ("manoeuvre", "manœuvre"), ("Élevés", "élevés"), ("élèves", "élèves")],
)
def test_real_spellings(typed, spelling):
    assert lexicon("fr").spell(Word(typed), typed) == spelling
