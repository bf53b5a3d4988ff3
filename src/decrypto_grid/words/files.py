"""Reads a word list that someone brings, however their editor saved it."""

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path

from decrypto_grid.messages import Refusal, cause_of
from decrypto_grid.rules.word import Word

MOST_MEGABYTES = 10


@dataclass
class WordFile:
    # Each word as it was first written, in the file's order.
    typed: dict[Word, str] = field(default_factory=dict)
    repeated: int = 0
    # Why each unplayable line is so, by its number.
    unplayable: dict[int, Refusal] = field(default_factory=dict)

    @property
    def words(self) -> set[Word]:
        return set(self.typed)


def read_word_file(path: Path) -> WordFile:
    read = read_words(read_text(path))
    if not read.typed:
        raise Refusal("no_playable_word", path=path)
    return read


def read_words(text: str) -> WordFile:
    read = WordFile()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        # A spreadsheet's single column may come with quotes and trailing separators.
        if cell := line.strip().rstrip(",;").strip('"').strip():
            try:
                word = Word(cell)
            except Refusal as refusal:
                read.unplayable[number] = refusal
            else:
                read.repeated += word in read.typed
                read.typed.setdefault(word, cell)
    return read


def read_text(path: Path) -> str:
    limit = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal("cannot_read_file", path=path, cause=cause_of(error)) from error
    if len(data) > limit:
        raise Refusal("file_too_large", path=path, megabytes=MOST_MEGABYTES)
    return decode(data)


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Line by line, since a list is often pasted together from several. The libraries that detect
    # an encoding choose one for the whole file, and would lose such a list's accented words.
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
