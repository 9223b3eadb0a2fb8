"""Le Puydom'oise: registers the pack, and its greedy bot."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from boardkit.plugin import Situation, hookimpl

from .greedy import greedy


@hookimpl
def boardkit_packs() -> Mapping[str, Path]:
    return {"puydomoise": Path(__file__).parent}


@hookimpl
def boardkit_bots() -> Mapping[str, Callable[[Situation], str]]:
    return {"greedy": greedy}


@hookimpl
def boardkit_regional_variants() -> Mapping[str, Callable[..., None]]:
    # It is imported here, so that playing the game does not load the tools for authors.
    from .regional import adapt

    return {"puydomoise": adapt}
