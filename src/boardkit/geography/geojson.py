"""Reads the polygons of a GeoJSON file (RFC 7946)."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from boardkit.errors import BoardkitError
from boardkit.geography.plane import Ring, sides, signed_area
from boardkit.geography.rings import merge
from boardkit.text.catalogs import GEOGRAPHY as MESSAGES


def read_geojson(text: str) -> list[Ring]:
    """The outline of all the file's polygons together, without the borders that they share. Raises BoardkitError."""
    try:
        rings = [ring for polygon in _polygons(json.loads(text)) for ring in _oriented_rings(polygon)]
    except json.JSONDecodeError as error:
        raise BoardkitError(MESSAGES("geojson.not_json", line=error.lineno, column=error.colno)) from error
    except (TypeError, KeyError, ValueError, OverflowError, RecursionError) as error:
        raise BoardkitError(MESSAGES("geojson.malformed")) from error
    if not all(abs(point.real) <= 360 and abs(point.imag) <= 90 for ring in rings for point in ring):
        raise BoardkitError(MESSAGES("geojson.not_degrees"))
    if not (merged := merge(rings)):
        raise BoardkitError(MESSAGES("geojson.no_polygon"))
    return merged


def _polygons(part: Any) -> Iterator[Any]:
    match part and part["type"]:
        case "FeatureCollection" | "GeometryCollection":
            for member in part["features"] if "features" in part else part["geometries"]:
                yield from _polygons(member)
        case "Feature":
            yield from _polygons(part["geometry"])
        case "Polygon":
            yield part["coordinates"]
        case "MultiPolygon":
            yield from part["coordinates"]


def _oriented_rings(polygon: Any) -> Iterator[Ring]:
    """A polygon's rings, turned as `merge` needs them. Many files ignore the direction that the standard asks for."""
    for number, positions in enumerate(polygon):
        points = [complex(longitude, latitude) for longitude, latitude, *_ in positions]
        ring = [start for start, end in sides(points) if start != end]
        if area := signed_area(ring):
            yield ring if (area > 0) == (number == 0) else ring[::-1]
