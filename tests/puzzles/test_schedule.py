from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest
from daily_words import extend
from wordlists.exclusions import not_daily

from decrypto_grid.bots.hiding import is_deducible
from decrypto_grid.puzzles.schedule import FIRST_DAY, daily, schedule_file
from decrypto_grid.rules.word import LANGS, fold
from decrypto_grid.words.lexicon import lexicon

# How many days have been released, and their digest. Add a line when the schedule grows, with
# what scripts/extend-schedule prints, and never change one: people have played those days.
RELEASED = [("fr", 1492, "a17b3545b796b7ac"), ("en", 1492, "587f94b39edaa781")]


def lines(lang):
    return schedule_file(lang).read_bytes().splitlines(keepends=True)


def scheduled(lang):
    return [daily(lang, FIRST_DAY + timedelta(n)) for n in range(len(lines(lang)))]


@pytest.mark.parametrize(("lang", "days", "digest"), RELEASED)
def test_no_day_is_changed_or_dropped(lang, days, digest):
    assert sha256(b"".join(lines(lang)[:days])).hexdigest()[:16] == digest


@pytest.mark.parametrize("lang", LANGS)
def test_every_word_meets_its_conditions(lang):
    words, unpleasant = lexicon(lang), not_daily(lang)
    for day in scheduled(lang):
        assert 6 <= len(day.word) <= 8, day
        assert words.everyday.get(day.word).spellings == [day.spelling], day
        assert words.everyday.get(day.word).without_core_anagram, day
        assert is_deducible(day.word), day
        assert day.spelling not in unpleasant, day
    assert [word for word in unpleasant if not words.everyday.get(fold(word))] == []


@pytest.mark.parametrize("lang", LANGS)
def test_it_holds_years_of_days_with_no_repeat_and_no_order(lang):
    days = scheduled(lang)
    assert len({day.word for day in days}) == len(days) > 3 * 366
    dates = [date.fromisoformat(line[:10].decode()) for line in lines(lang)]
    assert dates == [date(2026, 12, 1) + timedelta(day.number - 1) for day in days]
    rising = sum(one.word < other.word for one, other in pairwise(days))
    assert 0.4 < rising / len(days) < 0.6
    assert {len(day.word) for day in days[:30]} == {6, 7, 8}


def test_past_its_end_it_starts_again_and_counts_on():
    days = scheduled("fr")
    after = daily("fr", FIRST_DAY + timedelta(len(days)))
    assert (after.word, after.par, after.number) == (days[0].word, days[0].par, len(days) + 1)
    assert daily("fr", date.max).word in {day.word for day in days}
    with pytest.raises(ValueError, match="2026-12-01"):
        daily("fr", date(2026, 11, 30))


def test_the_script_only_appends(tmp_path):
    copy = schedule_file("en", tmp_path)
    copy.write_bytes(b"".join(lines("en")[:3]))
    assert extend("en", FIRST_DAY, tmp_path) == date(2026, 12, 3)
    assert extend("en", date(2026, 12, 5), tmp_path) == date(2026, 12, 5)
    grown = copy.read_bytes().splitlines(keepends=True)
    assert grown[:3] == lines("en")[:3]
    added = [line.decode().split("\t") for line in grown[3:]]
    assert [day for day, *_ in added] == ["2026-12-04", "2026-12-05"]
    assert len({line.split(b"\t")[1] for line in grown}) == 5
    assert all(5 < int(par) < 22 for *_, par in added)
