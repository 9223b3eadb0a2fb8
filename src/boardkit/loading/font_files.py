"""Puts a pack's font inside its data, as is done with its pictures."""

from __future__ import annotations

from base64 import b64encode

from boardkit.engine import limits
from boardkit.errors import DataPath
from boardkit.loading.nodes import Node, Report, brief
from boardkit.text import fonts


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
