"""Finds the faults that a schema cannot. These checks run even on a pack that does not compile."""

from __future__ import annotations

from collections.abc import Iterator

from boardkit.errors import Fault
from boardkit.loading.checks import cards, journeys, looks, places
from boardkit.loading.nodes import MESSAGES, PackRecord
from boardkit.rules.formulas.inference import Types
from boardkit.rules.queries import may_end
from boardkit.rules.tree import Tree


def faults_in(data: PackRecord, types: Types, tree: Tree) -> Iterator[Fault]:
    yield from journeys.faults_in(types, tree)
    yield from places.far_off_the_map(types.rules)
    yield from cards.impossible_goals(data)
    if tree.turn and not may_end(tree):
        yield Fault(MESSAGES("no_ending"), ("turn",), warning=True)
    yield from cards.answers_given_away(data)
    yield from cards.unnamed_words(data)
    yield from cards.unread_tex(data)
    yield from looks.unknown_icons(data)
    yield from looks.unprintable_texts(data)
