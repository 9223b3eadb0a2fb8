"""Packs made at random from the schema of the primitives."""

import json
from importlib.resources import files

from hypothesis import strategies as st

PRIMITIVES = json.loads(files("boardkit.schemas").joinpath("effects.schema.json").read_text("utf-8"))["properties"]
PLAYERS = ["me", "next_player()", "current", "opponent"]
NUMBERS = [0, 1, 2, 7, -3, "roll", "score", "cash", "count(cards(me))", "roll / 2", "round"]
TESTS = [
    True,
    False,
    "roll > 3",
    "cards(me)",
    "score < 2",
    "cash >= 10",
    "winner",
    "square.lord and square.lord != me",
    "any(p.square.kind in [trap] for p in others)",
    "sorted(faces)[0] == 1",
]
CARDS = ["card", "chosen", "cards(me)", "ruby", "cards(gems)", "first(cards(next_player()))"]
DECKS = ["gems", "spies", "quiz", "shop", "events"]
LIKELY = {
    **dict.fromkeys(["player", "with", "players"], PLAYERS),
    **dict.fromkeys(["from", "to"], (*PLAYERS, "pot")),
    **dict.fromkeys(["if", "while", "where", "u_turns"], TESTS),
    **dict.fromkeys(["card", "cards", "prize", "lot"], CARDS),
    "deck": DECKS,
    "at_once": ["players"],
    "square": [0, 3, 8, "nearest(trap)", "target"],
    "in": ["players", "others", "cards(me)", "decks"],
    "among": ["players", "decks", "squares"],
}
PIECES = ["pieces(ghost)", "pieces_on(square)"]
BY_PRIMITIVE = {
    "move": {"by": NUMBERS},
    "move_piece": {
        "by": [1, 2, -1, "roll", "[1, 3]"],
        "among": PIECES,
        "unless": ["target == 3", False],
        "stop_at": ["target == 2"],
    },
    "send_back": {"pieces": PIECES},
    "choose_piece": {"among": PIECES},
    "choose_number": {"from": [0, 1], "to": [3, "roll"]},
    "choose_items": {"among": ["faces", "players", "[1, 1, 2]"]},
    "choose_zone": {"among": ["[row, tray]"]},
    "choose_place": {"in": ["tray"]},
    "reveal": {"zone": ["tray"]},
    "conceal": {"zone": ["tray"]},
    "give": {"to": ["row", "tray", "me", "pot"]},
    "offer": {"to": ["next_player()"], "give": ["cards(me, gems)"], "take": ["none"], "price": [0, 5, -5]},
}
# Arguments that exclude another, or that the primitive cannot do without here.
LEFT_OUT = {"move_piece": "to", "reveal": "variable", "auction": "square"}
NEEDED = {"move_piece": ["by", "among"], "reveal": ["zone"], "auction": ["cards"], "choose_piece": ["among"]}
ANYTHING = st.sampled_from([*PLAYERS, *NUMBERS, *TESTS, *CARDS, *DECKS, "none", "squares", "'word'"])
IDS = {"dice": ["die", "spinner"], "procedure": ["again"], "as": ["card", "target", "opponent", "roll"]}
# So that most formulas name something that some effect sets.
GIVEN = {"if": False, "then": [{"set": dict.fromkeys(["card", "chosen", "target", "opponent", "winner"], "none")}]}


def values(primitive, name, schema, effects):
    kind = schema.get("$ref", "").rpartition("/")[2] or ("object" if "properties" in schema else schema["type"])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if kind == "expression":
        likely = st.sampled_from((LIKELY | {"by": PLAYERS} | BY_PRIMITIVE.get(primitive, {})).get(name, NUMBERS))
        return st.integers(0, 9).flatmap(lambda odd: ANYTHING if odd == 9 else likely)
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
        parts.pop(LEFT_OUT.get(name), None)
        required = {key: parts.pop(key) for key in (*schema.get("required", ()), *NEEDED.get(name, ()))}
        return st.fixed_dictionaries(required, optional=parts)
    entries = values(primitive, "", schema["additionalProperties"], effects)
    names = ["score", "target", *["square.heap", "current.score"] * (primitive in ("set", "add"))]
    return st.dictionaries(st.sampled_from(names), entries, min_size=1, max_size=2)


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
    {"type": "graph", "squares": SQUARES, "roads": [list("0123450"), list("2678")], "routes": {"way": list("01234")}},
]


@st.composite
def packs(draw):
    return {
        "name": "Generated",
        "dice": {"die": {"faces": 6}, "spinner": {"faces": [1, "stop"], "deck_faces": True}},
        "money": {"start": 20, "notes": {"5": 30}, "step": 5},
        "stores": {"pot": {}},
        "variables": {
            "score": {"name": "Score"},
            "heap": {"per": "square"},
            "lord": {"per": "square", "show": "colour"},
        },
        "zones": {"row": {}, "tray": {"seen_by": "nobody"}},
        "pieces": {"ghost": {"per": "game", "count": 2}},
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
        "setup": [GIVEN, "roll", {"draw": "spies"}, {"draw": "gems"}, {"draw": {"deck": "spies", "to": "tray"}}],
        draw(st.sampled_from(["after_turn", "after_turn", "setup"])): [GIVEN, *draw(EFFECTS)],
        "turn": ["play_kept", "roll", {"move": "roll"}],
    }
