"""A pack's bots, by name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

from boardkit.engine import limits

Bot = TypeVar("Bot")
_WITH_BUDGET = re.compile(r"(.+)-([1-9][0-9]{0,9})")


class BotCatalog(Mapping[str, Bot]):
    """A bot that has a `with_budget` method is also found as `NAME-200`. Being a name, that survives a save."""

    def __init__(self, bots: Mapping[str, Bot]) -> None:
        self._bots = dict(bots)

    def __getitem__(self, name: str) -> Bot:
        if name in self._bots:
            return self._bots[name]
        parts = _WITH_BUDGET.fullmatch(name) if isinstance(name, str) else None
        if parts is not None and int(parts[2]) <= limits.BOT_BUDGET:
            with_budget = getattr(self._bots.get(parts[1]), "with_budget", None)
            if with_budget is not None:
                bot: Bot = with_budget(int(parts[2]))
                return bot
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return name in self._bots or super().__contains__(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._bots)

    def __len__(self) -> int:
        return len(self._bots)

    def __repr__(self) -> str:
        return f"<Bots {', '.join(self._bots)}>"
