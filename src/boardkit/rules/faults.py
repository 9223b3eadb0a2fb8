"""Collects what is wrong with a pack, so that one run reports it all."""

from __future__ import annotations

from collections.abc import Collection

from boardkit.engine import limits
from boardkit.errors import DataPath, Fault, PackError
from boardkit.text import Phrase, catalogs, did_you_mean

MESSAGES = catalogs.LANGUAGE


class Faults:
    def __init__(self) -> None:
        self.found: list[Fault] = []
        self.warnings: list[Fault] = []

    def add(self, path: DataPath, message: Phrase) -> None:
        self.found.append(Fault(message, path))
        if len(self.found) >= limits.FAULTS:
            raise PackError(self.found)

    def report(self, path: DataPath, key: str, **values: object) -> None:
        self.add(path, MESSAGES(key, **values))

    def known(self, path: DataPath, what: str, name: object, names: Collection[str]) -> bool:
        """Whether a name is among those of its sort, such as `deck`. If it is not, that is reported."""
        if name in names:
            return True
        self.report(path, f"unknown.{what}", name=name, hint=self.hint(name, names))
        return False

    def hint(self, name: object, names: Collection[str]) -> Phrase:
        # A suggestion compares with every name, which must not make a badly broken pack slow to check.
        return did_you_mean(name, names if len(self.found) * max(len(names), 300) < 30_000 else ())
