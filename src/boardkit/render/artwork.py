"""Draws the built-in icons, and fits a pack's own pictures into their places."""

from __future__ import annotations

import re
from base64 import b64decode
from cmath import phase
from functools import cache, lru_cache
from importlib.resources import files
from math import degrees

import yaml

from boardkit.loading.photos import dimensions
from boardkit.render.colours import WHITE
from boardkit.render.shapes import BBox, Circle, Group, Paint, Path, Picture, Rect, Shape, pair
from boardkit.render.typesetting import centred

NEUTRAL = ("diamond", "triangle", "sun", "leaf", "moon", "drop", "hexagon", "bolt", "heart", "crown", "target")
"""These icons suggest no particular rule, so they are given to things that have no icon of their own."""

USUAL_COLOURS = {
    "flag": "#2e8b57",
    "trophy": "#d9a400",
    "star": "#e8b90c",
    "die": "#b9772b",
    "minus": "#607080",
    "swords": "#c23b3b",
    "mountain": "#5a9a1f",
    "sail": "#1e88c9",
    "ship": "#1e88c9",
    "arrow": "#e2700a",
    "ladder": "#2e8b57",
    "chute": "#c23b3b",
    "skull": "#607080",
    "house": "#2e8b57",
    "tree": "#2e8b57",
}
"""The default colour of anything that has one of these icons and no colour of its own."""

_ICON_GRID_SIZE = 24
_ICON_STROKE_WIDTH = 1.5
_BEZIER_CIRCLE_RATIO = 0.5523


@cache
def _icon_definitions() -> dict[str, dict[str, str]]:
    source = files("boardkit.render").joinpath("icons.yaml").read_text(encoding="utf-8")
    icons: dict[str, dict[str, str]] = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return icons


def icon_names() -> tuple[str, ...]:
    return tuple(_icon_definitions())


def draw_icon(icon: str, centre: complex, size: float, colour: str, shade: str = WHITE, facing: complex = 1) -> Shape:
    """Draws an icon: the name of a built-in one, a picture as a data URI, or else a number to put in a circle."""
    if icon.startswith("data:"):
        return Picture(icon, BBox.around(centre, size, size))
    outline = Paint(shade, colour, _ICON_STROKE_WIDTH)
    shapes: list[Shape]
    if icon in _icon_definitions():
        paints = {"body": outline, "line": Paint(None, colour, _ICON_STROKE_WIDTH), "solid": Paint(colour)}
        layers = _icon_definitions()[icon].items()
        shapes = [Path(_expand_icon_path(part), paints[layer]) for layer, parts in layers for part in parts.split(",")]
    else:
        shapes = [Circle(12 + 12j, 10, outline), centred(12 + 12j, icon, 24 / max(len(icon), 2), colour, True)]
    return Group(shapes, centre - size * (0.5 + 0.5j) * facing, size / _ICON_GRID_SIZE, degrees(phase(facing)))


@cache
def _expand_icon_path(source: str) -> str:
    data = ""
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", source):
        values = [float(value) for value in arguments.split()]
        if command in "OE":
            data += _ellipse_path(complex(*values[:2]), values[2], values[-1])
        else:
            points = [pair(complex(x, y)) for x, y in zip(values[::2], values[1::2], strict=True)]
            data += command + (" " if command == "C" else "L").join(points)
    return data


def _ellipse_path(centre: complex, across: float, down: float) -> str:
    def at(point: complex) -> str:
        return pair(centre + complex(point.real * across, point.imag * down))

    quarter = (1 + _BEZIER_CIRCLE_RATIO * 1j, _BEZIER_CIRCLE_RATIO + 1j, 1j)
    return f"M{at(1)}" + "".join("C" + " ".join(at(point * 1j**turn) for point in quarter) for turn in range(4)) + "Z"


@lru_cache(maxsize=16)
def aspect_ratio(uri: str) -> float:
    """A picture's width divided by its height."""
    width, height = dimensions(b64decode(uri.partition(",")[2])) or (1, 1)
    return width / height


def draw_covering(uri: str, box: BBox) -> Shape:
    """Scales a picture to cover the whole box, cropping it instead of stretching it."""
    height = max(box.height, box.width / aspect_ratio(uri))
    return Group([Picture(uri, BBox.around(box.centre, height * aspect_ratio(uri), height))], clip=box)


def draw_logo(uri: str, box: BBox) -> list[Shape]:
    """Draws a logo on a white panel, because logos are seldom designed for a coloured background."""
    pad = 0.08 * min(box.width, box.height)
    room = box.inset(pad)
    height = min(room.height, room.width / aspect_ratio(uri))
    fitted = BBox.around(box.centre, height * aspect_ratio(uri), height)
    return [Rect(fitted.inset(-pad), Paint(WHITE), pad), Picture(uri, fitted)]
