"""Prepares a photo for sharing: rotates it upright, shrinks it, and removes metadata such as its location."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"

_PNG_METADATA_CHUNKS = (b"eXIf", b"tEXt", b"iTXt", b"zTXt", b"tIME", b"caBX")
_EXIF_ORIENTATION = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0([\x02-\x08])|\x12\x01\x03\0\x01\0\0\0([\x02-\x08])\0")
_MINIMAL_EXIF_SEGMENT = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0%b\0\0\0\0\0\0"
_JPEG_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_END_MARKER, _SCAN_MARKER, _EXIF_MARKER = 0xD9, 0xDA, 0xE1
MAX_PIXELS = 60_000_000


class DamagedPicture(ValueError):
    """A picture that cannot be decoded to its end."""


class HugePicture(ValueError):
    """A picture with too many pixels to decode."""


class SizeLimit(NamedTuple):
    max_side: int
    max_bytes: int


class JpegFrame(NamedTuple):
    width: int
    height: int
    channels: int


CARD = SizeLimit(1000, 150_000)
"""The limit for a card's picture, which gives over 250 dpi on a large card."""
BOARD = SizeLimit(4000, 3_000_000)
"""The limit for a board's picture, which gives about 400 dpi."""


def prepared(content: bytes, size: SizeLimit) -> bytes:
    """Returns the picture as an upright PNG or JPEG within the size limit, without its metadata.

    Raises DamagedPicture or HugePicture. If Pillow is missing, only the metadata is removed.
    """
    try:
        from PIL import Image, ImageOps
    except ImportError:
        return without_metadata(content)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
            is_upright = image.getexif().get(0x0112, 1) == 1 if content.startswith(JPEG) else b"eXIf" not in content
            is_plain = is_upright and image.mode in ("1", "L", "LA", "P", "RGB", "RGBA")
            is_small = max(image.size) <= size.max_side
            if is_plain and is_small and len(bare := without_metadata(content)) <= size.max_bytes:
                image.draft(None, (1, 1))  # Decoding a JPEG at its smallest size is enough to find damage.
                image.load()
                return bare
            shrunk = min(1, size.max_side / max(image.size))
            image.draft(None, (max(1, int(image.width * shrunk)), max(1, int(image.height * shrunk))))
            if image.width * image.height <= MAX_PIXELS:
                return _shrink_to_fit(ImageOps.exif_transpose(image) or image, size, is_photo=content.startswith(JPEG))
    except Image.DecompressionBombError:
        pass
    except Exception as error:  # A damaged file can make Pillow raise nearly anything.
        raise DamagedPicture from error
    raise HugePicture


def _shrink_to_fit(image: Image, size: SizeLimit, *, is_photo: bool) -> bytes:
    profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    is_clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    image = image if is_clear else image.convert("RGB")
    image.info = {"icc_profile": profile} if profile and len(profile) < size.max_bytes // 10 else {}
    side = size.max_side
    while True:
        image.thumbnail((side, side))
        for content in _candidate_encodings(image, is_photo=is_photo):
            if len(content) <= size.max_bytes:
                return content
        side = max(image.size) * 4 // 5


def _candidate_encodings(image: Image, *, is_photo: bool) -> Iterator[bytes]:
    """Yields encodings of the image, from the highest quality to the lowest."""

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
    """The width and the height in pixels, read from the header of a PNG or a JPEG."""
    if content.startswith(PNG):
        return max(1, int.from_bytes(content[16:20])), max(1, int.from_bytes(content[20:24]))
    frame = jpeg_frame(content)
    return frame and (max(1, frame.width), max(1, frame.height))


def jpeg_frame(content: bytes) -> JpegFrame | None:
    """What a JPEG's frame header says of the picture, or None if it has no such header."""
    header = next((part for part in _kept_jpeg_segments(content) if part[1:2] in (b"\xc0", b"\xc1", b"\xc2")), b"")
    if len(header) < 10:
        return None
    return JpegFrame(int.from_bytes(header[7:9]), int.from_bytes(header[5:7]), header[9])


def without_metadata(content: bytes) -> bytes:
    """Removes all metadata except the orientation, and any bytes after the end of the picture."""
    return b"".join(_kept_jpeg_segments(content) if content.startswith(JPEG) else _kept_png_chunks(content))


def _kept_png_chunks(content: bytes) -> Iterator[bytes]:
    at, kind = len(PNG), b""
    yield PNG
    while at < len(content) and kind != b"IEND":
        kind, end = content[at + 4 : at + 8], at + 12 + int.from_bytes(content[at : at + 4])
        end = end if kind.isalpha() else len(content)
        yield b"" if kind in _PNG_METADATA_CHUNKS else content[at:end]
        at = end


def _kept_jpeg_segments(content: bytes) -> Iterator[bytes]:
    at = 2
    yield content[:at]
    # Any number of 0xFF fill bytes may come before a marker, and decoders also skip stray bytes there.
    while (found := _JPEG_MARKER.search(content, at)) and content[found.start() + 1] not in (_SCAN_MARKER, _END_MARKER):
        at = found.start()
        marker, end = content[at + 1], at + 2 + max(2, int.from_bytes(content[at + 2 : at + 4]))
        segment = content[at:end]
        if marker == _EXIF_MARKER and (turn := _EXIF_ORIENTATION.search(segment[:1000])):
            yield _MINIMAL_EXIF_SEGMENT % (turn[1] or turn[2])
        elif marker <= 0xE0 or segment[4:].startswith((b"ICC_PROFILE", b"Adobe")):
            yield segment
        at = end
    # Stop at the end-of-image marker. Phones append videos and second pictures, which have their own metadata.
    yield b"".join(content[found.start() if found else at :].partition(b"\xff\xd9")[:2])
