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
    """Returns new primitives. Each replaces any built-in primitive of its name, in the packs that use the plugin."""


@hookspec
def boardkit_functions() -> Mapping[str, Callable[..., PluginData]]:  # type: ignore[empty-body]
    """New functions for formulas, by name. Each takes the table, then the formula's arguments, and changes nothing."""


@hookspec
def boardkit_bots() -> Mapping[str, Bot]:  # type: ignore[empty-body]
    """Returns bots by name. Each replaces any bot of that name that is built in or comes from an earlier plugin."""


@hookspec
def boardkit_regional_variants() -> Mapping[str, Callable[..., None]]:  # type: ignore[empty-body]
    """By a pack's id, the function that adapts its starter to a region. It is given a `RegionalDraft` to edit."""


@hookspec
def boardkit_checks(pack: Pack) -> Iterable[Fault]:  # type: ignore[empty-body]
    """Returns the faults found in a compiled pack. A fault's `path` leads to the value in `pack.data`."""
