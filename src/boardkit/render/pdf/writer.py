"""Writes drawings as the pages of a PDF."""

from __future__ import annotations

import re
import struct
from base64 import b64decode
from cmath import rect
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from math import radians

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from boardkit.errors import BoardkitError
from boardkit.loading import photos
from boardkit.render.colours import channels
from boardkit.render.shapes import BBox, Circle, Drawing, Group, Label, Paint, Path, Picture, Rect, Shape
from boardkit.render.typesetting import current_font, label_box, unprintable
from boardkit.text import fonts
from boardkit.text.catalogs import RENDER as MESSAGES
from boardkit.text.fonts import Font

_MISSING_GLYPH_MARK = "□"
_PDF_ROUND_STYLE = 1
_PDF_EVEN_ODD_FILL = 0


def write_pdf(pages: Sequence[Drawing], bookmarks: dict[int, str], title: str, lang: str, pictures: Pictures) -> bytes:
    output = BytesIO()
    # `invariant` leaves out dates and random ids, so that the same pack always gives the same file. Starting in our own
    # font keeps ReportLab's default font, which is not embedded, out of it. The stubs mistype that argument.
    font = _register_font(current_font(False))
    canvas = Canvas(output, invariant=True, lang=lang, pageCompression=1, initialFontName=font)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("boardkit")
    canvas.setViewerPreference("PrintScaling", "None")
    for index, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        canvas.setBleedBox((0, 0, page.width, page.height))
        canvas.setTrimBox((page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed))
        if index in bookmarks:
            canvas.bookmarkPage(str(index))
            canvas.addOutlineEntry(bookmarks[index], str(index))
        canvas.transform(1, 0, 0, -1, 0, page.height)
        canvas.setLineCap(_PDF_ROUND_STYLE)
        canvas.setLineJoin(_PDF_ROUND_STYLE)
        _CanvasPainter(canvas, pictures).paint(page.shapes, 0, 1, None)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


class Pictures:
    """A cache that decodes each picture only once."""

    def __init__(self) -> None:
        self._decoded_pictures: dict[str, ImageReader | None] = {}

    def get(self, uri: str) -> ImageReader | None:
        """The decoded picture, or None if it is damaged."""
        if uri not in self._decoded_pictures:
            try:
                # An old save holds its pictures unprocessed, so shrink and rotate them as loading now does.
                content = photos.prepared(b64decode(uri.partition(",")[2]), photos.BOARD)
                opened = Image.open(BytesIO(content), formats=("PNG", "JPEG"))
                pixels = opened.convert("RGBA" if opened.has_transparency_data else "RGB")
                # Pass a JPEG as a file, so that ReportLab embeds it as it is, in a tenth of the space of raw pixels.
                self._decoded_pictures[uri] = ImageReader(BytesIO(content) if opened.format == "JPEG" else pixels)
            except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
                self._decoded_pictures[uri] = None
        return self._decoded_pictures[uri]


