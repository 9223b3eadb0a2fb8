"""The parts of a page: each a set of files for the worker's disk, packed as text, with their licences."""

from __future__ import annotations

import base64
import gzip
import json
from collections.abc import Mapping
from typing import NamedTuple

RUNTIME, ENGINE = "runtime", "engine"
LIBRARY = "/library"
"""The folder, on the worker's virtual disk, that Python imports from."""


class Part(NamedTuple):
    packed: str
    licences: str = ""


def language_part(code: str) -> str:
    return f"language:{code}"


def plugin_part(name: str) -> str:
    return f"plugin:{name}"


def packed(files: Mapping[str, bytes]) -> str:
    """Packs files as base 64 of gzip: a JSON line of names and sizes, then the contents. `worker.js` unpacks it."""
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    whole = b"".join([index, b"\n", *(files[name] for name in names)])
    return base64.b64encode(gzip.compress(whole, compresslevel=5, mtime=0)).decode("ascii")
