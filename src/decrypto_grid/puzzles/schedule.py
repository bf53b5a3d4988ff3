"""Which word each day has. The schedule is a file that only grows; see docs/words.md."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from decrypto_grid import words
from decrypto_grid.rules.word import Lang, Word

FIRST_DAY = date(2026, 12, 1)
FOLDER = Path(words.__file__).with_name("data")


@dataclass(frozen=True)
class Daily:
    word: Word
    spelling: str
    # The turns that the agent takes to find it, on average.
    par: int
    # 1 on the first day.
    number: int


def daily(lang: Lang, day: date) -> Daily:
    """The word of any day from `FIRST_DAY` on. Past its last day, the schedule starts again."""
    if day < FIRST_DAY:
        raise ValueError(f"the schedule starts on {FIRST_DAY}")
    lines, elapsed = _lines(lang), (day - FIRST_DAY).days
    _, word, spelling, par = lines[elapsed % len(lines)].split("\t")
    return Daily(Word(word), spelling, int(par), elapsed + 1)


def schedule_file(lang: Lang, folder: Path = FOLDER) -> Path:
    """A line a day: its date, word, spelling and par."""
    return folder / f"{lang}-daily.tsv"


@cache
def _lines(lang: Lang) -> list[str]:
    return schedule_file(lang).read_text(encoding="utf-8").splitlines()
