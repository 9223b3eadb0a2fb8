"""Kills a game that saves after each move, at random moments."""

import itertools
import multiprocessing
import random
import time

import pytest

import boardkit
from support.games import bundled

pytestmark = pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")


def play(game):
    game.play(random.Random(len(game.log)).choice(game.decision.moves))


def play_and_save(game, path, pipe):
    pipe.send(None)
    for moves in itertools.count():
        game.save(path)
        pipe.send(moves)
        if game.over:
            time.sleep(60)
        play(game)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("kills", [10, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.usefixtures("cached_packs")
def test_every_acknowledged_move_survives_a_kill(tmp_path, kills):
    context, rng = multiprocessing.get_context("fork"), random.Random(0)
    for seed in range(kills):
        game, path = bundled("puydomoise").new_game(4, seed), tmp_path / f"{seed}.jsonl"
        reader, writer = context.Pipe(duplex=False)
        child = context.Process(target=play_and_save, args=(game, path, writer))
        child.start()
        acknowledged = [reader.recv() for _ in range(rng.randrange(1, 30))][-1]
        time.sleep(rng.random() * 0.004)
        child.kill()
        child.join()
        while reader.poll():
            acknowledged = reader.recv()
        if acknowledged is None and not path.exists():
            continue
        resumed = boardkit.load_game(path)
        for _ in range(acknowledged or 0):
            play(game)
        # The move being saved at that moment may be there too.
        if resumed.key() != game.key():
            play(game)
        assert (resumed.log, resumed.key()) == (game.log, game.key())
        if not resumed.over:
            play(resumed)
            resumed.save(path)
