"""Any pack that its schema accepts either plays, or is refused with a message that says where."""

import json
import random
import re
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, event, given, settings
from hypothesis import strategies as st

import boardkit
from support.generated import packs


def plays_or_is_refused(data, seed):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.yaml").write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")
        try:
            pack = boardkit.load_pack(folder)
        except boardkit.PackError as error:
            assert all(fault.file and fault.line for fault in error.faults), str(error)
            return "refused at load"
    rng = random.Random(seed)
    try:
        game = pack.new_game(["Ana", "Bo", boardkit.Player(bot="random")], seed)
        for _ in range(40):
            if game.over:
                break
            json.dumps([game.view(game.decision.seat), game.sample(1, seed).view(1)])
            hash(game.key())
            assert {move.id for move in game.decision.moves} <= set(pack.all_moves)
            game.play(rng.choice(game.decision.moves))
    except boardkit.RuleError as error:
        assert error.__cause__ is None, "a Python error, not one worded for the author"
        assert re.search(r"pack\.yaml:\d+: ", str(error))
        return "refused in play"
    loaded = boardkit.loads_game(game.dumps())
    assert (loaded.log, loaded.key()) == (game.log, game.key())
    assert all(isinstance(game.describe(told), str) for told in game.events(0))
    return "played"


@pytest.mark.parametrize("examples", [50, pytest.param(3000, marks=pytest.mark.slow)])
def test_a_generated_pack_plays_or_is_refused_with_its_place(examples):
    outcomes = []

    @settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(packs(), st.integers(0, 99))
    def check(data, seed):
        outcomes.append(plays_or_is_refused(data, seed))
        event(outcomes[-1])

    check()
    assert outcomes.count("played") > examples / 10
