"""Screen readers, old televisions, and a phone on another machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boardkit import Player
from support.browsers import HAS_AXE, PHONE, PROJECTOR
from support.games import bundled
from support.quizzes import CHEESE, RIVER, quiz, written
from support.rehearsals import game_at
from support.tables import PATIENCE
from support.terminal import landed_on

ROOT = Path(__file__).parents[2]
with_node_modules = pytest.mark.skipif(
    not HAS_AXE and os.environ.get("CI") != "true", reason="Run .ci/eslint once, to install its tools."
)


@with_node_modules
def test_axe_finds_nothing_serious_in_a_lesson(serve, open_screen, tmp_path):
    table = serve(written(tmp_path / "quiz", quiz(RIVER)), players=[Player()] * 2, lesson=45)
    teacher, pupil = open_screen(table.link("host"), PROJECTOR), open_screen(table.link(0), PHONE)
    steps = {
        (): ".lobby",
        ("Start the game",): ".table",
        ("Roll",): ".class",
        ("Show the answer",): ".solution",
        ("End the lesson", "Yes, show the results"): ".by-team",
    }
    for buttons, selector in steps.items():
        for button in buttons:
            teacher.press(button)
        for screen in (teacher, pupil):
            screen.page.wait_for_selector(selector)
            assert screen.serious_faults() == []


def finished():
    game = bundled("wine_cellar").new_game([Player(bot="greedy")] * 2, 1)
    game.play_bots()
    return game


def moment(name, kind):
    return lambda: game_at(name, ["Ana", "Bo"], lambda game, decision: decision.kind == kind)


MOMENTS = {"fair": lambda: landed_on("fair"), "end": finished}
MOMENTS |= {kind: moment("wine_cellar", kind) for kind in ("road", "bid")}
MOMENTS |= {kind: moment("puydomoise", kind) for kind in ("ready", "read", "judge")}


@with_node_modules
@pytest.mark.parametrize("name", MOMENTS)
def test_axe_finds_nothing_serious_at_the_table(serve, open_screen, name):
    game = MOMENTS[name]()
    table = serve(game=game)
    phone = open_screen(table.link(game.decision.seat if game.decision else 0), PHONE)
    host = open_screen(table.link("host"), PROJECTOR)
    assert phone.serious_faults() == host.serious_faults() == []
    host.press("Seats")
    phone.press("Rules")
    assert phone.serious_faults() == host.serious_faults() == []


@with_node_modules
@pytest.mark.download
def test_what_chromium_87_lacks_is_caught(tmp_path):
    def told(*command, **how):
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False, **how)
        assert result.returncode == 1
        return result.stdout + result.stderr

    script = "await fetch('x');\ndocument.title.split('').findLast(Boolean);\nstructuredClone(1);\n"
    eslint = [".ci/node_modules/.bin/eslint", "--config", ".ci/eslint.config.mjs", "--stdin"]
    faults = told(*eslint, "--stdin-filename", "src/new.js", input=script)
    assert all(word in faults for word in ("top-level", "findLast", "structuredClone"))
    (tmp_path / "new.css").write_text("a:has(b) { color: color-mix(in srgb, red, blue); aspect-ratio: 1; top: 1dvh }")
    faults = told("node", ".ci/old-styles.mjs", tmp_path / "new.css")
    assert all(f"no {word}." in faults for word in ("has", "color-mix", "aspect-ratio", "dvh"))


# Run in a network namespace of its own, with a second one for the phone. Neither can reach anything but the other.
TWO_MACHINES = """
import json, subprocess, sys
from support.tables import Command, Visitor

PHONE = '''
import json, sys, urllib.request
from websockets.sync.client import connect
print(flush=True)
address, _, token = input().partition("#")
assert b"static/main.js" in urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).read()
with connect(address.replace("http", "ws") + "table", origin=address.rstrip("/"), proxy=None) as socket:
    socket.send(json.dumps({"type": "hello", "token": token}))
    (decision,) = json.loads(socket.recv())["game"]["decisions"]
    socket.send(json.dumps({"type": "play", "id": 1, "ticket": decision["ticket"], "move": "roll"}))
    while (message := json.loads(socket.recv())).get("id") != 1:
        pass
    print(message["type"])
'''
phone = subprocess.Popen(["unshare", "--net", sys.executable, "-c", PHONE], stdin=-1, stdout=-1, text=True)
phone.stdout.readline()
there = f"nsenter --net --target {phone.pid}"
for line in (
    "ip link set lo up",
    f"ip link add wlan0 type veth peer name wlan1 netns {phone.pid}",
    "ip address add 192.168.7.1/24 dev wlan0",
    "ip link set wlan0 up",
    f"{there} ip address add 192.168.7.2/24 dev wlan1",
    f"{there} ip link set wlan1 up",
):
    if subprocess.run(line.split()).returncode:
        sys.exit(77)
server = Command(sys.argv[1], sys.argv[2], "--lan", "--port", 0, "--players", "Ana")
try:
    host = Visitor(server.port, server.tokens[0]).do("start")
    reply = phone.communicate(server.links[1] + "\\n")[0].strip()
    print(json.dumps([server.links[1], reply, host.refresh().game["view"]["scene"]["kind"]]))
    host.close()
finally:
    server.kill()
"""


def test_a_phone_on_another_machine_joins_with_lan(tmp_path):
    isolated = ["unshare", "--map-root-user", "--net"]
    has_tools = all(map(shutil.which, ("unshare", "nsenter", "ip")))
    if not has_tools or subprocess.run([*isolated, "true"], check=False).returncode:
        pytest.skip("This machine cannot make network namespaces.")
    command = [*isolated, sys.executable, "-c", TWO_MACHINES, tmp_path, written(tmp_path / "quiz", quiz(CHEESE))]
    result = subprocess.run(command, cwd=ROOT / "tests", capture_output=True, text=True, timeout=PATIENCE, check=False)
    if result.returncode == 77:
        pytest.skip(f"This machine cannot join two network namespaces: {result.stderr}")
    assert result.stdout.startswith('["http://192.168.7.1:'), result.stderr
    assert result.stdout.endswith('"done", "challenge"]\n')
