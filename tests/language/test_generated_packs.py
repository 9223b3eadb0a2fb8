"""Any pack that its schema accepts either plays, or is refused with a message that says where."""

import json
import random
import re
import tempfile
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, event, given, settings
from hypothesis import strategies as st

import boardkit

PRIMITIVES = json.loads(files("boardkit.schemas").joinpath("effects.schema.json").read_text("utf-8"))["properties"]
PLAYERS = ["me", "next_player()", "current", "opponent"]
NUMBERS = [0, 1, 2, 7, -3, "roll", "score", "cash", "count(cards(me))", "roll / 2", "round"]
TESTS = [True, False, "roll > 3", "cards(me)", "score < 2", "cash >= 10", "winner"]
CARDS = ["card", "chosen", "cards(me)", "ruby", "cards(gems)", "first(cards(next_player()))"]
DECKS = ["gems", "spies", "quiz", "shop", "events"]
LIKELY = {
    **dict.fromkeys(["player", "with", "players"], PLAYERS),
    **dict.fromkeys(["from", "to"], (*PLAYERS, "pot")),
    **dict.fromkeys(["if", "while", "where", "u_turns"], TESTS),
    **dict.fromkeys(["card", "cards", "prize", "lot"], CARDS),
    "deck": DECKS,
    "square": [0, 3, 8, "nearest(trap)", "target"],
    "in": ["players", "others", "cards(me)", "decks"],
    "among": ["players", "decks", "squares"],
}
ANYTHING = st.sampled_from([*PLAYERS, *NUMBERS, *TESTS, *CARDS, *DECKS, "none", "squares", "'word'"])
IDS = {"dice": ["die", "spinner"], "procedure": ["again"], "as": ["card", "target", "opponent", "roll"]}
# So that most formulas name something that some effect sets.
GIVEN = {"if": False, "then": [{"set": dict.fromkeys(["card", "chosen", "target", "opponent", "winner"], "none")}]}


def values(primitive, name, schema, effects):
    kind = schema.get("$ref", "").rpartition("/")[2] or ("object" if "properties" in schema else schema["type"])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if kind == "expression":
        likely = st.sampled_from(LIKELY.get(name, PLAYERS if name == "by" and primitive != "move" else NUMBERS))
        return st.one_of(likely, likely, likely, ANYTHING)
    simple = {
        "effects": effects,
        "id": st.sampled_from(IDS.get(name, ["fine"])),
        "text": st.sampled_from(["Hello", "{me} has {score}, {card} and {others}"]),
        "boolean": st.booleans(),
        "integer": st.integers(1, 50),
        "array": st.lists(st.sampled_from(NUMBERS), min_size=1, max_size=2),
    }
    if kind in simple:
        return simple[kind]
    if "properties" in schema:
        parts = {key: values(primitive, key, part, effects) for key, part in schema["properties"].items()}
        required = {key: parts.pop(key) for key in schema.get("required", ())}
        return st.fixed_dictionaries(required, optional=parts)
    entries = values(primitive, "", schema["additionalProperties"], effects)
    return st.dictionaries(st.sampled_from(["score", "target"]), entries, min_size=1, max_size=2)


def effect_lists(effects):
    uses = [
        st.fixed_dictionaries({name: values(name, name, schema, effects)})
        for name, schema in PRIMITIVES.items()
        if name not in ("if", "then", "else")
    ]
    condition = st.fixed_dictionaries({"if": st.sampled_from(TESTS), "then": effects}, optional={"else": effects})
    return st.lists(st.one_of(condition, *uses), min_size=1, max_size=2)


EFFECTS = effect_lists(effect_lists(st.just(["roll"])))
QUESTION = {"kind": "choice", "prompt": "Up?", "answer": "sky", "wrong": ["sea"], "collective": True}
SQUARES = {str(number): {"kind": "trap" if number % 2 else "plain"} for number in range(9)}
BOARDS = [
    *({"length": 8, "overshoot": way, "squares": SQUARES} for way in ("stop", "bounce", "stay", "wrap")),
    {"type": "graph", "squares": SQUARES, "roads": [list("0123450"), list("2678")]},
]


@st.composite
def packs(draw):
    return {
        "name": "Generated",
        "dice": {"die": {"faces": 6}, "spinner": {"faces": [1, "stop"], "deck_faces": True}},
        "money": {"start": 20, "notes": {"5": 30}, "step": 5},
        "stores": {"pot": {}},
        "variables": {"score": {"name": "Score"}},
        "decks": {
            "gems": {"face_up": True, "cards": {"ruby": {"copies": 2, "price": 10}, "opal": {"text": "Milky"}}},
            "spies": {"secret": True, "cards": {"s1": {}, "s2": {}, "s3": {}}},
            "quiz": {"cards": {"q1": {"challenge": QUESTION}}},
            "shop": {"sorted": True, "cards": {"hat": {"price": 5, "copies": 3}}},
            "events": {
                "cards": {"e1": {"effects": [{"move": 1}]}, "e2": {"effects": ["roll"], "keep": {"before_roll": True}}}
            },
        },
        "kinds": {"trap": {draw(st.sampled_from(["effects", "effects", "on_pass", "on_stop"])): draw(EFFECTS)}},
        "board": draw(st.sampled_from(BOARDS)),
        "procedures": {"again": {"effects": [{"move": 1}]}},
        "setup": [GIVEN, "roll", {"draw": "spies"}, {"draw": "gems"}],
        draw(st.sampled_from(["after_turn", "after_turn", "setup"])): [GIVEN, *draw(EFFECTS)],
        "turn": ["play_kept", "roll", {"move": "roll"}],
    }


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


@pytest.mark.parametrize("examples", [100, pytest.param(3000, marks=pytest.mark.slow)])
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
