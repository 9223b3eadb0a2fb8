"""Spares a page from compiling Python at each opening. It is the page's `sitecustomize`, which Python runs first.

Bytecode is tied to Pyodide's Python, so it cannot be made when the page is published. It is made here, and
`static/bytecode.js` keeps it in the browser. It is filed under a hash of its source, so it can never be stale.
"""

# Whatever is imported here is compiled at every start, so these modules are all built into the interpreter.
# ruff: noqa: PTH107, PTH123, PTH208
import gc
import marshal
import os
import zipimport
from _blake2 import blake2b
from importlib.machinery import SourceFileLoader

_KEPT_FOLDER = "/bytecode"
_known: dict[bytes, bytes] = {}
_new: dict[bytes, bytes] = {}


def compiled(path: str, source: bytes) -> object:
    key = blake2b(path.encode() + b"\0" + source, digest_size=20).digest()
    if key not in _known:
        _known[key] = _new[key] = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
    return marshal.loads(_known[key])


def take_new() -> bytes | None:
    """The batch of what has been compiled since the last call, for the browser to keep."""
    batch = marshal.dumps(_new) if _new else None
    _new.clear()
    return batch


def read_batches(folder: str) -> None:
    for name in os.listdir(folder):
        with open(f"{folder}/{name}", "rb") as file:
            content = file.read()
        os.remove(file.name)
        try:
            _known.update(marshal.loads(content))
        except (EOFError, ValueError, TypeError):
            continue  # A batch that was cut short only means compiling its modules again.


if __name__ == "sitecustomize":
    # Importing makes many objects and little garbage, so the collector need not run as often as it would.
    gc.set_threshold(50_000)
    read_batches(_KEPT_FOLDER)
    # The standard library is a zip file, whose importer has no public hook. Pyodide's version is pinned by its hashes.
    zipimport._compile_source = compiled  # type: ignore[attr-defined]
    SourceFileLoader.source_to_code = lambda self, source, path: compiled(path, source)  # type: ignore[assignment,method-assign,misc]
