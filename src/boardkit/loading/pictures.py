"""Puts a pack's pictures and fonts inside its data, so that a save or an export stands alone."""

from __future__ import annotations

import base64
from base64 import b64encode
from collections.abc import Mapping

from boardkit.engine import limits
from boardkit.errors import DataPath
from boardkit.game.saves.pictures import SHARED
from boardkit.loading import photos
from boardkit.loading.nodes import Node, Place, Report, brief
from boardkit.text import fonts

_SIGNATURES = {"data:image/png;base64,": photos.PNG, "data:image/jpeg;base64,": photos.JPEG}


class Pictures:
    """The pictures of one load, each read once however often it is named."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._read: dict[object, str | None] = {}
        self.shared: Mapping[str, Node] = {}
        """The pack's own `pictures`."""

    def embed(self, node: Node, path: DataPath) -> Node | None:
        """The picture that a node names, as a data URI. Its bytes say what it is, not its name."""
        name, size = node.value, photos.BOARD if path in (("board", "picture"), ("cover",)) else photos.CARD
        if name.startswith(SHARED) and name.removeprefix(SHARED) in self.shared:
            name = str(self.shared[name.removeprefix(SHARED)].value)
        key = name if name.startswith("data:") else (node.at.source and node.at.source.folder, name, size)
        if self._read.get(key) is None:
            self._read[key] = self._uri(name, node.at, path, size)
        return node.holding(self._read[key]) if self._read[key] else None

    def _uri(self, name: str, at: Place, path: DataPath, size: photos.Size) -> str | None:
        report = self._report
        if name.startswith("data:"):
            if _is_picture(name):
                return name
        elif at.source is None or at.source.folder is None:
            report.add(at, "no_folder", path, file=brief(name))
            return None
        elif (content := at.source.folder.read(name, at, report, limits.PICTURE_BYTES)) is None:
            return None
        elif uri := _as_uri(content, size, at, report):
            return uri
        elif content[4:8] == b"ftyp":
            report.add(at, "heic_picture", path, file=brief(name))
            return None
        else:
            report.budget.spend(at, len(content) // 10_000)
        report.add(at, "not_a_picture", path, file=brief(name))
        return None


def inserted(content: bytes, at: Place, report: Report) -> Node | None:
    """A picture that came inside a sheet or a quiz file."""
    uri = _as_uri(content, photos.CARD, at, report)
    if uri is None:
        report.warn(at, "inserted_not_a_picture")
    return None if uri is None else Node(uri, at)


def _as_uri(content: bytes, size: photos.Size, at: Place, report: Report) -> str | None:
    prefix = _prefix(content)
    if prefix and (content, size) not in report.prepared:
        report.budget.spend(at, 20 + len(content) // 10_000)
        small = photos.prepared(content, size)
        uri = _prefix(small) + base64.b64encode(small).decode("ascii")
        report.budget.spend_on_text(at, uri)
        # The last one is enough for a picture inserted in row after row, and photos are too heavy to keep.
        report.prepared = {(content, size): uri}
    return report.prepared[content, size] if prefix else None


def _prefix(content: bytes) -> str:
    return next((prefix for prefix, signature in _SIGNATURES.items() if content.startswith(signature)), "")


def _is_picture(uri: str) -> bool:
    head, comma, body = uri.partition(",")
    try:
        return _prefix(base64.b64decode(body, validate=True)) == head + comma
    except ValueError:
        return False


def embed_font(node: Node, path: DataPath, report: Report) -> Node | None:
    """The font that a node names, as a data URI."""
    name, at = node.value, node.at
    if name.startswith("data:"):
        uri = name
    elif at.source is None or at.source.folder is None:
        report.add(at, "no_folder", path, file=brief(name))
        return None
    elif (content := at.source.folder.read(name, at, report, limits.FILE_BYTES)) is None:
        return None
    else:
        uri = fonts.DATA_URI + b64encode(content).decode("ascii")
        report.budget.spend_on_text(at, uri)
    try:
        fonts.embedded(uri)
    except ValueError:
        report.add(at, "not_a_font", path, file=brief(name))
        return None
    return node.holding(uri)
