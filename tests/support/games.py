"""Sets up positions and drives games through the public interface."""

import random
from functools import cache

import boardkit
from boardkit.loading.loader import load_for_table

bundled = cache(boardkit.load_pack)
served = cache(load_for_table)


def tiny_pack(plugins=None, **sections):
    """A ten-square race, with any of its sections replaced."""
    data = {
        "id": "tiny",
        "players": {"min": 1, "max": 4},
        "dice": {"die": {"faces": 6}},
        "board": {"length": 10},
        "turn": ["roll", {"move": "roll"}],
    }
    return boardkit.load_pack(data | sections, plugins=plugins)


def rigged(pack, players=2, options=None, **position):
    """A game whose chance is settled by `feed`, from the position given."""
    game = pack.new_game(players, seed=0, options=options, position=position, manual_chance=True)
    return feed(game)


def feed(game, *inputs):
    """Gives each input to whatever is open: a face or a verdict to chance, a move or an answer to a player.

    A turn's roll is played when a face is given for it. Cards come from the seed, unless the next input names one.
    """
    for item in inputs:
        _draw_cards(game, item)
        if game.chance is None and game.decision.kind == "roll" and item != "roll":
            game.play("roll")
        if game.chance is None:
            game.play(item)
        else:
            game.settle(item)
    _draw_cards(game, None)
    return game


def _draw_cards(game, next_input):
    while game.chance and game.chance.source.startswith("deck:") and next_input not in game.chance.outcomes:
        game.settle()


def events_of(game, kind):
    return [event for event in game.log if event["type"] == kind]


def move_ids(game):
    return [move.id for move in game.decision.moves]


def play_randomly(game, seed=0, moves=100_000):
    rng = random.Random(seed)
    for _ in range(moves):
        if game.over:
            break
        game.play(rng.choice(game.decision.moves))
    return game
