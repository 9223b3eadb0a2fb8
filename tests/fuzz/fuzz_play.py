"""Feeds damaged formulas, saves and typed answers to the engine. Only boardkit's own errors may come out.

    python tests/fuzz/fuzz_play.py formulas --count 100000 --seed 1
    python tests/fuzz/fuzz_play.py saves --count 100000 --seed 1
    python tests/fuzz/fuzz_play.py answers --count 100000 --seed 1

The first input of each different failure is printed.
"""

import argparse
import collections
import json
import random
import sys
import traceback
from functools import cache, lru_cache
from pathlib import Path

from fuzz_loading import ODD, SIGNS, damage_bytes, slots

import boardkit
import boardkit.game.saves
from boardkit.loading import load_resolved
from boardkit.loading.plugins import Toolkit
from boardkit.rules.formulas.functions import FUNCTIONS
from boardkit.text import UNPRINTABLE

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.games import bundled, feed, play_randomly, rigged, tiny_pack
from support.secrets_pack import secrets_pack

ATOMS = [
    *["me", "players", "others", "decks", "squares", "square", "position", "cash", "round", "none", "true", "pot"],
    *[
        "spies",
        "quiz",
        "s1",
        "toll",
        "0",
        "1",
        "-1",
        "7",
        "2.5",
        "1e308",
        "999999999999",
        "'a'",
        "''",
        "'²'",
        "[]",
        "x",
    ],
]
FORMS = [
    *(
        f"{{}} {sign} {{}}"
        for sign in ("+", "-", "*", "/", "//", "%", "==", "<", ">=", "in", "not in", "and", "or", "**")
    ),
    *(f"({{}}).{field}" for field in ("position", "cash", "age", "kind", "id", "to", "price", "square")),
    *(f"{name}({arguments})" for name in FUNCTIONS for arguments in ("{}", "{}, {}")),
    *["not {}", "-{}", "({})", "[{}, {}]", "{} if {} else {}", "[{} for x in {}]", "[x for x in {} if {}]"],
]
USES = [
    lambda formula: {"set": {"y": formula}},
    lambda formula: {"say": "{" + formula + "}"},
    lambda formula: {"move": formula},
    lambda formula: {"go_to": formula},
    lambda formula: {"pay": {"amount": 5, "to": formula}},
    lambda formula: {"give": {"cards": formula, "from": "spies", "to": "me"}},
    lambda formula: {"win": formula},
    lambda formula: {"rank": {"by": [formula]}},
]


def a_formula(luck, depth=3):
    if depth == 0 or luck.random() < 0.2:
        return luck.choice(ATOMS)
    form = luck.choice(FORMS)
    return form.format(*(a_formula(luck, depth - 1) for _ in range(form.count("{}"))))


@cache
def formula_setting():
    data = dict(secrets_pack().data)
    data["kinds"] = {kind: {} for kind in data["kinds"]}
    data["board"] = data["board"] | {"length": 5, "squares": data["board"]["squares"][:6]}
    return Toolkit({}), data


def try_formula(luck, note):
    formula = a_formula(luck)
    if luck.random() < 0.3:
        formula = damage_bytes(formula.encode(), luck).decode("utf-8", "replace")
    use = note(luck.choice(USES)(formula))
    toolkit, data = formula_setting()
    compiled = toolkit.compile(data | {"turn": [use, "roll"]}, str, with_warnings=False)
    if compiled.pack is None:
        raise boardkit.PackError(compiled.faults)
    game = compiled.pack.new_game(2, seed=1)
    json.dumps([game.view(0), [game.describe(event) for event in game.log]], allow_nan=False)
    hash(game.key())


@cache
def sound_saves():
    # The loader has a fuzzer of its own, so a header whose pack is unharmed is compiled once.
    compiled = lru_cache(16)(lambda text: load_resolved(json.loads(text)))
    boardkit.game.saves.load_resolved = lambda data, plugins: compiled(json.dumps(data))
    roads = {"type": "graph", "squares": {name: {} for name in "abcd"}, "roads": [list("abca"), list("cd")]}
    games = [play_randomly(secrets_pack().new_game(2, seed), seed, moves=2) for seed in range(6)]
    games.append(play_randomly(tiny_pack(board=roads, variables={"laps": {}}).new_game(2, seed=1), moves=2))
    games.append(feed(rigged(secrets_pack(), decks={"quiz": {"top": ["q2"]}}), 2, boardkit.Answer("7")))
    games[0].notes["clock"] = 3.5
    return [game.dumps().splitlines() for game in games]


