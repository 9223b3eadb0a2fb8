"""The wine cellar game: registers the pack, its blind tasting and its greedy bot."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from boardkit.plugin import Primitive, Situation, hookimpl

from .greedy import greedy
from .tasting import blind_tasting


@hookimpl
def boardkit_packs() -> Mapping[str, Path]:
    return {"wine_cellar": Path(__file__).parent}


@hookimpl
def boardkit_effects() -> Iterable[Primitive]:
    return [blind_tasting]


@hookimpl
def boardkit_bots() -> Mapping[str, Callable[[Situation], str]]:
    return {"greedy": greedy}


@hookimpl
def boardkit_regional_variants() -> Mapping[str, Callable[..., None]]:
    # It is imported here, so that playing the game does not load the tools for authors.
    from .regional import adapt

    return {"wine_cellar": adapt}
