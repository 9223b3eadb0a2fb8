"""Lists the texts that say that they are placeholders."""

from __future__ import annotations

import re
from collections.abc import Iterator

from boardkit.errors import DataPath, Fault, first_few
from boardkit.loading.checks.looks import printed_texts
from boardkit.loading.nodes import MESSAGES, PackRecord

_PLACEHOLDER = re.compile(r"(?:Placeholder|À remplacer|Platzhalter|Por sustituir|Da sostituire|A substituir)\s?:")
_MAX_NAMED = 60


def faults_in(data: PackRecord) -> Iterator[Fault]:
    """Yields one warning for each deck that has placeholders, and one for each other part of the pack."""
    found: dict[DataPath, dict[str, DataPath]] = {}
    for path, text in printed_texts(data):
        if _PLACEHOLDER.match(text):
            match path:
                case ("decks", str(deck), "cards", int(index), *_):
                    part, name = path[:3], data["decks"][deck]["cards"][index]["id"]
                case ("board", "squares", int(index), *_):
                    part, name = path[:2], data["board"]["squares"][index]["id"]
                case _:
                    part, name = path[:1], ".".join(map(str, path))
            found.setdefault(part, {}).setdefault(name, path)
    for paths in found.values():
        names = first_few(list(paths), _MAX_NAMED)
        message = MESSAGES("placeholders", count=len(paths), names=names, paths=list(paths.values()))
        yield Fault(message, next(iter(paths.values())), warning=True)
