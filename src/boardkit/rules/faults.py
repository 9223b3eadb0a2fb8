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
        """Whether `name` is among `names`. If not, reports that there is no such `what`, for example no such deck."""
        if name in names:
            return True
        self.report(path, f"unknown.{what}", name=name, hint=self.hint(name, names))
        return False

    def hint(self, name: object, names: Collection[str]) -> Phrase:
        # Finding a suggestion compares with every name, so stop suggesting once a large pack has many faults.
        return did_you_mean(name, names if len(self.found) * max(len(names), 300) < 30_000 else ())
