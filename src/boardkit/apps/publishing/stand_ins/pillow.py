"""`PIL.Image`, as far as it takes to put a JPEG in a PDF, which holds one undecoded."""

from __future__ import annotations

from collections.abc import Collection
from typing import BinaryIO

MAX_IMAGE_PIXELS = None
_MODES = {1: "L", 3: "RGB", 4: "CMYK"}
_FRAMES = (0xC0, 0xC1, 0xC2)


class DecompressionBombError(Exception):
    pass


class Image:
    format = "JPEG"
    has_transparency_data = False

    def __init__(self, content: bytes) -> None:
        self._content, at = content, 2
        while content[at : at + 1] == b"\xff" and at + 10 < len(content):
            if content[at + 1] in _FRAMES and content[at + 9] in _MODES:
                self.height, self.width = (int.from_bytes(content[start : start + 2]) for start in (at + 5, at + 7))
                self.size, self.mode = (self.width, self.height), _MODES[content[at + 9]]
                return
            at += 2 + int.from_bytes(content[at + 2 : at + 4])
        raise OSError("not a JPEG")

    def convert(self, mode: str) -> Image:
        return self

    def tobytes(self) -> bytes:
        """ReportLab only uses them to tell one picture from another."""
        return self._content


def open(file: BinaryIO, formats: Collection[str] = ()) -> Image:
    return Image(file.read())
