"""Finds regions and towns as the author types their names, and proposes a map's roads."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from statistics import StatisticsError, linear_regression

from boardkit import BoardkitError
from boardkit.apps.studio.previews import laid_out
from boardkit.authoring.drafts import Draft
from boardkit.geography import atlas
from boardkit.geography.gazetteer import suggest_territories
from boardkit.geography.outlines import Extent
from boardkit.geography.plane import Ring
from boardkit.geography.roads import propose_roads
from boardkit.render.map_layout import MapLayout
from boardkit.text.catalogs import RENDER
from boardkit.text.catalogs import STUDIO as MESSAGES

_DEGREES_ROUND_TOWNS = 1.5
_SIDE_OF_PROJECTION = 2000
_MAX_NUMBERED = 8


def regions(typed: str, lang: str) -> list[dict[str, str]]:
    """The territories that the author may mean. Each has a `query` that finds it and no other."""
    found = []
    for one in _numbered(typed.strip(), lang) or suggest_territories(typed):
        country = _country_of(one)
        where = "" if one.level == "country" else country.name_in(lang)
        found.append({"name": one.name_in(lang), "where": where, "query": one.code or f"{one.name}, {country.name}"})
    return found


def _numbered(number: str, lang: str) -> list[atlas.Territory]:
    """The provinces known by this number, as French départements are. That of the author's language comes first."""
    found = [one for one in atlas.territories() if number.isdigit() and one.code.endswith(f"-{number}")]
    return sorted(found, key=lambda one: one.country != lang.upper())[:_MAX_NUMBERED]


def _country_of(territory: atlas.Territory) -> atlas.Territory:
    return next((one for one in atlas.territories() if one.code == territory.country), territory)


@lru_cache(maxsize=1)
def _extent(rings_as_json: str) -> Extent:
    return Extent(rings=[[complex(*point) for point in ring] for ring in json.loads(rings_as_json)])


def towns(
    typed: str, outline: list[list[list[float]]], others: list[list[float]], lang: str
) -> list[dict[str, object]]:
    """The towns within the outline that the author may mean. With no outline, it looks round the `others`."""
    if not outline and others:
        (west, east), (south, north) = (
            (min(axis) - _DEGREES_ROUND_TOWNS, max(axis) + _DEGREES_ROUND_TOWNS) for axis in zip(*others, strict=True)
        )
        outline = [[[west, south], [east, south], [east, north], [west, north]]]
    return [
        {
            "name": town.name_in(lang).replace("'", "’"),
            "where": atlas.territories()[town.province].name_in(lang),
            "lat": town.position.imag,
            "lon": town.position.real,
            "credit": RENDER("credit.towns").render(lang),
        }
        for town in (_extent(json.dumps(outline)).gazetteer.suggest(typed) if outline else ())
    ]


def _map_layout(draft: Draft) -> MapLayout:
    found = laid_out(draft)
    if found is None or not isinstance(layout := found[1], MapLayout):
        raise BoardkitError(MESSAGES("no_map"))
    return layout


def dropped_at(draft: Draft, town: str, lang: str) -> dict[str, float]:
    """The coordinates of the spot to which a town has been dragged, worked out from those of the other towns."""
    drawn = _map_layout(draft).places
    others = [one for one in draft["board"]["squares"] if one["id"] != town and "lat" in one and "nudge" not in one]
    try:
        east = linear_regression([drawn[one["id"]].real for one in others], [one["lon"] for one in others]).slope
        north = linear_regression([drawn[one["id"]].imag for one in others], [one["lat"] for one in others]).slope
    except StatisticsError:
        return {}
    # The map is stretched where it is crowded, so measure from the nearest town.
    near = min(others, key=lambda one: abs(drawn[one["id"]] - drawn[town]))
    gap = drawn[town] - drawn[near["id"]]
    return {"lat": round(near["lat"] + north * gap.imag, 3), "lon": round(near["lon"] + east * gap.real, 3)}


def roads(draft: Draft, lang: str, to: Sequence[str] = ()) -> dict[str, list[list[str]]]:
    """The map's roads and ferries, with those added that join it up. With `to`, only roads to those towns are added.

    They follow the map as it is drawn, so they take account of the towns that have been dragged.
    """
    layout, board = _map_layout(draft), draft["board"]
    names = [square["id"] for square in board["squares"] if not square.get("off_road")]
    number, scale = {name: at for at, name in enumerate(names)}, _SIDE_OF_PROJECTION / max(layout.width, layout.height)

    def scaled(rings: Sequence[Ring]) -> list[Ring]:
        return [[point * scale for point in ring] for ring in rings]

    def named(links: Sequence[tuple[int, int]]) -> list[list[str]]:
        pairs = ([names[one], names[other]] for one, other in links)
        return [pair for pair in pairs if not to or set(pair) & set(to)]

    ends = (sorted(number[end] for end in road) for road in board["roads"] if set(road) <= number.keys())
    given = [(one, other) for one, other in ends if one != other]
    points = [layout.places[name] * scale for name in names]
    network = propose_roads(points, scaled(layout.coast), scaled(layout.nearby_land), given)
    ferries = named(network.ferries)
    return {"roads": [*board["roads"], *named(network.roads), *ferries], "ferries": [*board["ferries"], *ferries]}
