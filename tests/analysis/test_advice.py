import re
from random import Random

import pytest

from decrypto_grid import POINTS, Hunt
from decrypto_grid.analysis.advice import word_hint
from decrypto_grid.rules.word import fold
from decrypto_grid.words.lexicon import lexicon
from tests.support.hunts import hunt_of

STATED = "The word that fits is "


def told(word, secrets, lang="fr", points=POINTS):
    return word_hint(hunt_of(word, points), lang, secrets).says["en"]


def named(said):
    return [fold(word) for word in re.findall(r"\w{6,}", said) if word.isupper()]


@pytest.mark.parametrize("word", ["CARTES", "PORTES", "LAPINS"])
def test_a_friend_s_word_with_anagrams_is_named_among_them(word):
    said = told(word, "accepted")
    assert word in named(said)
    assert said.startswith(f"{len(named(said))} listed words fit")


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("secrets", ["drawn", "accepted", "headwords"])
def test_a_word_that_is_stated_is_the_secret(lang, secrets):
    chance, words = Random(1), lexicon(lang)
    allowed = {
        "drawn": [each.word for each in words.everyday.of_length(7) if each.without_core_anagram],
        "accepted": [word for word, _ in words.accepted.flags_of_length(7)],
        "headwords": [word for word, flags in words.accepted.flags_of_length(7) if "h" in flags],
    }
    said = {
        word: told(word, secrets, lang, chance.sample(POINTS, chance.randint(6, 22)))
        for word in chance.sample(allowed[secrets], 40)
    }
    stated = {word: named(each) for word, each in said.items() if each.startswith(STATED)}
    assert len(stated) >= 5
    assert stated == {word: [word] for word in stated}


def test_what_the_game_allows_decides():
    assert told("MAHOGANY", "drawn", "en") == f"{STATED}MAHOGANY."
    assert named(told("MAHOGANY", "accepted", "en")) == ["MAHOGANY", "HOGMANAY"]
    assert told("DECODER", "headwords") == f"{STATED}DÉCODER."
    assert named(told("DECODER", "accepted")) == ["DECODER", "DECORDE"]


def test_with_free_words_nothing_is_stated():
    assert told("BANANE", "accepted") == f"{STATED}BANANE."
    assert told("BANANE", "free") == (
        "This game allows any word, so I cannot be sure. In the list, only BANANE fits."
    )
    assert named(told("ZZZYYY", "free")) == []


def test_an_excluded_word_is_counted_but_never_named():
    said = told("BATARDS", "accepted")
    assert ("among them" in said, "BATARDS" in named(said)) == (True, False)
    assert told("DOMINATRIX", "accepted", "en") == "No word to suggest."


def test_too_many_words_are_only_counted():
    said = word_hint(Hunt(6), "fr", "accepted").says["en"]
    assert (named(said), "listed words still fit" in said) == ([], True)
