"""The games in which one player hunts a word that is already chosen."""

from decrypto_grid.play import calendar
from decrypto_grid.play.setup import Hider, SetUp, new_id
from decrypto_grid.puzzles.schedule import daily
from decrypto_grid.rules.game import Game
from decrypto_grid.store.challenges import Challenge
from decrypto_grid.store.stored import Mission, Seat, StoredGame


def daily_hunt(set_up: SetUp, hunter: Seat) -> StoredGame:
    """It may read the schedule from disk."""
    today = calendar.today()
    day = calendar.open_day(set_up.date, today)
    scheduled = daily(set_up.lang, day)
    mission = Mission(day=day, par=scheduled.par, archive=day < today)
    return lone_hunt(set_up, hunter, (scheduled.word, Seat(scheduled.spelling)), mission)


def challenge_hunt(challenge: Challenge, hunter: Seat) -> StoredGame:
    # The hider's token stays out of the game: it opens the scores, not a seat.
    hider = Seat(challenge.hider.spelling, name=challenge.hider.name)
    set_up, mission = SetUp("challenge", challenge.lang), Mission(challenge_id=challenge.id)
    return lone_hunt(set_up, hunter, (challenge.secret, hider), mission)


def lone_hunt(set_up: SetUp, hunter: Seat, hider: Hider, mission: Mission) -> StoredGame:
    game = Game((None, hider[0]), **set_up.draw_terms())
    return StoredGame(new_id(), set_up.mode, game, (hunter, hider[1]), mission=mission)
