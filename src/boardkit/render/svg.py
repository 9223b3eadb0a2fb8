"""Writes a drawing as SVG, with no script and no outside resource, and no style unless it carries its font."""

from __future__ import annotations

from base64 import b64encode
from hashlib import sha256
from html import escape

from boardkit.render.font import current_font
from boardkit.render.shapes import Circle, Drawing, Group, Label, Paint, Path, Picture, Rect, Shape, number, pair
from boardkit.text import printable
from boardkit.text.fonts import DATA_URI

# These three share their widths, so labels fit wherever the drawing is shown.
_FONTS = "Liberation Sans, Arial, Helvetica, sans-serif"


def write_svg(drawing: Drawing, lang: str, embed_font: bool = False) -> str:
    writer = _Writer()
    body = "\n".join(map(writer.shape, drawing.shapes))
    width, height = number(drawing.width), number(drawing.height)
    family, faces = writer.fonts() if embed_font else ("", "")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" lang="{_text(lang)}"'
        f' font-family="{family}{_FONTS}" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{_text(drawing.title)}</title>\n{faces}{writer.definitions()}{body}\n</svg>\n"
    )


class _Writer:
    def __init__(self) -> None:
        self._pictures: dict[str, str] = {}
        self._characters: dict[bool, set[str]] = {False: set(), True: set()}

    def fonts(self) -> tuple[str, str]:
        """A family's name, and the style that defines it with the characters written so far."""
        files = {bold: current_font(bold).subset(used) for bold, used in self._characters.items() if used}
        family = "font-" + sha256(b"".join(files.values())).hexdigest()[:16]
        faces = "".join(
            f"@font-face{{font-family:{family};font-weight:{700 if bold else 400};"
            f"src:url({DATA_URI}{b64encode(content).decode()})}}"
            for bold, content in files.items()
        )
        return f"{family}, ", f"<style>{faces}</style>\n"

    def definitions(self) -> str:
        """Each picture once, however many squares show it."""
        symbols = "".join(
            f'<symbol id="{name}"><image width="100%" height="100%" href="{_text(uri)}"/></symbol>'
            for uri, name in self._pictures.items()
        )
        return f"<defs>{symbols}</defs>\n" if symbols else ""

    def shape(self, shape: Shape) -> str:
        match shape:
            case Path(data, paint):
                return f'<path d="{data}"{_paint(paint)}/>'
            case Circle(centre, radius, paint):
                return f"<circle{_numbers(cx=centre.real, cy=centre.imag, r=radius)}{_paint(paint)}/>"
            case Rect(box, paint, radius):
                return f"<rect{_numbers(**box._asdict(), rx=radius)}{_paint(paint)}/>"
            case Label(at, text, size, colour, bold, anchor):
                self._characters[bold].update(text)
                weight = ' font-weight="bold"' if bold else ""
                look = f'font-size="{number(size)}" fill="{colour}" text-anchor="{anchor}"{weight}'
                return f"<text{_numbers(x=at.real, y=at.imag)} {look}>{_text(text)}</text>"
            case Picture(uri, box, opacity):
                # Named by its content, so that two boards in one page cannot take each other's pictures.
                if uri not in self._pictures:
                    self._pictures[uri] = "picture-" + sha256(uri.encode()).hexdigest()[:16]
                return f'<use href="#{self._pictures[uri]}"{_numbers(**box._asdict(), opacity=opacity)}/>'
            case Group():
                return self._group(shape)

    def _group(self, group: Group) -> str:
        attributes = "".join(f' data-{name}="{_text(value)}"' for name, value in group.data.items())
        if group.at or group.turn or group.scale != 1:
            turn = f" rotate({number(group.turn)})" if group.turn else ""
            attributes += f' transform="translate({pair(group.at)}){turn} scale({group.scale:.4g})"'
        inside = "".join(map(self.shape, group.shapes))
        if group.clip is not None:
            view = " ".join(map(number, group.clip))
            inside = f'<svg{_numbers(**group.clip._asdict())} viewBox="{view}">{inside}</svg>'
        title = "" if group.title is None else f"<title>{_text(group.title)}</title>"
        return f"<g{attributes}>{title}{inside}</g>"


def _text(text: str) -> str:
    return escape(printable(text))


def _numbers(**values: float) -> str:
    return "".join(f' {name}="{number(value)}"' for name, value in values.items())


def _paint(paint: Paint) -> str:
    written = f' fill="{paint.fill or "none"}"'
    if paint.stroke:
        written += f' stroke="{paint.stroke}" stroke-width="{number(paint.width)}"'
    if paint.dash:
        written += f' stroke-dasharray="{" ".join(map(number, paint.dash))}"'
    if paint.opacity != 1:
        written += f' opacity="{number(paint.opacity)}"'
    return written