class _CanvasPainter:
    def __init__(self, canvas: Canvas, pictures: Pictures) -> None:
        self._canvas, self._pictures = canvas, pictures

    def paint(self, shapes: Iterable[Shape], origin: complex, axis: complex, window: BBox | None) -> None:
        """Paints shapes, mapping each point p to `origin + axis * p`. Shapes outside `window` are left out."""
        canvas = self._canvas
        for shape in shapes:
            if isinstance(shape, Group):
                self._paint_group(shape, origin, axis, window)
            elif window is None or window.meets(BBox.holding(origin + axis * at for at in _extent_of(shape).corners)):
                canvas.saveState()
                self._paint_shape(shape)
                canvas.restoreState()

    def _paint_group(self, group: Group, origin: complex, axis: complex, window: BBox | None) -> None:
        canvas, own = self._canvas, rect(group.scale, radians(group.turn))
        origin, axis = origin + axis * group.at, axis * own
        canvas.saveState()
        canvas.transform(own.real, own.imag, -own.imag, own.real, group.at.real, group.at.imag)
        if group.clip is not None:
            outline = canvas.beginPath()
            outline.rect(*group.clip)
            canvas.clipPath(outline, stroke=0)
            window = BBox.holding(origin + axis * corner for corner in group.clip.corners)
        self.paint(group.shapes, origin, axis, window)
        canvas.restoreState()

    def _paint_shape(self, shape: Shape) -> None:
        canvas = self._canvas
        match shape:
            case Path(data, paint):
                outline = canvas.beginPath()
                draw: dict[str, Callable[..., None]]
                draw = {"M": outline.moveTo, "L": outline.lineTo, "C": outline.curveTo, "Z": outline.close}
                for command, values in _parse_path(data):
                    draw[command](*values)
                canvas.drawPath(outline, fillMode=_PDF_EVEN_ODD_FILL, **self._apply_paint(paint))
            case Circle(centre, radius, paint):
                canvas.circle(centre.real, centre.imag, radius, **self._apply_paint(paint))
            case Rect(box, paint, radius) if radius:
                canvas.roundRect(*box, radius, **self._apply_paint(paint))
            case Rect(box, paint):
                canvas.rect(*box, **self._apply_paint(paint))
            case Label(at, text, size, colour, bold):
                canvas.transform(1, 0, 0, -1, label_box(shape).x, at.imag)
                canvas.setFillColorRGB(*channels(colour))
                missing = dict.fromkeys(map(ord, unprintable(text, bold)), _MISSING_GLYPH_MARK)
                across = 0.0
                for font, run in current_font(bold).runs(fonts.as_printed(text, current_font(bold)).translate(missing)):
                    canvas.setFont(_register_font(font), size)
                    canvas.drawString(across, 0, run)
                    across += canvas.stringWidth(run)
            case Picture(uri, box, opacity) if picture := self._pictures.get(uri):
                canvas.transform(1, 0, 0, -1, box.x, box.bottom)
                canvas.setFillAlpha(opacity)
                canvas.drawImage(picture, 0, 0, box.width, box.height, mask="auto", preserveAspectRatio=True)

    def _apply_paint(self, paint: Paint) -> dict[str, bool]:
        canvas = self._canvas
        alpha = None if paint.opacity == 1 else paint.opacity
        if paint.fill:
            canvas.setFillColorRGB(*channels(paint.fill), alpha=alpha)
        if paint.stroke:
            canvas.setStrokeColorRGB(*channels(paint.stroke), alpha=alpha)
            canvas.setLineWidth(paint.width)
        if paint.dash:
            canvas.setDash(list(paint.dash))
        return {"fill": bool(paint.fill), "stroke": bool(paint.stroke)}


@lru_cache(maxsize=16)
def _register_font(font: Font) -> str:
    digest = sha256(font.content).hexdigest()[:8]
    try:
        read = TTFont(f"boardkit-{digest}", BytesIO(font.content))
    except (TTFError, struct.error, LookupError, ValueError, AttributeError) as error:
        raise BoardkitError(MESSAGES("print.font", reason=error)) from error
    # ReportLab treats two fonts with the same internal name as one, so make the name unique.
    read.face.name += f"-{digest}".encode()
    pdfmetrics.registerFont(read)
    return read.fontName


@lru_cache(maxsize=4096)
def _parse_path(data: str) -> list[tuple[str, list[float]]]:
    return [(command, [*map(float, values.split())]) for command, values in re.findall(r"([MLCZ])([^MLCZ]*)", data)]


def _extent_of(shape: Path | Circle | Rect | Label | Picture) -> BBox:
    match shape:
        case Path(data, paint):
            numbers = [number for _, values in _parse_path(data) for number in values]
            points = map(complex, numbers[::2], numbers[1::2])
            return BBox.holding(points).inset(-paint.width)
        case Circle(centre, radius, paint):
            return BBox.around(centre, 2 * radius, 2 * radius).inset(-paint.width)
        case Rect(box, paint):
            return box.inset(-paint.width)
        case Label():
            return label_box(shape).inset(-shape.size / 4)
        case Picture(_, box):
            return box
