"""Turns YAML into nodes. It gives no value a type: the schema does that later."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, replace
from typing import Any

import yaml

from boardkit.engine import limits
from boardkit.loading.files import decode
from boardkit.loading.nodes import FaultLog, Node, Place, Source, brief
from boardkit.loading.yaml.errors import explain
from boardkit.loading.yaml.parsers import PARSER
from boardkit.loading.yaml.recordings import played_back
from boardkit.text import UNPRINTABLE, printable

_LINE_BREAK = re.compile("[\n\u2028\u2029]")
_JSON_ONLY_ESCAPES = re.compile(r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|[\u2028\u2029]", re.ASCII)
_TEXT_LOST_AFTER_HASH_OR_COMMA = re.compile(r"[ \t]*#\S.{0,80}| # ?\d+$|,\d")
_OPENING_QUOTE = re.compile(r"""[ -]*[\w-]+: ["']""")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
_MAX_REPAIRS = 20
_MAX_REPARSED_CHARACTERS = 1_500_000


def read_yaml(content: bytes, source: Source, report: FaultLog) -> Node | None:
    """A file's nodes, or None with a fault."""
    text = decode(content, source, report)
    if text is None:
        return None
    if source.name.lower().endswith(".json"):
        text = _JSON_ONLY_ESCAPES.sub(_json_escape_as_yaml, text)
    source.lines = lines = _LINE_BREAK.split(text)
    if damaged := UNPRINTABLE.search(text):
        for number, line in enumerate(lines, 1):
            if found := UNPRINTABLE.search(line):
                report.add(Place(source, number, found.start() + 1), "control", code=f"{ord(found[0]):04X}")
        text = printable(text)
    lines = [printable(line) for line in lines] if damaged else list(lines)
    spent = report.budget.values, report.budget.characters
    # After a repairable error, such as missing quotes, parse the repaired text again to find the later faults too.
    for _ in range(1 + min(_MAX_REPAIRS, _MAX_REPARSED_CHARACTERS // (len(text) + 1))):
        report.budget.values, report.budget.characters = spent
        known = len(report.faults)
        try:
            return _NodeBuilder(source, lines, report).build(text)
        except yaml.YAMLError as error:
            report.withdraw(known)  # Faults found before the syntax error may be side effects of it.
            if not explain(error, lines, source, report):
                break
            text = "\n".join(lines)
    return None


def _json_escape_as_yaml(found: re.Match[str]) -> str:
    """Rewrites the JSON that YAML reads differently: surrogate pairs, and the separators U+2028 and U+2029."""
    if found[0] == "\\\\":
        return found[0]
    try:
        return f"\\U{ord(json.loads(chr(34) + found[0] + chr(34))):08x}"
    except ValueError:
        return found[0]


@dataclass(slots=True)
class _OpenCollection:
    """A list or a mapping that is being read."""

    node: Node
    anchor: str | None
    flow: bool
    spent: tuple[int, int]
    height: int = 1
    key: Node | None = None
    key_end: yaml.Mark | None = None
    merged: dict[str, Node] | None = None


class _NodeBuilder:
    def __init__(self, source: Source, lines: list[str], report: FaultLog) -> None:
        self._source = source
        self._lines = lines
        self._report = report
        self._budget = report.budget
        self._stack: list[_OpenCollection] = []
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._unused_anchors: dict[str, Place] = {}

    def build(self, text: str) -> Node:
        root = None
        event: Any
        # Reading parser events constructs no Python objects from tags, and needs no recursion for deep nesting.
        for event in played_back(text) or yaml.parse(text, PARSER):
            kind = type(event)
            at = Place(self._source, event.start_mark.line + 1, event.start_mark.column + 1)
            if kind is yaml.ScalarEvent:
                node, height = self._read_scalar(event, at), 0
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._open_collection(event, Node({} if kind is yaml.MappingStartEvent else [], at))
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                node, height = self._close_collection()
            elif kind is yaml.AliasEvent:
                node, height = self._resolve_alias(event.anchor, at)
            else:
                continue
            if self._stack:
                self._attach_to_parent(node, height, event.end_mark)
            elif root is None or root.value is None:
                root = node
            elif node.value is not None:
                self._report.add(node.at, "second_document")
                break
        for name, at in self._unused_anchors.items():
            self._report.add(at, "unused_anchor", name=brief(name))
        return root or Node(None, Place(self._source, 1, 1))

    def _read_scalar(self, event: Any, at: Place) -> Node:
        value = event.value
        self._budget.spend(at, 1, len(value))
        if event.style:
            node = Node(value, at)
            if event.style in "'\"" and event.end_mark.line > event.start_mark.line:
                self._check_quote_closed(at, event.end_mark)
        else:
            node = Node(value or None, at, bare=event.tag is None or not event.tag.endswith(":str"))
            end = event.end_mark
            if end.line < len(self._lines) and (
                rest := _TEXT_LOST_AFTER_HASH_OR_COMMA.match(self._lines[end.line], end.column)
            ):
                node.rest = rest[0]
        if event.tag is not None:
            self._check_tag(event.tag, at)
        if event.anchor is not None:
            self._anchors[event.anchor] = node, 1, len(value), 0
            if node.bare:
                self._unused_anchors[event.anchor] = at
        return node

    def _check_quote_closed(self, at: Place, end: yaml.Mark) -> None:
        """Reports a missing closing quote that YAML accepted because it matched the opening quote of a later value."""
        if end.line < len(self._lines) and _OPENING_QUOTE.fullmatch(self._lines[end.line], 0, end.column):
            self._report.add_final(at, "unclosed_quote")

    def _check_tag(self, tag: str, at: Place) -> None:
        if tag not in _HARMLESS_TAGS:
            self._report.add_final(at, "tag")

    def _open_collection(self, event: yaml.CollectionStartEvent, node: Node) -> None:
        if len(self._stack) >= limits.NESTING:
            self._report.stop(node.at, "too_deep", limit=limits.NESTING)
        if event.tag is not None:
            self._check_tag(event.tag, node.at)
        spent = self._budget.values, self._budget.characters
        self._stack.append(_OpenCollection(node, event.anchor, bool(event.flow_style), spent))
        self._budget.spend(node.at, 1)

    def _close_collection(self) -> tuple[Node, int]:
        done = self._stack.pop()
        if done.merged:
            done.node.value = done.merged | done.node.value
        if done.anchor is not None:
            values, characters = self._budget.values - done.spent[0], self._budget.characters - done.spent[1]
            self._anchors[done.anchor] = done.node, values, characters, done.height
        return done.node, done.height

    def _resolve_alias(self, name: str, at: Place) -> tuple[Node, int]:
        if name not in self._anchors:
            if any(name == parent.anchor for parent in self._stack):
                self._report.stop(at, "alias_loop", name=brief(name))
            self._report.stop(at, "unknown_alias", name=brief(name), hint=self._report.suggest(name, self._anchors))
        node, values, characters, height = self._anchors[name]
        self._unused_anchors.pop(name, None)
        self._budget.spend(at, values, characters)
        if len(self._stack) + height > limits.NESTING:
            self._report.stop(at, "too_deep", limit=limits.NESTING)
        return replace(node, key_at=None), height

    def _attach_to_parent(self, node: Node, height: int, end: yaml.Mark) -> None:
        parent = self._stack[-1]
        if height >= parent.height:
            parent.height = height + 1
        if isinstance(parent.node.value, list):
            parent.node.value.append(node)
        elif parent.key is None:
            parent.key, parent.key_end = node, end
        else:
            key, parent.key = parent.key, None
            self._add_entry(parent, key, node)

    def _add_entry(self, parent: _OpenCollection, key: Node, node: Node) -> None:
        entries = parent.node.value
        if not isinstance(key.value, str):
            self._report.add(key.at, "key_not_word")
            return
        self._budget.values -= 1  # Keys do not count towards the limit on values.
        name = key.value.strip() if key.bare else key.value  # French has a no-break space before a colon.
        if parent.flow and node.value is None and parent.key_end and not self._colon_follows(parent.key_end):
            self._report.add(key.at, "comma_in_braces" if entries else "braces", words=brief(name))
        elif name == "<<" and key.bare:
            self._apply_merge_key(parent, node)
        elif name in entries:
            self._report.add(key.at, "duplicate_key", key=brief(name), first=entries[name].head.line, line=key.at.line)
        else:
            node.key_at = key.at
            entries[name] = node

    def _colon_follows(self, end: yaml.Mark) -> bool:
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        return line[end.column : end.column + 9].lstrip().startswith(":")

    def _apply_merge_key(self, parent: _OpenCollection, node: Node) -> None:
        if parent.merged is None:
            parent.merged = {}
        for part in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(part.value, dict):
                self._report.add(part.at, "bad_merge")
            for name, child in part.entries().items():
                parent.merged.setdefault(name, child)
