"""Applies `--set`, which changes a constant by its name, or any number of a pack by its path."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from boardkit.errors import Fault, PackError
from boardkit.loading.board_edits import board_type, fit_track, track_length
from boardkit.loading.nodes import MESSAGES, Node, brief
from boardkit.text import Phrase, did_you_mean

_PATH_STEP = re.compile(r"[^.\[\]]+")
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")


def is_path(name: str, pack: Node) -> bool:
    """Whether a name given to `--set` is a path. A constant's name wins over a section's."""
    is_section = name in pack.entries() or name == "hourglass"
    return name not in pack.child("constants").entries() and (is_section or "." in name or "[" in name)


def override_numbers(pack: Node, given: Mapping[str, object]) -> Node:
    """Sets numbers in a pack that is merged but not yet validated, so that each is checked like a written one."""
    faults = []
    for path, value in given.items():
        try:
            if not _NUMBER.fullmatch(text := str(value).strip()):
                raise _BadOverride(MESSAGES("set.not_a_number", name=brief(path), value=brief(value)))
            pack = _with_number(pack, _PATH_STEP.findall(path), Node(text, bare=True), path)
        except _BadOverride as error:
            faults.append(Fault(error.args[0], (str(path),)))
    if faults:
        raise PackError(faults)
    return pack


class _BadOverride(Exception):
    """Its one argument is the `Phrase` that says why."""


def _with_number(node: Node, steps: Sequence[str], number: Node, path: str) -> Node:
    if not steps:
        if node.value is not None and not _NUMBER.fullmatch(str(node.value)):
            raise _BadOverride(MESSAGES("set.holds_no_number", name=brief(path)))
        return number
    step, *rest = steps
    if isinstance(node.value, list):
        if not step.isdecimal() or not 1 <= int(step) <= len(node.value):
            raise _BadOverride(_no_such_step(path, step, [str(place + 1) for place in range(len(node.value))]))
        items = list(node.value)
        items[int(step) - 1] = _with_number(items[int(step) - 1], rest, number, path)
        return node.holding(items)
    entries = dict(node.entries())
    if step == "1" and step not in entries:
        # A list of one effect may be written without its brackets.
        return _with_number(node, rest, number, path)
    if step not in entries and (rest or not entries):
        raise _BadOverride(_no_such_step(path, step, list(entries)))
    if path == "board.length" and step == "length" and board_type(entries) == "track":
        entries.setdefault("length", node.holding(track_length(entries)))
        fit_track(entries, number)
    return node.holding(entries | {step: _with_number(entries.get(step, Node(None)), rest, number, path)})


def _no_such_step(path: str, step: str, known: Sequence[str]) -> Phrase:
    return MESSAGES("set.no_such_step", name=brief(path), step=brief(step), hint=did_you_mean(step, known))
