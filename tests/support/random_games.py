"""Games of random legal moves, which reach every ending and every stage of the exchange."""

from decrypto_grid import POINTS, Ask, AskLetter, Game, Pass, Propose, Refusal, Resign

WORDS = ("BANANE", "CABANE", "MAISON")
MOVES = {
    "ask": [Ask(point) for point in POINTS],
    "propose": [Propose(word) for word in (*WORDS, "GIRAFE", "CERISE")],
    "letter": [AskLetter(letter) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
    "pass": [Pass()],
    "resign": [Resign()],
}


def after_any(game, seat, moves):
    """The game after the first of those moves that the rules take; None if they take none."""
    for move in moves:
        try:
            return game.play(seat, move)
        except Refusal:
            continue
    return None


def positions(chance):
    """Each position of one game."""
    alone = chance.random() < 0.2
    game = Game(
        (None if alone else WORDS[0], WORDS[1]),
        first=0 if alone else chance.randrange(2),
        expert=chance.random() < 0.2,
        equal_turns=not alone and chance.random() < 0.6,
    )
    patient = chance.random() < 0.5
    yield game
    while not game.over:
        held_back = patient and len(game.moves) < 22 * len(game.hunters)
        [kind] = chance.choices(list(MOVES), [1, 0, 0, 0, 0] if held_back else [3, 6, 4, 2, 0.3])
        moves = chance.sample(MOVES[kind], len(MOVES[kind]))
        if after := after_any(game, chance.choice(game.hunters), moves):
            yield (game := after)
