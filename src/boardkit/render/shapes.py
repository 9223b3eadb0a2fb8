"""The few shapes that every drawing is made of. The SVG and PDF writers know nothing else.

The origin is at the top left, and y grows downwards. A point is a complex number.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

Anchor: TypeAlias = Literal["start", "middle", "end"]
CORNER_DIRECTIONS = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
"""The outward diagonal at each of a box's `corners`."""


class BBox(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> BBox:
        return cls(centre.real - width / 2, centre.imag - height / 2, width, height)

    @classmethod
    def holding(cls, points: Iterable[complex]) -> BBox:
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def corners(self) -> tuple[complex, ...]:
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)

    def inset(self, by: float) -> BBox:
        return BBox(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def meets(self, other: BBox) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def covers(self, other: BBox) -> bool:
        return self.x <= other.x and other.right <= self.right and self.y <= other.y and other.bottom <= self.bottom

    def distance(self, point: complex) -> float:
        across = max(self.x - point.real, point.real - self.right, 0)
        return abs(complex(across, max(self.y - point.imag, point.imag - self.bottom, 0)))


@dataclass(frozen=True, slots=True)
class Paint:
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Path:
    data: str
    """SVG path data, with the commands M, L, C and Z alone. It is filled by the even-odd rule."""
    paint: Paint


@dataclass(frozen=True, slots=True)
class Circle:
    centre: complex
    radius: float
    paint: Paint


@dataclass(frozen=True, slots=True)
class Rect:
    box: BBox
    paint: Paint
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Label:
    """One line of text. `at` is a point on its baseline, at the end or middle that `anchor` names."""

    at: complex
    text: str
    size: float
    colour: str
    bold: bool = False
    anchor: Anchor = "start"


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture given as a data URI, centred in a box and scaled to fit it."""

    uri: str
    box: BBox
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes that are scaled, then turned clockwise by `turn` degrees, then moved to `at`."""

    shapes: Sequence[Shape]
    at: complex = 0
    scale: float = 1
    turn: float = 0
    clip: BBox | None = None
    title: str | None = None
    data: Mapping[str, str] = field(default_factory=dict)


Shape: TypeAlias = Path | Circle | Rect | Label | Picture | Group


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    shapes: Sequence[Shape]
    title: str = ""
    bleed: float = 0
    """For a printed page, the width of the strip that is trimmed off each edge."""


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def line(*points: complex) -> str:
    return "M" + "L".join(map(pair, points))


def polygon(*points: complex) -> str:
    return line(*points) + "Z"
