"""The player's seat in one stored game. Each change is stored at once, so leaving loses nothing."""

from decrypto_grid.play.help import Help, Request, Wish
from decrypto_grid.play.ledger import started
from decrypto_grid.play.marks import Marks
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Move
from decrypto_grid.store.stored import StoredMarks
from decrypto_grid.terminal.office import Office, Ticket

# Whoever creates a game has this seat.
ME = 0


class Table:
    def __init__(self, office: Office, ticket: Ticket) -> None:
        self.ticket = ticket
        self._office = office
        self._referee = office.referee
        self._past: list[Marks] = []
        self._future: list[Marks] = []
        self.refresh()

    @property
    def game(self) -> Game:
        return self.stored.game

    @property
    def hunt(self) -> Hunt:
        return self.game.hunt(ME)

    def refresh(self) -> None:
        """The page may be open on the same game."""
        self.stored = self._office.read(self.ticket)
        self._version, content = self._office.run(self._referee.get_marks(self.stored.id, ME))
        self.marks = Marks.model_validate(content)

    def play(self, move: Move) -> None:
        played = self._referee.move(self.stored, ME, len(self.game.moves), move)
        self.stored = started(self._office.run(played))

    def help(self, wish: Wish, letter: str = "", keep_guesses: bool = False) -> Help:
        request = Request(wish, self.marks.notes(), letter, keep_guesses)
        return self._office.run(self._referee.help_player(self.stored, ME, request))

    def write(self, marks: Marks) -> None:
        if marks != (before := self.marks):
            self._save(marks)
            self._past.append(before)
            self._future.clear()

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _travel(self, towards: list[Marks], away_from: list[Marks]) -> bool:
        if not towards:
            return False
        before = self.marks
        self._save(towards[-1])
        towards.pop()
        away_from.append(before)
        return True

    def _save(self, marks: Marks) -> None:
        new = StoredMarks(self._version, marks.model_dump())
        self._version = self._office.run(self._referee.put_marks(self.stored.id, ME, new)).version
        self.marks = marks
