import pytest

from decrypto_grid import POINTS, Ask, AskLetter, Game, Hunt, Pass, Played, Propose, Resign
from tests.support.refusals import refused

A, B = 0, 1


def duel(**options):
    """A hunts DECODER and B hunts BANANE."""
    return Game(("banane", "décoder"), **options)


def alone(**options):
    return Game((None, "décoder"), **options)


def in_turn(game, *moves):
    for move in moves:
        game = game.play(game.turn, move)
    return game


def round_the_points(game):
    return in_turn(game, *(Ask(point) for point in POINTS for _ in game.hunters))


class TestTurns:
    def test_players_alternate_and_hear_of_the_other_word(self):
        game = in_turn(duel(), Ask(19), Ask(19))
        assert game.moves == (Played(A, Ask(19), 0), Played(B, Ask(19), 4))
        assert (game.turn, game.over, game.winner) == (A, False, None)

    def test_the_starter_can_be_chosen(self):
        with refused("not_your_turn"):
            duel(first=B).play(A, Ask(1))

    def test_a_rematch_swaps_the_start_and_keeps_the_agreements(self):
        again = in_turn(duel(expert=True), Propose("decoder")).rematch(("maison", "jardin"))
        assert again == Game(("maison", "jardin"), first=B, expert=True)

    def test_playing_leaves_the_earlier_game_as_it_was(self):
        game = duel()
        game.play(A, Ask(1))
        assert game.moves == ()

    def test_a_point_cannot_be_asked_again(self):
        with refused("point_already_asked"):
            in_turn(duel(), Ask(3), Ask(4), Ask(3))

    def test_one_passes_only_after_all_the_points(self):
        with refused("pass_too_early"):
            duel().play(A, Pass())
        assert round_the_points(duel()).play(A, Pass()).turn == B

    @pytest.mark.parametrize("seat", [A, B])
    def test_resigning_needs_no_turn(self, seat):
        game = duel().play(seat, Resign())
        assert (game.over, game.winner, game.turn) == (True, 1 - seat, None)

    @pytest.mark.parametrize("move", [Ask(1), Propose("banane"), Resign(), AskLetter("E")])
    def test_nothing_follows_the_end(self, move):
        with refused("game_over"):
            duel().play(A, Propose("decoder")).play(B, move)


class TestProposals:
    def test_the_first_to_name_the_word_wins(self):
        game = in_turn(duel(), Ask(1), Propose(" Banane"))
        assert (game.over, game.winner) == (True, B)

    def test_an_anagram_is_wrong_and_costs_the_turn(self):
        game = duel().play(A, Propose("décorde"))
        assert (game.moves[-1].answer, game.turn) == (False, B)

    @pytest.mark.parametrize(
        ("word", "code"),
        [
            ("maison", "wrong_length"),
            ("chat", "wrong_length"),
            ("DÉCORDE", "word_already_proposed"),
            ("révélée", "too_many_of_a_letter"),
            ("", "no_word"),
        ],
    )
    def test_refusals(self, word, code):
        game = in_turn(duel(), Propose("decorde"), Ask(1))
        with refused(code):
            game.play(A, Propose(word))


class TestEqualTurns:
    found = duel(equal_turns=True).play(A, Propose("decoder"))

    def test_the_other_draws_with_a_last_proposal(self):
        assert (self.found.over, self.found.turn, self.found.winner) == (False, B, None)
        game = self.found.play(B, Propose("banane"))
        assert (game.over, game.winner) == (True, None)

    @pytest.mark.parametrize("move", [Propose("maison"), Resign()])
    def test_or_loses(self, move):
        game = self.found.play(B, move)
        assert (game.over, game.winner) == (True, A)

    def test_it_is_no_time_for_a_question(self):
        with refused("last_chance"):
            self.found.play(B, Ask(1))

    def test_the_second_player_wins_at_once(self):
        game = in_turn(duel(equal_turns=True, first=B), Ask(1), Propose("decoder"))
        assert (game.over, game.winner) == (True, A)


class TestExchange:
    stuck = round_the_points(duel())

    def test_both_letters_are_answered_together_at_no_cost(self):
        offered = self.stuck.play(B, AskLetter("z"))
        assert offered.offer == Played(B, AskLetter("Z"), None)
        assert offered.hunt(B).letters == {}
        game = offered.play(A, AskLetter("é"))
        assert game.moves[-2:] == (
            Played(B, AskLetter("Z"), False),
            Played(A, AskLetter("E"), True),
        )
        assert (game.offer, game.turn, game.turns_taken(A)) == (None, A, 22)

    def test_the_other_may_play_on_and_accept_later(self):
        game = in_turn(self.stuck.play(B, AskLetter("N")), Pass())
        assert game.hunt(B).letters == {}
        assert game.play(A, AskLetter("C")).hunt(B).letters == {"N": True}

    def test_one_open_offer_at_most(self):
        with refused("offer_already_open"):
            self.stuck.play(A, AskLetter("C")).play(A, AskLetter("D"))

    def test_they_may_exchange_again_but_not_the_same_letter(self):
        game = self.stuck.play(A, AskLetter("C")).play(B, AskLetter("C"))
        with refused("letter_already_asked"):
            game.play(A, AskLetter("c"))
        game = game.play(B, AskLetter("A")).play(A, AskLetter("J"))
        assert game.hunt(A).letters == {"C": True, "J": False}

    def test_both_must_have_asked_every_point(self):
        game = in_turn(duel(), *(played.move for played in self.stuck.moves[:-1]))
        with refused("exchange_too_early"):
            game.play(A, AskLetter("E"))

    def test_experts_do_without(self):
        with refused("no_letters_for_experts"):
            round_the_points(duel(expert=True)).play(A, AskLetter("E"))

    @pytest.mark.parametrize("typed", ["", "ab", "œ"])
    def test_it_takes_one_letter(self, typed):
        with refused("not_one_letter"):
            AskLetter(typed)


class TestAlone:
    def test_a_letter_is_answered_at_once_and_counts_as_a_turn(self):
        with refused("letter_too_early"):
            alone().play(A, AskLetter("E"))
        game = round_the_points(alone()).play(A, AskLetter("E"))
        assert (game.moves[-1].answer, game.turns_taken(A), game.turn) == (True, 23, A)

    def test_finding_wins_and_resigning_loses(self):
        assert in_turn(alone(), Propose("decorde"), Propose("decoder")).winner == A
        assert alone().play(A, Resign()).winner == B

    def test_the_other_seat_never_moves(self):
        with refused("invalid_choice"):
            alone().play(B, Ask(1))


def test_a_hunt_is_what_one_seat_has_heard():
    hunt = in_turn(duel(), Ask(14), Ask(2), Propose("decorde")).hunt(A)
    assert hunt == Hunt(7, {14: 0}, {}, frozenset({"DECORDE"}))
    candidates = ["DECODER", "DECORDE", "BREVETS", "ECORCE"]
    assert list(filter(hunt.fits, candidates)) == ["DECODER"]


def test_a_printed_game_shows_no_secret():
    assert "DECODER" not in repr(duel().play(A, Ask(1)))
