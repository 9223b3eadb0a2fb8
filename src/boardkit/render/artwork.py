"""Fits a pack's own pictures into their places."""

from __future__ import annotations

from base64 import b64decode
from functools import lru_cache

from boardkit.loading.photos import dimensions
from boardkit.render.colours import WHITE
from boardkit.render.shapes import Box, Group, Paint, Picture, Rect, Shape


@lru_cache(maxsize=16)
def proportions(uri: str) -> float:
    """Its width, for a height of 1."""
    width, height = dimensions(b64decode(uri.partition(",")[2])) or (1, 1)
    return width / height


def covering(uri: str, box: Box) -> Shape:
    """The picture over the whole box, cropped and never stretched."""
    height = max(box.height, box.width / proportions(uri))
    return Group([Picture(uri, Box.around(box.centre, height * proportions(uri), height))], clip=box)


def draw_logo(uri: str, box: Box) -> list[Shape]:
    """On white, since a logo is seldom drawn for a coloured ground."""
    pad = 0.08 * min(box.width, box.height)
    room = box.inset(pad)
    height = min(room.height, room.width / proportions(uri))
    fitted = Box.around(box.centre, height * proportions(uri), height)
    return [Rect(fitted.inset(-pad), Paint(WHITE), pad), Picture(uri, fitted)]
