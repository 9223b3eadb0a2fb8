"""Writes a drawing as self-contained SVG, with no script. Its only style is an embedded font, if one is asked for."""

from __future__ import annotations

from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from html import escape

from boardkit.render.shapes import Circle, Drawing, Group, Label, Paint, Path, Picture, Rect, Shape, number, pair
from boardkit.render.typesetting import current_font
from boardkit.text import printable
from boardkit.text.fonts import DATA_URI, Font

# These three fonts have the same character widths, so labels fit whichever one the viewer has.
_FONT_FAMILIES = "Liberation Sans, Arial, Helvetica, sans-serif"


def write_svg(drawing: Drawing, lang: str, embed_font: bool = False) -> str:
    writer = _SvgWriter()
    body = "\n".join(map(writer.shape, drawing.shapes))
    width, height = number(drawing.width), number(drawing.height)
    family, faces = writer.fonts() if embed_font else ("", "")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" lang="{_escape_text(lang)}"'
        f' font-family="{family}{_FONT_FAMILIES}" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{_escape_text(drawing.title)}</title>\n{faces}{writer.definitions()}{body}\n</svg>\n"
    )


@lru_cache(maxsize=8)
def _subset(font: Font, characters: frozenset[str]) -> bytes:
    """Cutting a font down is slow, and a board that is drawn again usually has the same characters."""
    return font.subset(characters)


class _SvgWriter:
    def __init__(self) -> None:
        self._picture_ids: dict[str, str] = {}
        self._characters_used: dict[bool, set[str]] = {False: set(), True: set()}

    def fonts(self) -> tuple[str, str]:
        """A font family's name, and a `<style>` that embeds it with only the characters written so far."""
        files = {
            bold: _subset(current_font(bold), frozenset(used)) for bold, used in self._characters_used.items() if used
        }
        family = "font-" + sha256(b"".join(files.values())).hexdigest()[:16]
        faces = "".join(
            f"@font-face{{font-family:{family};font-weight:{700 if bold else 400};"
            f"src:url({DATA_URI}{b64encode(content).decode()})}}"
            for bold, content in files.items()
        )
        return f"{family}, ", f"<style>{faces}</style>\n"

    def definitions(self) -> str:
        """The `<defs>` element, which holds each picture once, however many squares show it."""
        symbols = "".join(
            f'<symbol id="{name}"><image width="100%" height="100%" href="{_escape_text(uri)}"/></symbol>'
            for uri, name in self._picture_ids.items()
        )
        return f"<defs>{symbols}</defs>\n" if symbols else ""

    def shape(self, shape: Shape) -> str:
        match shape:
            case Path(data, paint):
                return f'<path d="{data}"{_paint_attributes(paint)}/>'
            case Circle(centre, radius, paint):
                place = _number_attributes(cx=centre.real, cy=centre.imag, r=radius)
                return f"<circle{place}{_paint_attributes(paint)}/>"
            case Rect(box, paint, radius):
                return f"<rect{_number_attributes(**box._asdict(), rx=radius)}{_paint_attributes(paint)}/>"
            case Label(at, text, size, colour, bold, anchor):
                self._characters_used[bold].update(text)
                weight = ' font-weight="bold"' if bold else ""
                look = f'font-size="{number(size)}" fill="{colour}" text-anchor="{anchor}"{weight}'
                return f"<text{_number_attributes(x=at.real, y=at.imag)} {look}>{_escape_text(text)}</text>"
            case Picture(uri, box, opacity):
                # Name a picture by a hash of its content, so that two boards in one page cannot mix up their pictures.
                if uri not in self._picture_ids:
                    self._picture_ids[uri] = "picture-" + sha256(uri.encode()).hexdigest()[:16]
                return f'<use href="#{self._picture_ids[uri]}"{_number_attributes(**box._asdict(), opacity=opacity)}/>'
            case Group():
                return self._group_element(shape)

    def _group_element(self, group: Group) -> str:
        attributes = "".join(f' data-{name}="{_escape_text(value)}"' for name, value in group.data.items())
        if group.at or group.turn or group.scale != 1:
            turn = f" rotate({number(group.turn)})" if group.turn else ""
            attributes += f' transform="translate({pair(group.at)}){turn} scale({group.scale:.4g})"'
        inside = "".join(map(self.shape, group.shapes))
        if group.clip is not None:
            view = " ".join(map(number, group.clip))
            inside = f'<svg{_number_attributes(**group.clip._asdict())} viewBox="{view}">{inside}</svg>'
        title = "" if group.title is None else f"<title>{_escape_text(group.title)}</title>"
        return f"<g{attributes}>{title}{inside}</g>"


def _escape_text(text: str) -> str:
    return escape(printable(text))


def _number_attributes(**values: float) -> str:
    return "".join(f' {name}="{number(value)}"' for name, value in values.items())


def _paint_attributes(paint: Paint) -> str:
    written = f' fill="{paint.fill or "none"}"'
    if paint.stroke:
        written += f' stroke="{paint.stroke}" stroke-width="{number(paint.width)}"'
    if paint.dash:
        written += f' stroke-dasharray="{" ".join(map(number, paint.dash))}"'
    if paint.opacity != 1:
        written += f' opacity="{number(paint.opacity)}"'
    return written
