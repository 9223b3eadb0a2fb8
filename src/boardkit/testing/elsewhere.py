"""Plays some of the kit's games again in another process, where sets come out in another order."""

from __future__ import annotations

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Mapping
from typing import Any

from boardkit.game.pack import Pack
from boardkit.testing.driver import Driver

MOVES_REPLAYED = 300
_SECONDS = 300


def opening(pack: Pack, seed: int, options: Mapping[str, Any]) -> list[Any]:
    """The events of a game's first moves, as JSON gives them back."""
    driver = Driver(pack, seed, options)
    game = driver.new_game()
    for _ in range(MOVES_REPLAYED):
        if not game.over:
            driver.next_turn(game).apply(game)
    events: list[Any] = json.loads(json.dumps(game.log))
    return events


def openings_elsewhere(pack: Pack, seeds: list[int], options: Mapping[str, Any]) -> list[list[Any]] | None:
    """None where another process cannot be given the pack, as with a plugin that is not an importable module."""
    environment = os.environ | {
        "PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    try:
        order = pickle.dumps((pack, seeds, dict(options)))
        # -P: a pack's folder may be the current one, and none of its code may run.
        command = [sys.executable, "-P", "-c", f"import {__name__} as here; here.serve()"]
        done = subprocess.run(command, input=order, capture_output=True, env=environment, timeout=_SECONDS, check=True)
    except (pickle.PicklingError, AttributeError, TypeError, OSError, subprocess.SubprocessError):
        return None
    # The last line, since a plugin may print.
    openings: list[list[Any]] = json.loads(done.stdout.splitlines()[-1])
    return openings


def serve() -> None:
    pack, seeds, options = pickle.load(sys.stdin.buffer)
    print("\n" + json.dumps([opening(pack, seed, options) for seed in seeds]))
