"""The hooks through which plugins, and boardkit itself, register what packs can use.

A plugin is a module named by an entry point of the `boardkit` group. Its hooks are called when a pack that lists
it under `plugins` is loaded, never during play.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from boardkit.engine.model import PluginData
    from boardkit.errors import Fault
    from boardkit.game.pack import Pack
    from boardkit.game.situation import Bot
    from boardkit.rules.effect import Primitive

hookspec = pluggy.HookspecMarker("boardkit")
hookimpl = pluggy.HookimplMarker("boardkit")


@hookspec
def boardkit_packs() -> Mapping[str, str | PathLike[str]]:  # type: ignore[empty-body]
    """The folders of the plugin's packs, by the name under which each is installed."""


@hookspec
def boardkit_effects() -> Iterable[Primitive]:  # type: ignore[empty-body]
    """New primitives. One replaces a built-in primitive of the same name, for the packs that use the plugin."""


@hookspec
def boardkit_functions() -> Mapping[str, Callable[..., PluginData]]:  # type: ignore[empty-body]
    """New functions for formulas, by name. Each takes the table, then the formula's arguments, and changes nothing."""


@hookspec
def boardkit_bots() -> Mapping[str, Bot]:  # type: ignore[empty-body]
    """Bots by name. One replaces a built-in bot of the same name, or that of a plugin listed earlier."""


@hookspec
def boardkit_checks(pack: Pack) -> Iterable[Fault]:  # type: ignore[empty-body]
    """What is wrong with a compiled pack. A fault's `path` leads to the value in `pack.data`."""
