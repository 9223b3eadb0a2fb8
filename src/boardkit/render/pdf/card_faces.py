"""Paints one side of a printed card."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from boardkit.render.artwork import draw_covering, draw_icon, draw_logo
from boardkit.render.colours import GREY, INK, WHITE, deepened, mix
from boardkit.render.pdf.paper import MM, SMALLEST_TEXT
from boardkit.render.shapes import BBox, Circle, Drawing, Label, Paint, Path, Picture, Rect, Shape, line, polygon
from boardkit.render.style import Emblem, PackStyle
from boardkit.render.typesetting import Paragraph, centred, fit_text, headline, set_text, text_width

_MAX_FONT_SIZE = 10.75
# The white border hides small errors in cutting, and in how the printer lines up the two sides.
_BORDER_WIDTH = 2.4 * MM
_TEXT_PADDING = 2.1 * MM
_HEADER_HEIGHT = 11 * MM
_CORNER_RADIUS = 2.5 * MM


@dataclass(frozen=True, slots=True)
class Face:
    colour: str
    deck: Emblem
    title: str
    body: Sequence[Paragraph]
    footer: str
    number: str
    asides: Sequence[Sequence[Paragraph]] = ()
    """Groups of paragraphs that are each printed in a panel of their own, at the bottom of the card."""
    signs: Sequence[tuple[str, str]] = ()
    """Pairs of an icon and a short caption, shown below the header."""
    region: Emblem | None = None
    price: str = ""
    picture: str | None = None
    figure: str = ""
    """The card's name if it is short enough, like a number, to be printed large across the card."""


