"""A loaded pack with all its texts listed, so that a variant can be compared with its base."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from boardkit.engine.model import PackData
from boardkit.errors import DataPath, Fault
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.loading.nodes import Node
from boardkit.text import Text, translate
from boardkit.text.catalogs import PROOFREADING as MESSAGES

_END_OF_SENTENCE = re.compile(r"(?<=[.!?…])\s+|\n")


class Passage(NamedTuple):
    path: DataPath
    """Where it is in the resolved pack, in which cards and squares are in lists."""
    text: Text
    """The text as it is shown, with its blanks filled."""
    template: Text
    """The text as its author wrote it."""


class Edition:
    def __init__(self, pack: Pack, typed: Node, texts: Container[Node], translated: Node) -> None:
        """`texts` holds the nodes of `typed` that are texts, and `translated` is `typed` with its translations."""
        self.pack, self.data, self.rules, self.tree = pack, pack.data, pack.rules, compiled(pack).tree
        #: Every text, by a path in which cards and squares are named by their ids.
        self.passages = dict(_passages_in(typed, texts, translated, pack.data, (), ()))
        self.kinds_on_board = Counter(square.kind for square in pack.rules.squares.values())
        self.commonest_kind = max(self.kinds_on_board, key=self.kinds_on_board.__getitem__, default=None)

    def printed(self, text: Text) -> set[str]:
        """The wordings of a text that players of this pack can be shown."""
        return {translate(text, lang) for lang in self.pack.languages}

    def is_shown(self, key: DataPath) -> bool:
        """Players never see the texts of a kind that no square has, or of a house rule that is only suggested."""
        return key[1] in self.kinds_on_board if key[0] == "kinds" else key[0] != "suggested_house_rules"


def _passages_in(
    node: Node, texts: Container[Node], translated: Node, value: PackData, key: DataPath, path: DataPath
) -> Iterator[tuple[DataPath, Passage]]:
    if node in texts:
        yield key, Passage(path, value, translated.plain())
    elif isinstance(node.value, dict) and isinstance(value, dict | list):
        # Resolving turns a mapping of cards or squares into a list.
        listed = {one.get("id"): at for at, one in enumerate(value) if isinstance(one, dict)}
        places = listed if isinstance(value, list) else {name: name for name in value}
        for name in (name for name in node.value if name in places):
            inner = translated.child(name), value[places[name]], (*key, name), (*path, places[name])
            yield from _passages_in(node.value[name], texts, *inner)
    elif isinstance(node.value, list) and isinstance(value, list):
        for at, (item, other, resolved) in enumerate(zip(node.value, translated.items(), value, strict=False)):
            yield from _passages_in(item, texts, other, resolved, (*key, at), (*path, at))


def sentences(wording: str) -> dict[str, str]:
    """A text's sentences, each under a form without numbers, since a variant's constants change those."""
    found = (" ".join(one.split()).lstrip("#- ") for one in _END_OF_SENTENCE.split(wording))
    return {re.sub(r"\d+", "0", one): one for one in found if one}


def warning(key: str, path: DataPath, /, **values: object) -> Fault:
    return Fault(MESSAGES(key, **values), path, warning=True)
