"""Saves of format 2, and packs with pieces, zones, teams and squares that change. Every release must open them."""

import json
import lzma
from pathlib import Path

import pytest

import boardkit
from support.games import play_randomly

FOLDER = Path(__file__).with_name("format_2")
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


def holds(value, old):
    """Whether a value has all that an old one had. Later releases may add fields."""
    if isinstance(old, dict):
        return all(name in value and holds(value[name], part) for name, part in old.items())
    if isinstance(old, list):
        return len(value) == len(old) and all(map(holds, value, old))
    return value == old


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_opens_where_it_was_left_and_goes_on_to_the_end(name, tmp_path):
    path, expected = tmp_path / "game.jsonl", EXPECTED[name]
    original = lzma.decompress((FOLDER / f"{name}.jsonl.xz").read_bytes())
    path.write_bytes(original)
    game = boardkit.load_game(path)
    assert [[decision.seat, decision.kind] for decision in game.pending] == expected["pending"]
    assert holds(game.view(game.decision.seat), expected["view"])
    assert all(isinstance(game.describe(event), str) for event in game.log)
    game.copy().undo()
    for _ in range(20_000):
        if not game.over:
            game.play(game.bot_move("greedy"))
    assert game.winners
    game.save(path)
    assert path.read_bytes().startswith(original)
    assert boardkit.load_game(path).log == game.log


@pytest.mark.parametrize("name", ["ludo", "estates", "rows", "five_dice"])
def test_a_pack_loads_and_plays(name):
    assert [fault.text() for fault in boardkit.check_pack(FOLDER / name) if not fault.warning] == []
    assert play_randomly(boardkit.load_pack(FOLDER / name).new_game(2, seed=1)).winners
