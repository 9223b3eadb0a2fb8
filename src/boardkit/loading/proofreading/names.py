"""Finds names that are empty, and names that two things of one sort share."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from boardkit.errors import DataPath, Fault, first_few
from boardkit.loading.nodes import brief, dotted
from boardkit.loading.proofreading.editions import Edition, warning
from boardkit.text import translate

_MAX_REPORTED = 20


def faults_in(edition: Edition) -> Iterator[Fault]:
    sharing: dict[Hashable, list[DataPath]] = {}
    found = []
    for key, passage in edition.passages.items():
        if key[-1] != "name" or key[0] == "messages" or not edition.is_shown(key):
            continue
        if not all(wording.strip() for wording in edition.printed(passage.text)):
            # A kind with an empty name is the way to leave its squares blank.
            found += [warning("empty_name", passage.path, place=dotted(key))] * (key[0] != "kinds")
        elif (group := _group_needing_distinct_names(edition, key)) is not None:
            for lang in edition.pack.languages:
                name = " ".join(translate(passage.text, lang).split()).casefold()
                sharing.setdefault((group, lang, name), []).append(key)
    for keys in dict.fromkeys(tuple(keys) for keys in sharing.values() if len(keys) > 1):
        paths = [edition.passages[key].path for key in keys]
        names = [edition.printed(edition.passages[key].text) for key in keys]
        name = brief(min(set.intersection(*names) or names[0]))
        ids = first_few([str(key[-2]) for key in keys], 5)
        found.append(
            warning("same_name", paths[-1], name=name, ids=ids, section=dotted(keys[0][:-2]), among=paths[::-1])
        )
    return iter(found[:_MAX_REPORTED])


def _group_needing_distinct_names(edition: Edition, key: DataPath) -> Hashable | None:
    """The things among which players must tell this one by its name. It is None if they never have to."""
    rules = edition.rules
    match key:
        case ("board", "squares", str(name), "name"):
            square = rules.squares[name]
            is_named_by_kind = edition.printed(square.name or "") <= edition.printed(rules.kinds[square.kind])
            # On a track, special squares that do the same may share a name. On routes, colours tell squares apart.
            is_special = rules.track and square.kind != edition.commonest_kind and not square.card
            return None if is_named_by_kind or is_special or rules.board.routes else "squares"
        case ("decks", str(deck), "cards", str(name), "name"):
            card, spec = rules.cards[f"{deck}/{name}"], rules.decks[deck]
            is_passing = (card.challenge and not spec.face_up) or ("effects" in card.fields and not card.is_kept)
            # A suit or a number on its face tells a card from its namesakes.
            marks = (card.fields.get(field) for field, sort in spec.fields.items() if sort in ("word", "number"))
            return None if is_passing else (deck, *(() if card.collect or card.price else map(str, marks)))
        case ("kinds" | "decks" | "regions" | "options" | "house_rules" | "stores" as section, _, "name"):
            return section
    return None
