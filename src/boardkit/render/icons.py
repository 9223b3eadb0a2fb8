"""The built-in icons."""

from __future__ import annotations

import re
from cmath import phase
from functools import cache
from importlib.resources import files
from math import degrees

import yaml

from boardkit.render.colours import WHITE
from boardkit.render.shapes import Box, Circle, Group, Paint, Path, Picture, Shape, pair
from boardkit.render.typesetting import centred

NEUTRAL = ("diamond", "triangle", "sun", "leaf", "moon", "drop", "hexagon", "bolt", "heart", "crown", "target")
"""Icons that suggest no rule, for what was given none."""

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
"""For what was given one of these icons, and no colour."""

_GRID = 24
_STROKE = 1.5
_QUARTER_CIRCLE = 0.5523


@cache
def _sources() -> dict[str, dict[str, str]]:
    source = files("boardkit.render").joinpath("icons.yaml").read_text(encoding="utf-8")
    icons: dict[str, dict[str, str]] = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return icons


def icon_names() -> tuple[str, ...]:
    return tuple(_sources())


def draw_icon(icon: str, centre: complex, size: float, colour: str, shade: str = WHITE, facing: complex = 1) -> Shape:
    """A built-in icon, a picture given as a data URI, or else a number in a ring."""
    if icon.startswith("data:"):
        return Picture(icon, Box.around(centre, size, size))
    outline = Paint(shade, colour, _STROKE)
    shapes: list[Shape]
    if icon in _sources():
        paints = {"body": outline, "line": Paint(None, colour, _STROKE), "solid": Paint(colour)}
        layers = _sources()[icon].items()
        shapes = [Path(_path(part), paints[layer]) for layer, parts in layers for part in parts.split(",")]
    else:
        shapes = [Circle(12 + 12j, 10, outline), centred(12 + 12j, icon, 24 / max(len(icon), 2), colour, True)]
    return Group(shapes, centre - size * (0.5 + 0.5j) * facing, size / _GRID, degrees(phase(facing)))


@cache
def _path(source: str) -> str:
    data = ""
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", source):
        values = [float(value) for value in arguments.split()]
        if command in "OE":
            data += _ellipse(complex(*values[:2]), values[2], values[-1])
        else:
            points = [pair(complex(x, y)) for x, y in zip(values[::2], values[1::2], strict=True)]
            data += command + (" " if command == "C" else "L").join(points)
    return data


def _ellipse(centre: complex, across: float, down: float) -> str:
    def at(point: complex) -> str:
        return pair(centre + complex(point.real * across, point.imag * down))

    quarter = (1 + _QUARTER_CIRCLE * 1j, _QUARTER_CIRCLE + 1j, 1j)
    return f"M{at(1)}" + "".join("C" + " ".join(at(point * 1j**turn) for point in quarter) for turn in range(4)) + "Z"
