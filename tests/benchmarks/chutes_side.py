"""Chutes and Ladders written twice more, to measure the engine against: as a plain loop, and on OpenSpiel."""

import random

import pyspiel
from timing import seconds_each

LAST = 100
LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
CHUTES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
JUMPS = LADDERS | CHUTES
BOARD = [JUMPS.get(square, square) for square in range(LAST + 1)]
SEATS = 4


def plain_game(board=BOARD, roll=random.random):
    """The winner's seat, as fast as plain Python finds it."""
    at, seat = [0] * SEATS, 0
    while True:
        square = at[seat] + int(roll() * 6) + 1
        if square <= 100:
            at[seat] = square = board[square]
            if square == 100:
                return seat
        seat = (seat + 1) % 4


_TYPE = pyspiel.GameType(
    short_name="python_chutes_and_ladders",
    long_name="Chutes and Ladders",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=SEATS,
    min_num_players=SEATS,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=1,
    max_chance_outcomes=6,
    num_players=SEATS,
    min_utility=0.0,
    max_utility=1.0,
    utility_sum=1.0,
    max_game_length=10_000,
)
_FACES = [(face, 1 / 6) for face in range(6)]


class _Game(pyspiel.Game):
    def __init__(self):
        super().__init__(_TYPE, _INFO, {})

    def new_initial_state(self):
        return _State(self)


class _State(pyspiel.State):
    """A turn is chance alone, since no player has a choice."""

    def __init__(self, game):
        super().__init__(game)
        self.squares, self.seat, self.winner, self.turns = [0] * SEATS, 0, None, 0

    def current_player(self):
        if self.winner is not None:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE

    def chance_outcomes(self):
        return _FACES

    def _apply_action(self, action):
        square = self.squares[self.seat] + action + 1
        if square <= LAST:
            self.squares[self.seat] = JUMPS.get(square, square)
        if self.squares[self.seat] == LAST:
            self.winner = self.seat
        self.seat = (self.seat + 1) % SEATS
        self.turns += 1

    def is_terminal(self):
        return self.winner is not None

    def returns(self):
        return [float(seat == self.winner) for seat in range(SEATS)]


def on_open_spiel(games, seed):
    """The wins of each seat and the turns played, from the loop that plays any OpenSpiel game at random."""
    game, rng, wins, turns = _Game(), random.Random(seed), [0] * SEATS, 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, chances)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
        wins[state.returns().index(1.0)] += 1
        turns += state.turns
    return wins, turns


def loop_game():
    return seconds_each(lambda: len([plain_game() for _ in range(30_000)]))


def open_spiel_game():
    return seconds_each(lambda: sum(on_open_spiel(1_000, 1)[0]))
