"""Every text that players see, under the key that a translation sheet gives it."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from boardkit.errors import DataPath
from boardkit.loading.nodes import Node
from boardkit.text import BLANK, Sentence, catalogs
from boardkit.text.locales import INTERFACE

# Each catalogue whose sentences players see, and the keys in it that are for authors and programmers.
_SEEN_BY_PLAYERS = {
    catalogs.ENGINE: r"setup\.(?!player_count|same_|name)|position\.|rule\.|illegal\.(outcome|no_c|chance)",
    catalogs.WORDING: r"$",
    catalogs.TERMINAL: r"packs\.|json\.|seating\.ended",
    catalogs.HOST: r"(seats|pack|lesson)\.",
    catalogs.WEB: r"(open|address|table|pack|save|message)\.|closed|foreign|forbidden\.hello",
    catalogs.PUBLISHING: r"(?!page\.)",
    catalogs.RENDER: r"(heat|problem|where|print|file)\.|other_board",
}


def interface_sentences() -> dict[str, Sentence]:
    """The interface's own words, by key."""
    return {
        text.key: text
        for catalog, for_authors in _SEEN_BY_PLAYERS.items()
        for key, text in catalog.texts.items()
        if isinstance(text, Sentence) and not re.match(for_authors, key)
    }


def key_of(path: DataPath) -> str:
    """People count a list's items from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


def is_interface(key: str) -> bool:
    return key.startswith(f"messages.{INTERFACE}")


def has_words(text: Node) -> bool:
    """A number or a lone blank is the same in every language."""
    wordings = [child.value for child in text.entries().values()] or [text.value]
    return any(letter.isalpha() for wording in wordings for letter in BLANK.sub("", wording))


def texts_in(node: Node, words: Container[Node], path: DataPath = ()) -> Iterator[tuple[str, Node]]:
    if node in words:
        yield key_of(path), node
        return
    children: list[tuple[str | int, Node]] = [*node.entries().items(), *enumerate(node.items())]
    for step, child in children:
        yield from texts_in(child, words, (*path, step))


def with_texts(node: Node, texts: dict[str, Node], path: DataPath = ()) -> Node:
    """A copy in which these texts replace those of the same keys."""
    if (text := texts.get(key_of(path))) is not None:
        return text
    if isinstance(node.value, dict):
        return replace(node, value={key: with_texts(one, texts, (*path, key)) for key, one in node.value.items()})
    if isinstance(node.value, list):
        return replace(node, value=[with_texts(one, texts, (*path, at)) for at, one in enumerate(node.value)])
    return node
