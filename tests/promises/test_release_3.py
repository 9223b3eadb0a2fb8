"""Saves and packs with real maps, house rules, payoffs, tick boxes and lessons. Every release must open them."""

import json
import lzma
from pathlib import Path

import pytest

import boardkit
from promises.test_format_2 import holds

FOLDER = Path(__file__).with_name("release_3")
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
PACKS = ["toscana", "cantal_20", "lozere.xlsx", "stork", "boxes", "backgammon", "kuhn", "outbid", "summit"]


def bot_for(pack):
    """`random` is quicker, but would take very long to finish a mission."""
    return "greedy" if "missions" in pack.data.get("decks", {}) else "random"


def finish(game):
    for _ in range(20_000):
        if game.over:
            break
        if game.decision is None:
            # In a lesson, the host settles chance.
            game.settle(next(iter(game.chance.outcomes)))
        elif game.pack.id == "boxes" and game.decision.kind == "answer":
            game.play(boardkit.Answer("A C"))
        else:
            game.play(game.bot_move(bot_for(game.pack)))
    return game


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_opens_where_it_was_left_and_goes_on_to_the_end(name, tmp_path):
    path, expected = tmp_path / "game.jsonl", EXPECTED[name]
    original = lzma.decompress((FOLDER / f"{name}.jsonl.xz").read_bytes())
    path.write_bytes(original)
    game = boardkit.load_game(path)
    assert [[decision.seat, decision.kind] for decision in game.pending] == expected["pending"]
    assert holds(game.view(game.decision.seat), expected["view"])
    assert holds(game.notes, expected.get("notes", {}))
    assert all(isinstance(game.describe(event), str) for event in game.log)
    assert finish(game).winners
    game.save(path)
    assert path.read_bytes().startswith(original)
    assert boardkit.load_game(path).log == game.log


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_loads_and_plays(name):
    pack = boardkit.load_pack(FOLDER / name)
    game = pack.new_game([boardkit.Player(bot=bot_for(pack))] * 2, seed=1)
    assert boardkit.playout(game).game.winners
