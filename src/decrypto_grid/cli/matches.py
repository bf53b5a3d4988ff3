"""`decrypto crack` and `decrypto arena`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer

from decrypto_grid.cli.language import tell, user_language
from decrypto_grid.cli.options import Json, Language, Seed
from decrypto_grid.messages import Lang, Refusal, plural
from decrypto_grid.rules.game import SEATS
from decrypto_grid.rules.moves import Played, move_fields
from decrypto_grid.rules.word import Word
from decrypto_grid.strategy import matches, vocabulary
from decrypto_grid.strategy.levels import Contender
from decrypto_grid.strategy.player import Player
from decrypto_grid.words.files import read_word_file
from decrypto_grid.words.lexicon import check_word

# Words hunted together share their thinking, but are all held in memory.
_BATCH = 20_000


def crack(
    typed: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...")] = None,
    level: Annotated[Contender, typer.Option(help=tell("help_level"))] = "recruit",
    seed: Seed = 0,
    words: Annotated[Path | None, typer.Option(help=tell("help_word_file"))] = None,
    lang: Language = "fr",
    as_json: Json = False,
) -> None:
    own = _read_words(words) if words else None
    secrets = [_check(text, lang, own) for text in typed] if typed else sorted(own or ())
    if not secrets:
        raise Refusal("crack_nothing")
    player = Player(level, vocabulary.OwnList(own) if own else vocabulary.Language(lang), seed)
    turns = []
    for secret, moves in _hunts(player, secrets):
        turns.append(len(moves))
        if as_json:
            print(json.dumps({"word": secret, "moves": list(map(move_fields, moves))}), flush=True)
        else:
            print(plural("crack_found", len(moves), word=secret)[user_language()])
            print(" ", " ".join(map(_short, moves)), flush=True)
    if len(turns) > 1 and not as_json:
        print(tell("crack_mean", count=len(turns), mean=f"{mean(turns):.2f}"))


def arena(
    a: Annotated[Contender, typer.Argument(metavar="A", help=tell("help_level"))],
    b: Annotated[Contender, typer.Argument(metavar="B", help=tell("help_level"))],
    games: Annotated[int, typer.Option(min=1, help=tell("help_games"))] = 100,
    seed: Seed = 0,
    lang: Language = "fr",
    as_json: Json = False,
) -> None:
    winners = [game.winner for game in matches.arena((a, b), games, seed, lang)]
    wins = [winners.count(seat) for seat in SEATS]
    said = tell("arena_result", games=games, a=a, b=b, a_wins=wins[0], b_wins=wins[1])
    print(json.dumps({"games": games, "wins": wins}) if as_json else said)


def _hunts(player: Player, secrets: list[Word]) -> Iterator[tuple[Word, tuple[Played, ...]]]:
    """In the order given."""
    for start in range(0, len(secrets), _BATCH):
        batch = secrets[start : start + _BATCH]
        moves = {game.secrets[1]: game.moves for game in matches.hunt_each(player, batch)}
        yield from ((secret, moves[secret]) for secret in batch)


def _read_words(path: Path) -> set[Word]:
    read = read_word_file(path)
    if read.repeated or read.unplayable:
        said = tell("skipped_words", repeated=read.repeated, unplayable=len(read.unplayable))
        if read.unplayable:
            line, cause = next(iter(read.unplayable.items()))
            said += " " + tell("first_skipped", line=line, cause=cause.message(user_language()))
        print(said, file=sys.stderr)
    return read.words


def _check(text: str, lang: Lang, own: set[Word] | None) -> Word:
    try:
        word = check_word(text, lang, "free" if own else "accepted")
        if own and word not in own:
            raise Refusal("not_in_word_list")
    except Refusal as cause:
        raise Refusal("crack_word", word=text, cause=cause) from cause
    return word


def _short(played: Played) -> str:
    question = next(iter(move_fields(played).values()))
    heard = (
        tell("yes" if played.answer else "no") if isinstance(played.answer, bool) else played.answer
    )
    return f"{question}={heard}"