def try_save(luck, note):
    lines = list(luck.choice(sound_saves()))
    at = luck.randrange(1, len(lines)) if luck.random() < 0.97 else 0
    way = luck.random()
    if way < 0.2:
        lines[at] = damage_bytes(lines[at].encode(), luck).decode("utf-8", "replace")
    elif way < 0.3:
        lines[at : at + luck.randrange(2)] = luck.choice(([], [luck.choice(lines)], ['{"type":"undo","keep":1}']))
    else:
        line = json.loads(lines[at])
        places = [(parent, key) for parent, key in slots(line if at else line | {"pack": None}) if key != "type"]
        parent, key = luck.choice(places)
        donor, donor_key = luck.choice(list(slots(json.loads(luck.choice(lines[1:])))))
        parent[key] = luck.choice((luck.choice(ODD), donor[donor_key], [parent[key]]))
        if luck.random() < 0.2:
            del parent[key]
        lines[at] = json.dumps(line)
    note(lines[at : at + 1])
    game = boardkit.loads_game("\n".join(lines) + "\n")
    told = [game.describe(event) for event in game.log + game.events(0)]
    assert not UNPRINTABLE.search("".join(told))
    json.dumps([game.view(0), game.sample(1, seed=1).view(1)], allow_nan=False)
    assert game.over or game.chance or game.decision
    if game.can_undo:
        game.undo_passes_secret  # noqa: B018
        game.undo()
    if game.decision:
        game.play(game.decision.moves[0])
    game.dumps()


@cache
def open_questions():
    pack, found = bundled("puydomoise"), []
    for card in pack.rules.cards.values():
        game = feed(rigged(pack, squares=[0, 0], decks={card.deck: {"top": [card.id]}}), 1, 1, card.deck)
        while game.decision.kind in ("ready", "read"):
            game.play("continue")
        if game.decision.input:
            found.append((game.copy(manual_chance=False), list(card.challenge.question.names())))
    return found


def try_answer(luck, note):
    game, names = luck.choice(open_questions())
    pieces = [
        *names,
        *SIGNS,
        *map(str, ODD),
        "1 465",
        "−",
        "A B C",
        "œ",
        "ß",
        "İ",
        "\ud800",
        "\u0301",
        "9" * 40,
        " et ",
    ]
    typed = "".join(luck.choice(pieces) for _ in range(luck.choice((1, 1, 2, 3, 8, 30))))
    if luck.random() < 0.3:
        typed = damage_bytes(typed.encode("utf-8", "replace"), luck).decode("utf-8", "replace")
    game = game.copy()
    game.play(boardkit.Answer(note(typed)))
    while game.decision.kind != "roll":
        assert not UNPRINTABLE.search(game.decision.prompt)
        game.play(game.decision.moves[-1])
    assert not UNPRINTABLE.search("".join(map(game.describe, game.log)))


def fuzz(target, count, seed):
    """How many inputs passed and were refused, and the first input of each different failure."""
    luck, outcomes, failures, given = random.Random(seed), collections.Counter(), {}, []
    for _ in range(count):
        given.clear()
        try:
            try:
                TARGETS[target](luck, lambda value: given.append(value) or value)
                outcomes["passed"] += 1
            except boardkit.BoardkitError as error:
                # The engine wraps a Python error in a rule so as to place it, but that is still a finding.
                if isinstance(error, boardkit.RuleError) and error.__cause__:
                    raise error.__cause__ from None
                assert error.text("fr")
                outcomes["refused"] += 1
        except Exception as error:
            outcomes["failed"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            failures.setdefault(f"{type(error).__name__} at {frame.filename}:{frame.lineno}", f"{error} ← {given!r}")
    return outcomes, failures


TARGETS = {"formulas": try_formula, "saves": try_save, "answers": try_answer}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    outcomes, failures = fuzz(**vars(parser.parse_args()))
    print(dict(outcomes), *(f"{place}: {example[:700]}" for place, example in failures.items()), sep="\n")
    sys.exit(bool(failures))
