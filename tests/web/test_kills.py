"""Kills the real server and the real terminal at random moments, and opens their game again each time."""

import os
import random
import re
import subprocess
import sys
import threading
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

import boardkit
from support.tables import Command, Visitor, free_port

pytestmark = pytest.mark.slow
KILLS = 100


@pytest.fixture
def endless(tmp_path):
    """Each move adds one to a count that the players are told."""
    turn = '[roll, add: {moves: 1}, say: "Move {moves}!"]'
    (tmp_path / "pack.yaml").write_text(f"dice: {{die: {{}}}}\nvariables: {{moves: {{per: game}}}}\nturn: {turn}\n")
    return tmp_path


def moves_in(save):
    return boardkit.load_game(save).view()["variables"]["moves"]


def test_the_server_loses_no_move_that_it_acknowledged(endless):
    save, port, rng, acknowledged = endless / "game.jsonl", free_port(), random.Random(0), 0
    boardkit.load_pack(endless).new_game(["Ana", "Bo"]).save(save)
    for _ in range(KILLS):
        server = Command(endless / "saves", "--save", save, "--port", port)
        host = Visitor(server.port, server.tokens[0])
        host.send("pause", paused=False)
        killer = threading.Timer(rng.uniform(0, 0.05), server.process.kill)
        killer.start()
        with suppress(ConnectionClosed):
            while True:
                host.until(lambda visitor: visitor.decision).play("roll")
                acknowledged += 1
        killer.join()
        server.kill()
        # The move being saved at that moment may be there too.
        before, acknowledged = acknowledged, moves_in(save)
        assert acknowledged - before in (0, 1)
    assert acknowledged > KILLS


def test_the_terminal_loses_no_move_that_it_showed(endless):
    save, rng, shown = endless / "game.jsonl", random.Random(0), 0
    boardkit.load_pack(endless).new_game(["Ana", "Bo"]).save(save)
    environment = os.environ | {"BOARDKIT_SAVES": str(endless / "saves"), "PYTHONUNBUFFERED": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    for _ in range(KILLS):
        command = [sys.executable, "-m", "boardkit", "resume", save, "--pace", "0", "--lang", "en"]
        with subprocess.Popen(command, env=environment, **pipes) as terminal:
            terminal.stdin.write("\n" * 1_000)
            terminal.stdin.flush()
            next(line for line in terminal.stdout if f"Move {shown + 1}!" in line)
            threading.Timer(rng.uniform(0, 0.05), terminal.kill).start()
            shown = max(map(int, re.findall(r"Move (\d+)!", terminal.stdout.read())), default=shown + 1)
        before, shown = shown, moves_in(save)
        assert shown - before in (0, 1)
