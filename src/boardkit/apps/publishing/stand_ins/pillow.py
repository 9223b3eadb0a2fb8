"""`PIL.Image`, as far as it takes to put a JPEG in a PDF, which holds one undecoded."""

from __future__ import annotations

from collections.abc import Collection
from typing import BinaryIO

from boardkit.loading.photos import JPEG, jpeg_frame

MAX_IMAGE_PIXELS = None
_MODE_BY_CHANNEL_COUNT = {1: "L", 3: "RGB", 4: "CMYK"}


class DecompressionBombError(Exception):
    pass


class Image:
    format = "JPEG"
    has_transparency_data = False

    def __init__(self, content: bytes) -> None:
        frame = jpeg_frame(content) if content.startswith(JPEG) else None
        if frame is None or frame.channels not in _MODE_BY_CHANNEL_COUNT:
            raise OSError("not a JPEG")
        self._jpeg_bytes, self.mode = content, _MODE_BY_CHANNEL_COUNT[frame.channels]
        self.width, self.height = self.size = frame.width, frame.height

    def convert(self, mode: str) -> Image:
        return self

    def tobytes(self) -> bytes:
        """ReportLab only uses them to tell one picture from another."""
        return self._jpeg_bytes


def open(file: BinaryIO, formats: Collection[str] = ()) -> Image:
    return Image(file.read())
