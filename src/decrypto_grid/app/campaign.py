"""The campaign. Only its duels are stored: they are games against the computer like any other."""

import json
from dataclasses import replace
from typing import Annotated, TypedDict

from decrypto_grid.app import setup
from decrypto_grid.app.context import App, Priority
from decrypto_grid.app.exercises import ExerciseView, view_exercise
from decrypto_grid.app.seating import start_once
from decrypto_grid.app.setup import SetUp, hider
from decrypto_grid.app.stored import Computer, Seat, Stored, Thoughts
from decrypto_grid.app.tokens import claim
from decrypto_grid.app.views import SeatView, view_seat
from decrypto_grid.bots.levels import Level
from decrypto_grid.logic.skills import Skill
from decrypto_grid.puzzles.campaign import (
    CHAPTERS,
    HARD_ENOUGH,
    Hiding,
    draw_duel,
    find_chapter,
    open_dossier,
    skill_by,
)
from decrypto_grid.rules.word import Lang
from decrypto_grid.words.lexicon import lexicon


class DossierEntry(TypedDict):
    id: str
    skill: Skill


class ChapterView(TypedDict):
    id: str
    dossiers: list[DossierEntry]
    knows: Annotated[Skill, "The last skill that has been taught by its end."]
    level: Level
    head_start: Annotated[int, "How many answers the player is given in its duel."]


class HidingView(TypedDict):
    lang: Lang
    hardest: Annotated[str, "Of the choices; or if there is none, an example."]
    choices: list[str]
    hard_enough: Annotated[int, "The difficulty that a word of the player's own has to reach."]


class DossierView(TypedDict):
    exercise: ExerciseView | None
    hiding: HidingView | None


def list_chapters() -> list[ChapterView]:
    return [
        {
            "id": chapter.id,
            "dossiers": [{"id": each.id, "skill": each.skill} for each in chapter.dossiers],
            "knows": skill_by(chapter.dossiers[-1]),
            "level": chapter.level,
            "head_start": chapter.head_start,
        }
        for chapter in CHAPTERS
    ]


async def read_dossier(app: App, lang: Lang, name: str) -> DossierView:
    return await app.executor.think(Priority.SHORT, _view_dossier, lang, name)


async def start_duel(app: App, name: str, lang: Lang, secret: str, key: str | None) -> SeatView:
    """The player starts. The same key and choices give the same seat again."""
    chapter = find_chapter(name)
    token, seat = claim(key, json.dumps(["campaign", name, lang, secret]), None)

    async def make() -> tuple[Stored, Thoughts]:
        terms = SetUp("computer", lang, first="me").draw_terms(app.chance)
        mine = await app.executor.load(hider, secret, terms, seat)
        chance = app.portable_chance()
        word, given = await app.executor.think(Priority.MOVE, draw_duel, chapter, lang, chance)
        theirs = word, Seat(await app.executor.load(lexicon(lang).spell, word))
        computer = Computer(chapter.level, app.chance.getrandbits(63))
        duel = setup.against_computer(computer, terms, mine, theirs)
        return replace(duel, game=replace(duel.game, given=(given, ()))), {}

    return view_seat(await start_once(app, token, seat, make))


def _view_dossier(lang: Lang, name: str) -> DossierView:
    dossier, spell = open_dossier(lang, name), lexicon(lang).spell
    if not isinstance(dossier, Hiding):
        return {"exercise": view_exercise(dossier, lang), "hiding": None}
    hiding: HidingView = {
        "lang": lang,
        "hardest": spell(dossier.word),
        "choices": list(map(spell, dossier.choices)),
        "hard_enough": HARD_ENOUGH,
    }
    return {"exercise": None, "hiding": hiding}
