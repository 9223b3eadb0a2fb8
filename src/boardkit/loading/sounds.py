"""Puts a card's sound inside the pack's data, so that a save or an export stands alone."""

from __future__ import annotations

import base64
import re
from collections.abc import Mapping

from boardkit.engine import limits
from boardkit.errors import DataPath
from boardkit.game.saves.pictures import SHARED
from boardkit.loading.nodes import MESSAGES, FaultLog, Node, brief
from boardkit.text import Phrase

# Each format that browsers play: how its data URI starts, its files' suffix, and the bytes that they begin with.
_PLAYABLE_SOUND_FORMATS = (
    ("data:audio/mpeg;base64", "mp3", rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]"),
    ("data:audio/wav;base64", "wav", rb"RIFF....WAVE"),
    ("data:audio/ogg;base64", "ogg", rb"OggS"),
    ("data:audio/mp4;base64", "m4a", rb"....ftyp(?:M4A|mp4|iso|dash)"),
    ("data:audio/webm;base64", "webm", rb"\x1a\x45\xdf\xa3"),
    ("data:audio/flac;base64", "flac", rb"fLaC"),
)
SOUND_SUFFIX_BY_DATA_URI = {head: suffix for head, suffix, _ in _PLAYABLE_SOUND_FORMATS}


def sound_uri(content: bytes) -> str | None:
    """A sound as a data URI, or None if it is too large or in no known format."""
    head = next(
        (head for head, _, signature in _PLAYABLE_SOUND_FORMATS if re.match(signature, content, re.DOTALL)), None
    )
    return f"{head},{base64.b64encode(content).decode()}" if head and len(content) <= limits.SOUND_BYTES else None


def why_refused(name: str, content: bytes) -> Phrase:
    """The reason why `sound_uri` refuses a file."""
    key = "sound_too_big" if len(content) > limits.SOUND_BYTES else "not_a_sound"
    return MESSAGES(key, file=brief(name), limit=limits.SOUND_BYTES // 10**6)


def embed_sound(node: Node, path: DataPath, shared: Mapping[str, Node], report: FaultLog) -> Node | None:
    """The sound that a node names, as a data URI. `shared` is the pack's `pictures` section."""
    name, at = node.value, node.at
    if name.startswith(SHARED) and name.removeprefix(SHARED) in shared:
        name = str(shared[name.removeprefix(SHARED)].value)
    content: bytes | None
    if name.startswith("data:"):
        try:
            content = base64.b64decode(name.partition(",")[2], validate=True)
        except ValueError:
            content = b""
    elif (content := at.read_file(name, path, report, limits.PICTURE_BYTES)) is None:
        return None
    report.budget.spend(at, len(content) // 10_000)
    if (uri := sound_uri(content)) is None:
        report.keep(at.fault(why_refused(name, content), path))
        return None
    report.budget.spend_on_text(at, uri)
    return node.holding(uri)
