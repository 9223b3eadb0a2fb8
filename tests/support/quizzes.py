"""Small packs of challenges, for the table's tests."""

import json

from boardkit import Answer

CHEESE = {"kind": "text", "prompt": "Which blue cheese?", "answer": "Fourme"}
RIVER = {"kind": "choice", "prompt": "Which river?", "answer": "Allier", "wrong": ["Seine", "Rhine"]}
MIME = {"kind": "mime", "prompt": "Mime it.", "secret": "volcano", "answer": "Somebody names it."}
METALS = {"kind": "several", "prompt": "Metals?", "items": ["iron", "tin, pure"], "wrong": ["wood", "glass"]}
METALS |= {"shuffle": False, "positions": [1, 3]}
# A hundredth of a second of silence.
WAV = b"RIFF\x74\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\x50\0\0\0" + b"\x80" * 80


def quiz(*challenges, info=None, **sections):
    """Each turn is a roll and then a challenge, from one deck."""
    lesson = {"info": info} if info else {}
    cards = {f"q{at}": {"name": f"Card {at}", "challenge": one, **lesson} for at, one in enumerate(challenges)}
    data = {
        "id": "quiz",
        "players": {"min": 1, "max": 4, "junior_under": 11},
        "dice": {"die": {"faces": 6}},
        "decks": {"quiz": {"cards": cards}},
        "turn": ["roll", {"challenge": "quiz"}],
    }
    return data | sections


def at_the_question(pack, lang=None):
    game = pack.new_game(2, seed=1, lang=lang)
    while game.decision.kind != "answer":
        game.play(game.decision.moves[0])
    return game


def verdict(game, typed):
    """What typing an answer gives: "right" or "wrong", with a question mark if the table is asked."""
    game = game.copy()
    game.play(Answer(typed))
    is_right = next(event["right"] for event in game.events() if event["type"] == "answer")
    return ("right" if is_right else "wrong") + "?" * bool(game.decision and game.decision.kind == "review")


def written(folder, data):
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(json.dumps(data), encoding="utf-8")
    return folder
