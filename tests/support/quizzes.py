"""Small packs of challenges, for the table's tests."""

import json

CHEESE = {"kind": "text", "prompt": "Which blue cheese?", "answer": "Fourme"}
RIVER = {"kind": "choice", "prompt": "Which river?", "answer": "Allier", "wrong": ["Seine", "Rhine"]}
MIME = {"kind": "mime", "prompt": "Mime it.", "secret": "volcano", "answer": "Somebody names it."}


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


def written(folder, data):
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(json.dumps(data), encoding="utf-8")
    return folder
