"""Writes a picture or a sound once in a save or an export, however many cards or squares have it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import sha256

SHARED = "pictures:"
"""The prefix by which a card or a square refers to an entry of the pack's `pictures`."""
_FILE_FIELDS = ("picture", "sound")


def with_pictures_shared(data: Mapping[str, object]) -> Mapping[str, object]:
    """A pack's data with each repeated picture or sound moved to `pictures`. Loading puts them back."""
    names = {
        uri: sha256(uri.encode()).hexdigest()[:16] for uri, count in Counter(_pictures_in(data)).items() if count > 1
    }

    def referring(value: object) -> object:
        if not isinstance(value, Mapping):
            return value
        cards = {key: list(map(referring, value[key])) for key in ("cards", "squares") if key in value}
        challenge = {"challenge": referring(value["challenge"])} if "challenge" in value else {}
        files = {key: SHARED + names[value[key]] for key in _FILE_FIELDS if str(value.get(key)) in names}
        return {**value, **cards, **challenge, **files}

    if not names:
        return data
    decks, table = data.get("decks", {}), {name: uri for uri, name in names.items()}
    assert isinstance(decks, Mapping)
    board = {"board": referring(data["board"])} if "board" in data else {}
    return {**data, **board, "decks": {name: referring(deck) for name, deck in decks.items()}, "pictures": table}


def _pictures_in(data: Mapping[str, object]) -> Iterator[str]:
    decks = data.get("decks")
    for holder in (data.get("board"), *(decks.values() if isinstance(decks, Mapping) else ())):
        if isinstance(holder, Mapping):
            members = (holder, *holder.get("cards", ()), *holder.get("squares", ()))
            yield from (member["picture"] for member in members if "picture" in member)
            challenges = (card.get("challenge", ()) for card in holder.get("cards", ()))
            yield from (challenge["sound"] for challenge in challenges if "sound" in challenge)
