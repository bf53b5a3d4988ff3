"""The words of a room: the host's own list, and the choice of a round's."""

from dataclasses import replace
from random import Random
from typing import Annotated, TypedDict

from decrypto_grid.app.context import App, Priority
from decrypto_grid.app.rooms.access import change
from decrypto_grid.app.rooms.stored import Room, Spelt
from decrypto_grid.bots.hiding import most_alike
from decrypto_grid.messages import Locale, Refusal, Text
from decrypto_grid.rules.game import Words
from decrypto_grid.rules.word import Lang, Word
from decrypto_grid.words.files import decode, read_words
from decrypto_grid.words.lexicon import check_word, lexicon

MOST_WORDS = 500
_MOST_LINES_TOLD = 20
# Words of like difficulty are picked among so many times more.
_DRAFTS = 3
# Past this many latecomers, two players share a word.
_SPARE_WORDS = 10
_MOST_SECRETS = 80


class SkippedView(TypedDict):
    line: int
    reason: Text


class ReadingView(TypedDict):
    words: Annotated[list[str], "Those kept, with their accents."]
    repeated: int
    unplayable: Annotated[int, "How many lines were left out."]
    skipped: Annotated[list[SkippedView], "The first of those."]
    unlisted: Annotated[list[str], "Kept, though the game does not know them. They may be slips."]


async def bring_list(app: App, room: Room, file: bytes) -> ReadingView:
    """It takes the place of the room's list. One with no playable word is refused."""
    words, reading = await app.executor.think(Priority.SHORT, _read_list, file, room.lang)
    await change(app, room, lambda room: replace(room, word_list=words))
    return reading


async def drop_list(app: App, room: Room) -> Room:
    return await change(app, room, lambda room: replace(room, word_list=()))


async def choose_secrets(
    app: App, room: Room, typed: str | None, different: bool, from_list: bool
) -> tuple[tuple[Spelt, ...], Words]:
    """A round's words, and which words may be proposed in it."""
    if typed is not None and (different or from_list):
        raise Refusal("secret_or_draw")
    if from_list and not room.word_list:
        raise Refusal("no_word_list")
    if typed is not None:
        secrets = [await app.executor.load(_check, room, typed)]
    else:
        draw = room, from_list, app.portable_chance()
        if different:
            secrets = await app.executor.think(Priority.MOVE, _draw_several, *draw)
        else:
            secrets = await app.executor.load(_draw_one, *draw)
    unlisted = await app.executor.load(_unlisted, secrets, room.lang)
    return tuple(secrets), "free" if unlisted else "accepted"


def _read_list(file: bytes, lang: Lang) -> tuple[tuple[Spelt, ...], ReadingView]:
    read = read_words(decode(file))
    if not read.words:
        for line, cause in read.unplayable.items():
            raise Refusal("unplayable_list", line=line, cause=cause)
        raise Refusal("empty_list")
    if len(read.words) > MOST_WORDS:
        raise Refusal("list_too_long", most=MOST_WORDS, count=len(read.words))
    words = [Spelt(word, lexicon(lang).spell(word, typed)) for word, typed in read.typed.items()]
    return tuple(words), {
        "words": [each.spelling for each in words],
        "repeated": read.repeated,
        "unplayable": len(read.unplayable),
        "skipped": [
            {"line": line, "reason": {locale: cause.message(locale) for locale in Locale}}
            for line, cause in list(read.unplayable.items())[:_MOST_LINES_TOLD]
        ],
        "unlisted": _unlisted(words, lang),
    }


def _unlisted(words: list[Spelt], lang: Lang) -> list[str]:
    return [each.spelling for each in words if not lexicon(lang).accepted.get(each.word)]


def _check(room: Room, typed: str) -> Spelt:
    word = Word(typed)
    if word in (listed := dict(room.word_list)):
        return Spelt(word, listed[word])
    return Spelt(check_word(word, room.lang), lexicon(room.lang).spell(word, typed))


def _draw_one(room: Room, from_list: bool, chance: Random) -> list[Spelt]:
    return _spelt(room, _candidates(room, from_list, chance)[:1])


def _draw_several(room: Room, from_list: bool, chance: Random) -> list[Spelt]:
    # A list is short, and spare words would use it up.
    spare = 0 if from_list else _SPARE_WORDS
    wanted = min(max(room.next_player + spare, 2), _MOST_SECRETS)
    words = most_alike(_candidates(room, from_list, chance)[: _DRAFTS * wanted], wanted)
    return _spelt(room, chance.sample(words, len(words)))


def _candidates(room: Room, from_list: bool, chance: Random) -> list[Word]:
    """Shuffled, and less those that the room has had, as long as that leaves one for each."""
    known = lexicon(room.lang)
    words = (
        list(dict(room.word_list)) if from_list else known.secrets[len(known.draw_secret(chance))]
    )
    last_played = {word: each.number for each in room.rounds for word, _ in each.secrets}
    shuffled = sorted(chance.sample(words, len(words)), key=lambda word: last_played.get(word, 0))
    fresh = sum(word not in last_played for word in words)
    return list(
        map(Word, shuffled[: min(max(fresh, room.next_player, 2), _DRAFTS * _MOST_SECRETS)])
    )


def _spelt(room: Room, words: list[Word]) -> list[Spelt]:
    listed = dict(room.word_list)
    return [Spelt(word, listed.get(word) or lexicon(room.lang).spell(word)) for word in words]
