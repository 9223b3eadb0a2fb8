"""Icons that do not exist. A picture is read while loading, so a missing one is reported there."""

from __future__ import annotations

from collections.abc import Iterator

from boardkit.errors import DataPath, Fault
from boardkit.loading.checks.walking import Data
from boardkit.loading.nodes import brief, say
from boardkit.loading.shapes import definition
from boardkit.text import did_you_mean


def faults_in(data: Data) -> Iterator[Fault]:
    known = definition("icon").schema["examples"]
    for path, icon in _icons(data):
        if not icon.startswith("data:") and not icon.isdecimal() and icon not in known:
            yield Fault(say("unknown_icon", name=brief(icon), hint=did_you_mean(icon, known)), path)


def _icons(data: Data) -> Iterator[tuple[DataPath, str]]:
    for section in ("decks", "kinds", "pieces", "variables"):
        owners = data.get(section, {}).items()
        yield from (((section, name, "icon"), owner["icon"]) for name, owner in owners if "icon" in owner)
    for name, die in data.get("dice", {}).items():
        yield from ((("dice", name, "icons", face), icon) for face, icon in die.get("icons", {}).items())
