"""Puts a pack's pictures and fonts inside its data, so that a save or an export stands alone."""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping

from boardkit.engine import limits
from boardkit.errors import DataPath
from boardkit.game.saves.pictures import SHARED
from boardkit.loading import photos
from boardkit.loading.nodes import MESSAGES, FaultLog, Node, Place, brief
from boardkit.text import Phrase, fonts

_SIGNATURE_BY_URI_PREFIX = {"data:image/png;base64,": photos.PNG, "data:image/jpeg;base64,": photos.JPEG}


class Pictures:
    """The pictures of one load, each read once however often it is named."""

    def __init__(self, report: FaultLog) -> None:
        self._report = report
        self._uri_cache: dict[object, str | None] = {}
        self.shared: Mapping[str, Node] = {}
        """The pack's `pictures` section, which stores once each picture that is used in several places."""

    def embed(self, node: Node, path: DataPath) -> Node | None:
        """Reads the picture that a node names, as a data URI. The format comes from its bytes, not from its suffix."""
        name, size = node.value, photos.BOARD if path in (("board", "picture"), ("cover",)) else photos.CARD
        if name.startswith(SHARED) and name.removeprefix(SHARED) in self.shared:
            name = str(self.shared[name.removeprefix(SHARED)].value)
        key = name if name.startswith("data:") else (node.at.source and node.at.source.folder, name, size)
        if self._uri_cache.get(key) is None:
            self._uri_cache[key] = self._load_uri(name, node.at, path, size)
        return node.holding(self._uri_cache[key]) if self._uri_cache[key] else None

    def _load_uri(self, name: str, at: Place, path: DataPath, size: photos.SizeLimit) -> str | None:
        report = self._report
        if name.startswith("data:"):
            if _is_picture_uri(name):
                return name
        elif (content := at.read_file(name, path, report, limits.PICTURE_BYTES)) is None:
            return None
        elif _uri_prefix(content):
            return _shrink_to_uri(content, size, at, report, lambda problem: report.keep(at.fault(problem, path)))
        elif content[4:8] == b"ftyp":
            report.add(at, "heic_picture", path, file=brief(name))
            return None
        else:
            report.budget.spend(at, len(content) // 10_000)
        report.add(at, "not_a_picture", path, file=brief(name))
        return None


def embed_inserted_picture(content: bytes, at: Place, report: FaultLog) -> Node | None:
    """A node with the data URI of a picture that was inserted in a sheet or a quiz file."""
    if not _uri_prefix(content):
        report.warn(at, "inserted_not_a_picture")
        return None
    uri = _shrink_to_uri(content, photos.CARD, at, report, lambda problem: report.warn(at, "doubt", doubt=problem))
    return None if uri is None else Node(uri, at)


def _shrink_to_uri(
    content: bytes, size: photos.SizeLimit, at: Place, report: FaultLog, refuse: Callable[[Phrase], None]
) -> str | None:
    if (content, size) not in report.prepared:
        report.budget.spend(at, 20 + len(content) // 10_000)
        try:
            small = photos.prepared(content, size)
        except (photos.DamagedPicture, photos.HugePicture) as error:
            key = "huge_picture" if isinstance(error, photos.HugePicture) else "damaged_picture"
            refuse(MESSAGES(key, limit=photos.MAX_PIXELS // 10**6))
            return None
        uri = _uri_prefix(small) + base64.b64encode(small).decode("ascii")
        report.budget.spend_on_text(at, uri)
        # Cache only the last picture. That handles one picture repeated on many rows, and uses little memory.
        report.prepared = {(content, size): uri}
    return report.prepared[content, size]


def _uri_prefix(content: bytes) -> str:
    return next((prefix for prefix, signature in _SIGNATURE_BY_URI_PREFIX.items() if content.startswith(signature)), "")


def _is_picture_uri(uri: str) -> bool:
    head, comma, body = uri.partition(",")
    try:
        return _uri_prefix(base64.b64decode(body, validate=True)) == head + comma
    except ValueError:
        return False


def embed_font(node: Node, path: DataPath, report: FaultLog) -> Node | None:
    """The font that a node names, as a data URI."""
    name, at = node.value, node.at
    if name.startswith("data:"):
        uri = name
    elif (content := at.read_file(name, path, report, limits.FILE_BYTES)) is None:
        return None
    else:
        uri = fonts.DATA_URI + base64.b64encode(content).decode("ascii")
        report.budget.spend_on_text(at, uri)
    try:
        fonts.embedded(uri)
    except ValueError:
        report.add(at, "not_a_font", path, file=brief(name))
        return None
    return node.holding(uri)
