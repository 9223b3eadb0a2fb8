"""Goals that cannot be met, and games that cannot end."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from boardkit.errors import Fault
from boardkit.loading.checks.walking import Data, all_cards
from boardkit.loading.nodes import say
from boardkit.rules.queries import may_end
from boardkit.rules.tree import Tree


def faults_in(data: Data, tree: Tree) -> Iterator[Fault]:
    yield from _goal_cards(data)
    if tree.turn and not may_end(tree):
        yield Fault(say("no_ending"), ("turn",), warning=True)


def _goal_cards(data: Data) -> Iterator[Fault]:
    field = data.get("goal", {}).get("collect")
    owners = {card["id"]: path[1] for path, _, card in all_cards(data)}
    for path, deck, card in all_cards(data):
        if deck.get("fields", {}).get(field) != "cards" or not isinstance(card.get(field, []), list):
            continue
        listed = Counter(name if "/" in name else f"{owners.get(name)}/{name}" for name in card.get(field, ()))
        need = card.get("need")
        if not listed:
            yield Fault(say("goal_empty", card=card["id"], field=field), path)
        elif isinstance(need, int | float) and need > len(listed):
            yield Fault(say("goal_out_of_reach", card=card["id"], need=need, count=len(listed)), (*path, "need"))
        elif repeated := [name.partition("/")[2] for name, count in listed.items() if count > 1]:
            yield Fault(say("repeated_item", value=repeated[0]), (*path, field), warning=True)