class FacePainter:
    """Draws one side of a card. Afterwards, `cut` says whether any text had to be cut short."""

    def __init__(self, style: PackStyle, width: float, height: float) -> None:
        self._style, self._width, self._height = style, width, height
        self._inside_border = BBox(0, 0, width, height).inset(_BORDER_WIDTH)
        self._shapes: list[Shape] = []
        self.cut = False

    def face(self, face: Face, title: str) -> Drawing:
        panel, style = self._inside_border, self._style
        self._shapes.append(Rect(panel, Paint(style.wash(face.colour, 0.11)), _CORNER_RADIUS))
        self._draw_header(face)
        edge = deepened(face.colour) if style.save_ink else face.colour
        self._shapes.append(Rect(panel, Paint(None, edge, 1.2), _CORNER_RADIUS))
        left, width = panel.x + _TEXT_PADDING, panel.width - 2 * _TEXT_PADDING
        top, bottom = panel.y + _HEADER_HEIGHT + 1.5 * MM, self._draw_footer(face, left, width) - 1.2 * MM
        top += self._draw_signs(face, complex(left, top), width)
        if face.region or face.price:
            bottom -= 9 * MM
            self._draw_region_and_price(face, BBox(left, bottom + MM, width, 8 * MM))
        self._draw_body(face, BBox(left, top, width, bottom - top))
        return Drawing(self._width, self._height, self._shapes, title)

    def back(self, deck_id: str, title: str, bleed: float | None = None) -> Drawing:
        """Draws a deck's common back. Its picture reaches the edge of the card only when there is a bleed."""
        panel, style, deck = self._inside_border, self._style, self._style.decks[deck_id]
        picture, logo = style.pack.rules.looks.decks[deck_id].back, style.pack.rules.box.logo
        if picture and not style.save_ink:
            box = panel if bleed is None else BBox(0, 0, self._width, self._height).inset(-bleed)
            return Drawing(self._width, self._height, [draw_covering(picture, box)], title)
        ground, ink = style.band(deck.colour)
        self._shapes.append(Rect(panel, Paint(ground), _CORNER_RADIUS))
        self._shapes.append(Rect(panel.inset(2 * MM), Paint(None, ink, 0.9), 1.5 * MM))
        if not style.save_ink:
            self._shapes.append(Path(_diamond_pattern_path(panel.inset(3.6 * MM)), Paint(mix(ground, ink, 0.1))))
        middle = panel.centre - 9j * MM
        self._shapes.append(Circle(middle, 15 * MM, Paint(WHITE, ink if style.save_ink else mix(ground, ink, 0.5), 2)))
        icon = draw_icon(deck.icon or "cards", middle, 20 * MM, deepened(deck.colour), style.wash(deck.colour))
        self._shapes.append(icon)
        room = panel.width - 8 * MM
        if logo:
            self._shapes += draw_logo(logo, BBox.around(complex(middle.real, panel.y + 10 * MM), room / 2, 11 * MM))
        self._fit_text([headline(deck.name, ink)], BBox.around(middle + 26j * MM, room, 16 * MM), 17, 0.4)
        foot = BBox.around(complex(panel.centre.real, panel.bottom - 7.5 * MM), room, 8 * MM)
        self._fit_text([Paragraph(style.title, 1, False, ink, "middle")], foot, 8.5, 0.5)
        return Drawing(self._width, self._height, self._shapes, title)

    def _draw_header(self, face: Face) -> None:
        panel = self._inside_border
        ground, ink = self._style.band(face.colour)
        band = BBox(panel.x, panel.y, panel.width, _HEADER_HEIGHT)
        self._shapes += [
            Rect(band, Paint(ground), _CORNER_RADIUS),
            Rect(BBox(band.x, band.centre.imag, band.width, _HEADER_HEIGHT / 2), Paint(ground)),
            Path(line(*band.corners[2:]), Paint(None, ink if self._style.save_ink else ground, 0.6)),
        ]
        middle = complex(band.x + 5.8 * MM, band.centre.imag)
        self._shapes += [Circle(middle, 4.7 * MM, Paint(WHITE)), *self._style.badge(face.deck, middle, 4.1 * MM)]
        room = BBox(band.x + 11.5 * MM, band.y + 0.8 * MM, band.width - 13 * MM, _HEADER_HEIGHT - 1.4 * MM)
        self._fit_text([Paragraph(face.title, 1, True, ink)], room, 11, 0.5)

    def _draw_signs(self, face: Face, corner: complex, width: float) -> float:
        """Draws the face's captioned icons in rows, and returns the height that they take."""
        colour, at, row = mix(deepened(face.colour), INK, 0.3), 0j, 4.6 * MM
        for icon, words in face.signs:
            length = 4.8 * MM + text_width(words, 7, True)
            if at.real and at.real + length > width:
                at = 1j * (at.imag + row)
            self._shapes.append(draw_icon(icon, corner + at + (2 + 1.8j) * MM, 4 * MM, colour))
            self._shapes.append(Label(corner + at + (4.8 + 2.7j) * MM, words, 7, colour, True))
            at += length + 2.2 * MM
        return at.imag + row + 0.4 * MM if face.signs else 0

    def _draw_body(self, face: Face, box: BBox) -> None:
        """Draws the text at the largest size that fits. A picture gets a third of the room, plus any left over."""
        pad = 1.3 * MM

        def depth(aside: Sequence[Paragraph], size: float) -> float:
            return set_text(aside, 0, box.width - 2 * pad, size, SMALLEST_TEXT).height + 2 * pad

        def needed(size: float) -> float:
            body = set_text(face.body, 0, box.width, size, SMALLEST_TEXT).height
            return body + sum(depth(aside, size) + pad for aside in face.asides)

        size, room = _MAX_FONT_SIZE, box.height * (0.64 if face.picture else 1)
        while size > SMALLEST_TEXT and needed(size) > room:
            size = max(size - 0.25, SMALLEST_TEXT)
        most = box.height if needed(size) <= room else box.height / (len(face.asides) + 1)
        for aside in reversed(face.asides):
            height = min(depth(aside, size), most) + 0.01
            panel = BBox(box.x, box.bottom - height, box.width, height)
            self._shapes.append(Rect(panel, Paint(WHITE, mix(face.colour, WHITE, 0.3), 0.6), 1.5 * MM))
            self._fit_text(aside, panel.inset(pad), size)
            box = box._replace(height=box.height - height - 0.9 * pad)
        body = set_text(face.body, 0, box.width, size, SMALLEST_TEXT).height
        spare = box.height - body - pad
        if face.picture:
            spare = max(spare, 12 * MM)
            self._shapes.append(Picture(face.picture, box._replace(height=spare)))
            box = BBox(box.x, box.y + spare + pad / 2, box.width, box.height - spare - pad / 2)
        elif spare > 20 * MM and not face.asides:
            side = min(spare - 5 * MM, 0.62 * spare)
            middle = complex(box.centre.real, box.bottom - spare / 2)
            shade = self._style.wash(face.colour, 0.4)
            if face.figure:
                height = min(side, 0.85 * box.width / text_width(face.figure, 1, True))
                self._shapes.append(centred(middle, face.figure, height, deepened(face.colour), True))
            else:
                self._shapes.append(draw_icon(face.deck.icon or "cards", middle, side, deepened(face.colour), shade))
        self._fit_text(face.body, box, size)

    def _draw_region_and_price(self, face: Face, box: BBox) -> None:
        if face.price:
            size = min(13, 24 * MM / text_width(face.price, 1, True))
            self.cut |= size < SMALLEST_TEXT
            width = text_width(face.price, size, True) + 4 * MM
            tag = BBox(box.right - width, box.y, width, box.height)
            self._shapes.append(Rect(tag, Paint(WHITE, INK, 0.9), 2 * MM))
            self._shapes.append(centred(tag.centre, face.price, size, INK, True))
            box = box._replace(width=box.width - width - MM)
        if face.region:
            self._shapes += self._style.region_tag(face.region, complex(box.x + 3.2 * MM, box.centre.imag), 8.5)
            beside_tag = box._replace(x=box.x + 7.6 * MM, width=box.width - 7.6 * MM)
            self._fit_text([Paragraph(face.region.name, 1, True)], beside_tag, 9, 0.5)

    def _draw_footer(self, face: Face, left: float, width: float) -> float:
        """Draws the footer at the bottom of the card, and returns the y of its top."""
        room = width - text_width(face.number, SMALLEST_TEXT, True) - MM
        words, bottom = [Paragraph(face.footer, colour=GREY)], self._inside_border.bottom - 1.1 * MM
        height = min(set_text(words, 0, room, SMALLEST_TEXT).height, 9 * MM) + 0.01
        self._fit_text(words, BBox(left, bottom - height, room, height), SMALLEST_TEXT)
        baseline = complex(left + width, bottom - 0.27 * SMALLEST_TEXT)
        self._shapes.append(Label(baseline, face.number, SMALLEST_TEXT, GREY, True, "end"))
        return bottom - max(height, 2.7 * MM)

    def _fit_text(self, paragraphs: Sequence[Paragraph], box: BBox, size: float, down: float = 0) -> None:
        block = fit_text(paragraphs, box, size, SMALLEST_TEXT, down)
        self._shapes += block.labels
        self.cut |= block.cut


def _diamond_pattern_path(box: BBox) -> str:
    columns, rows = round(box.width / (7 * MM)), round(box.height / (9 * MM))
    across, down = box.width / columns / 2, box.height / rows / 2
    cells = product(range(columns), range(rows))
    centres = (complex(box.x + (2 * x + 1) * across, box.y + (2 * y + 1) * down) for x, y in cells)
    return "".join(polygon(at - across, at - 1j * down, at + across, at + 1j * down) for at in centres)
