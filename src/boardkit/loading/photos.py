"""Makes a photo fit to be shared: upright, small, and with nothing in it about where it was taken."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"

_PNG_NOTES = (b"eXIf", b"tEXt", b"iTXt", b"zTXt", b"tIME", b"caBX")
_ORIENTATION = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0([\x02-\x08])|\x12\x01\x03\0\x01\0\0\0([\x02-\x08])\0")
_ONLY_ORIENTATION = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0%b\0\0\0\0\0\0"
_SCAN, _EXIF = 0xDA, 0xE1
_MOST_PIXELS = 60_000_000


class Size(NamedTuple):
    side: int
    weight: int


class JpegFrame(NamedTuple):
    width: int
    height: int
    channels: int


CARD = Size(1000, 150_000)
"""Over 250 dots to the inch on a large card."""
BOARD = Size(4000, 3_000_000)
"""About 400 dots to the inch across a board."""


def prepared(content: bytes, size: Size) -> bytes:
    """A PNG or a JPEG within that size. One that is so already comes back unchanged.

    One that cannot be decoded, or any where Pillow is missing, only loses its notes.
    """
    try:
        from PIL import Image, ImageOps
    except ImportError:
        return without_notes(content)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
            is_upright = image.getexif().get(0x0112, 1) == 1 if content.startswith(JPEG) else b"eXIf" not in content
            is_plain = is_upright and image.mode in ("1", "L", "LA", "P", "RGB", "RGBA")
            if is_plain and max(image.size) <= size.side and len(bare := without_notes(content)) <= size.weight:
                return bare
            shrunk = min(1, size.side / max(image.size))
            image.draft(None, (max(1, int(image.width * shrunk)), max(1, int(image.height * shrunk))))
            if image.width * image.height > _MOST_PIXELS:
                return without_notes(content)
            return _encoded(ImageOps.exif_transpose(image) or image, size, is_photo=content.startswith(JPEG))
    except Exception:  # A damaged file can make Pillow raise nearly anything.
        return without_notes(content)


def _encoded(image: Image, size: Size, *, is_photo: bool) -> bytes:
    profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    is_clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    image = image if is_clear else image.convert("RGB")
    image.info = {"icc_profile": profile} if profile and len(profile) < size.weight // 10 else {}
    side = size.side
    while True:
        image.thumbnail((side, side))
        for content in _encodings(image, is_photo=is_photo):
            if len(content) <= size.weight:
                return content
        side = max(image.size) * 4 // 5


def _encodings(image: Image, *, is_photo: bool) -> Iterator[bytes]:
    """The most faithful first."""

    def saved(image: Image, kind: str, quality: int = 0) -> bytes:
        image.save(file := io.BytesIO(), kind, quality=quality, icc_profile=image.info.get("icc_profile"))
        return file.getvalue()

    if not is_photo:
        yield saved(image, "PNG")
    if image.mode == "RGBA":
        yield saved(image.quantize(), "PNG")
    else:
        yield from (saved(image, "JPEG", quality) for quality in (85, 72, 60))


def dimensions(content: bytes) -> tuple[int, int] | None:
    """The width and the height that a picture states."""
    if content.startswith(PNG):
        return max(1, int.from_bytes(content[16:20])), max(1, int.from_bytes(content[20:24]))
    frame = jpeg_frame(content)
    return frame and (max(1, frame.width), max(1, frame.height))


def jpeg_frame(content: bytes) -> JpegFrame | None:
    """What a JPEG's frame header says of the picture, or None if it has no such header."""
    header = next((part for part in _jpeg_parts(content) if part[1:2] in (b"\xc0", b"\xc1", b"\xc2")), b"")
    if len(header) < 10:
        return None
    return JpegFrame(int.from_bytes(header[7:9]), int.from_bytes(header[5:7]), header[9])


def without_notes(content: bytes) -> bytes:
    """The same picture with no metadata but its orientation, and nothing after its end."""
    return b"".join(_jpeg_parts(content) if content.startswith(JPEG) else _png_parts(content))


def _png_parts(content: bytes) -> Iterator[bytes]:
    at, kind = len(PNG), b""
    yield PNG
    while at < len(content) and kind != b"IEND":
        kind, end = content[at + 4 : at + 8], at + 12 + int.from_bytes(content[at : at + 4])
        end = end if kind.isalpha() else len(content)
        yield b"" if kind in _PNG_NOTES else content[at:end]
        at = end


def _jpeg_parts(content: bytes) -> Iterator[bytes]:
    at = 2
    yield content[:at]
    while at + 4 <= len(content) and content[at] == 0xFF and content[at + 1] not in (_SCAN, 0xFF):
        marker, end = content[at + 1], at + 2 + max(2, int.from_bytes(content[at + 2 : at + 4]))
        segment = content[at:end]
        if marker == _EXIF and (turn := _ORIENTATION.search(segment[:1000])):
            yield _ONLY_ORIENTATION % (turn[1] or turn[2])
        elif marker <= 0xE0 or segment[4:].startswith((b"ICC_PROFILE", b"Adobe")):
            yield segment
        at = end
    # A phone may add a video, or a second picture with notes of its own.
    yield b"".join(content[at:].partition(b"\xff\xd9")[:2])
