"""Adds days to the end of the schedule, and never touches those that it has."""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta
from hashlib import sha256
from itertools import islice
from pathlib import Path
from statistics import mean

from wordlists.exclusions import not_daily

from decrypto_grid.bots.hiding import is_deducible
from decrypto_grid.bots.matches import hunt_each
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.puzzles.schedule import FIRST_DAY, FOLDER, schedule_file
from decrypto_grid.rules.word import LANGS, Lang, Word
from decrypto_grid.words.lexicon import USUAL_LENGTHS, Entry, lexicon

# One hunt may be a turn or two off the agent's average, by the luck of its first points.
SEEDS = range(11)


def candidates(lang: Lang, taken: set[str]) -> Iterator[Entry]:
    """The words still fit to be a day's, in the order of their hashes, which looks like none."""
    unpleasant = not_daily(lang)
    entries = [each for n in USUAL_LENGTHS for each in lexicon(lang).everyday.of_length(n)]
    for entry in sorted(entries, key=lambda each: sha256(f"{lang} {each.word}".encode()).digest()):
        fresh = entry.word not in taken and entry.spellings[0] not in unpleasant
        if fresh and entry.without_anagram and is_deducible(Word(entry.word)):
            yield entry


def pars(lang: Lang, words: list[str]) -> dict[str, int]:
    turns: dict[str, list[int]] = {word: [] for word in words}
    for seed in SEEDS:
        for game in hunt_each(Player("agent", Language(lang), seed), words):
            turns[game.secrets[1]].append(len(game.moves))
    return {word: round(mean(turns[word])) for word in words}


def extend(lang: Lang, until: date, folder: Path = FOLDER) -> date:
    """Schedule up to that day, or as far as the words go, and give the last day scheduled."""
    with schedule_file(lang, folder).open("a+", encoding="utf-8", newline="\n") as file:
        file.seek(0)
        taken = {line.split("\t")[1] for line in file}
        day = FIRST_DAY + timedelta(len(taken) - 1)
        entries = list(islice(candidates(lang, taken), max(0, (until - day).days)))
        par = pars(lang, [entry.word for entry in entries])
        for entry in entries:
            day += timedelta(1)
            file.write(f"{day}\t{entry.word}\t{entry.spellings[0]}\t{par[entry.word]}\n")
    return day


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("until", type=date.fromisoformat, help="the last day, as 2031-12-31")
    until = parser.parse_args().until
    for lang in LANGS:
        last = extend(lang, until)
        digest = sha256(schedule_file(lang).read_bytes()).hexdigest()[:16]
        print(f"{lang}: {(last - FIRST_DAY).days + 1} days, to {last}, digest {digest}")
        if last < until:
            print(f"{lang}: no word is left for the days after")
