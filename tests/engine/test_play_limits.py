"""A pack that would hang or fill the memory in play is stopped within 512 MB and 5 seconds of CPU."""

import json
import subprocess
import sys

import pytest

import boardkit
from boardkit.engine import limits

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps a process with setrlimit")

# Loading has its own caps and tests, so the seconds are counted from its end.
CAPPED = """
import json, math, resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
import boardkit
from boardkit.game.playout import playout
pack = boardkit.load_pack(json.load(sys.stdin))
resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(time.process_time()) + 5,) * 2)
try:
    game = pack.new_game([boardkit.Player(bot="random")] * 2, seed=1)
    if sys.argv[1] == "playout":
        print("over" if playout(game).game.over else "unfinished")
    elif sys.argv[1] == "view":
        print(game.view(0)["decision"]["kind"])
    else:
        game.play_bots()
except boardkit.RuleError as error:
    print(error)
"""
RACE = {"id": "race", "dice": {"die": {"faces": 6}}, "board": {"length": 4000, "overshoot": "wrap"}}
HEAP = {"decks": {"heap": {"cards": {f"c{number}": {"copies": 1000} for number in range(20)}}}}
LONG_LIST = {"set": {"many": "[squares for one in squares if one < 100]"}}
WORK = "items with no decision"


def for_ever(*effects):
    return {"turn": [{"repeat": {"while": True, "do": list(effects)}}]}


def calling_itself(before, after):
    return {"turn": [{"call": "again"}], "procedures": {"again": {"effects": [*before, {"call": "again"}, *after]}}}


def ring(count, reach):
    squares = {f"s{number}": {} for number in range(count)}
    roads = [[f"s{number}", f"s{(number + step) % count}"] for number in range(count) for step in reach]
    return {"board": {"type": "graph", "squares": squares, "roads": roads}}


QUICK = {
    "a list of long lists": ({"turn": [LONG_LIST, {"set": {"more": "[" + "many," * 300 + "]"}}]}, "bots", WORK),
    "a loop of long lists": ({"turn": [LONG_LIST, {"set": {"more": "[many for one in squares]"}}]}, "bots", WORK),
    "long sayings": (for_ever({"say": "{squares}"}), "bots", WORK),
    "a long procedure in itself": (calling_itself([], ["win"] * 5000), "bots", WORK),
    "extra turns for ever": ({"turn": ["roll", "extra_turn"]}, "playout", "unfinished"),
}
FULL = {
    "many names at once": (for_ever({"set": {f"n{number}": "round + 1" for number in range(3000)}}), "bots", WORK),
    "many dice": (for_ever({"roll": {"count": 100, "ask": False}}), "bots", WORK),
    "shuffles of a heap": (HEAP | for_ever({"shuffle": "heap"}, {"draw": "heap"}), "bots", WORK),
    "owners of a heap": (
        HEAP
        | {
            "turn": [
                {"draw": {"deck": "heap", "count": 900}},
                *for_ever({"say": "{[owner(c0) for one in squares]}"})["turn"],
            ]
        },
        "bots",
        WORK,
    ),
    "lists of squares": (for_ever({"set": {"sizes": "[count(squares) for one in squares]"}}), "bots", WORK),
    "long drives": (ring(100, [1]) | {"turn": [{"move": 1}, *for_ever({"move": 10_000})["turn"]]}, "bots", WORK),
    "the ends of a long drive": (ring(1000, [1, 7]) | {"turn": [{"move": 10_000}]}, "view", "road"),
    "a procedure that asks in itself": (calling_itself([{"roll": {"ask": True}}], ["win"] * 5), "bots", "never ends"),
    "rolls for ever": (for_ever({"roll": {"ask": True}}), "playout", "unfinished"),
    "a race with no end": ({"turn": ["roll", {"move": "roll"}]}, "bots", "has not ended"),
    "a talkative race": ({"turn": ["roll", {"repeat": {"times": 5000, "do": [{"say": "Hi"}]}}]}, "bots", "not ended"),
    "a talkative playout": (
        {"turn": ["roll", {"repeat": {"times": 5000, "do": [{"say": "Hi"}]}}]},
        "playout",
        "unfinished",
    ),
}


@pytest.mark.parametrize(
    ("sections", "way", "words"),
    [pytest.param(*case, id=name) for name, case in QUICK.items()]
    + [pytest.param(*case, id=name, marks=pytest.mark.slow) for name, case in FULL.items()],
)
def test_a_runaway_pack_is_stopped_under_caps(sections, way, words):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", CAPPED, way],
        input=json.dumps(RACE | sections),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr[-300:]
    assert words in done.stdout


OPENING = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
import boardkit
print(boardkit.load_game(sys.argv[1]).round)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("item", "values"), [('{"a":{"a":{"a":{"a":0}}}},', 25), ("[[[[[[[[]]]]]]]],", 41), ('"ab",', 1)]
)
def test_a_save_just_under_the_limit_on_values_fits_in_memory(tmp_path, item, values):
    game = boardkit.load_pack(RACE | {"board": {"length": 9}, "turn": ["roll"]}).new_game(2)
    notes = item * ((limits.SAVE_VALUES - 10_000) // values)
    path = tmp_path / "game.jsonl"
    path.write_text(game.dumps() + '{"type":"notes","notes":{"a":[' + notes + "0]}}\n", encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", OPENING, path], capture_output=True, encoding="utf-8", check=False)
    assert done.stdout == "1\n", done.stderr[-300:]
