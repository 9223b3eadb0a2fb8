"""Builds the HTML of a self-contained page. `boardkit publish` uses it, and so does the studio inside its page."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import re
import warnings
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from html import escape
from importlib.resources import files
from typing import NamedTuple

from boardkit import Pack, translate
from boardkit.apps.web.messages import page_words
from boardkit.apps.web.pack_info import board_picture
from boardkit.apps.web.pictures import svg_data_uri
from boardkit.errors import BoardkitError
from boardkit.loading import export_json
from boardkit.render import DrawingWarning
from boardkit.text.catalogs import PUBLISHING as MESSAGES
from boardkit.text.locales import main_part

VERSION = "314.0.8"
"""Pyodide's version."""
PACK_FILE = "/pack.json"
# This Content-Security-Policy allows no network address, so a pack can neither run scripts nor send data out.
_PAGE_CSP = (
    "default-src 'none'; script-src 'sha256-{boot}' blob: 'wasm-unsafe-eval'; worker-src blob:; "
    "style-src 'unsafe-inline'; img-src data: blob:; font-src data:; media-src data:; "
    "base-uri 'none'; form-action 'none'"
)
RUNTIME, ENGINE = "runtime", "engine"
LIBRARY = "/library"
"""The folder, on the worker's virtual disk, that Python imports from."""


class Part(NamedTuple):
    """A bundle of files that a page embeds for its worker, with their licences."""

    packed: str
    licences: str = ""


def language_part(code: str) -> str:
    return f"language:{code}"


def plugin_part(name: str) -> str:
    return f"plugin:{name}"


def packed(files: Mapping[str, bytes]) -> str:
    """Packs files as base 64 of gzip: a JSON line of names and sizes, then the contents. `python.js` unpacks it."""
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    whole = b"".join([index, b"\n", *(files[name] for name in names)])
    return base64.b64encode(gzip.compress(whole, compresslevel=5, mtime=0)).decode("ascii")


@dataclass(frozen=True)
class Page:
    title: str
    lang: str
    modules: Mapping[str, str]
    """The source of each JavaScript module, by file name. `main.js` is the entry point."""
    style: str
    settings: Mapping[str, object]
    """The values that the JavaScript modules import from `settings.js`."""
    parts: Mapping[str, Part] = field(default_factory=dict)
    picture: str | None = None
    """The data URI of a picture for the first screen, which shows while Python starts."""

    def html(self) -> str:
        boot = static_text("boardkit.apps.publishing", "boot.js")
        policy = _PAGE_CSP.format(boot=base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode())
        icon = base64.b64encode(static_text("boardkit.apps.web", "icon.svg").encode()).decode()
        # Pages with the same engine share their bytecode. The name only groups it, so that old groups can be dropped.
        release = zlib.crc32(self.parts[ENGINE].packed.encode()) if self.parts else None
        settings: dict[str, object] = {
            "lang": self.lang,
            "release": f"{VERSION} {release}",
            "own_words": page_words(MESSAGES),
        }
        settings |= self.settings
        board = escape(MESSAGES("page.board").render(self.lang))
        picture = f'<img src="{self.picture}" alt="{board}">\n' if self.picture else ""
        # Escape `<`, the only character that could close the script element early.
        program = json.dumps({"modules": self.modules, "settings": settings}).replace("<", "\\u003c")
        parts = "".join(
            f'<script type="text/plain" data-part="{escape(name)}">{part.packed}</script>\n'
            f"<pre hidden>{escape(part.licences, quote=False)}</pre>\n"
            for name, part in self.parts.items()
        )
        return f"""<!DOCTYPE html>
<html lang="{escape(self.lang)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(self.title)}</title>
<link rel="icon" href="data:image/svg+xml;base64,{icon}">
<style>{self.style}{static_text("boardkit.apps.publishing", "starting.css")}</style>
</head>
<body>
<div id="starting" role="status">
<h1>{escape(self.title)}</h1>
{picture}<p>{escape(MESSAGES("page.starting").render(self.lang))}</p>
<p class="late">{escape(MESSAGES("page.never_started").render(self.lang))}</p>
</div>
<div id="app"></div>
{parts}<script type="application/json" id="program">{program}</script>
<script>{boot}</script>
</body>
</html>
"""


def static_text(package: str, name: str) -> str:
    return files(package).joinpath(f"static/{name}").read_text(encoding="utf-8")


def modules_of(package: str) -> dict[str, str]:
    names = sorted(file.name for file in files(package).joinpath("static").iterdir() if file.name.endswith(".js"))
    return {name: static_text(package, name) for name in names if name != "boot.js"}


def table_page(title: str, lang: str, settings: Mapping[str, object], parts: Mapping[str, Part]) -> Page:
    """The page of `serve`, with a `link.js` that talks to a worker. With no parts, it uses its parent frame's."""
    sheets = re.findall(r'"static/([\w-]+\.css)"', static_text("boardkit.apps.web", "index.html"))
    style = "".join(static_text("boardkit.apps.web", name) for name in sheets) + ":root { color-scheme: dark; }"
    return Page(
        title, lang, modules_of("boardkit.apps.web") | modules_of("boardkit.apps.publishing"), style, settings, parts
    )


def game_page(pack: Pack, lang: str, available: Mapping[str, Part], origin: str, pace: float = 1) -> str:
    """The HTML of a published game. It includes only those of the `available` parts that the pack needs.

    `origin` names what it is published from, such as a folder. Pages with the same origin are editions of one game,
    and share their saves. A title cannot serve, since browsers may give all local files one storage.
    """
    plugins = pack.rules.box.plugins
    if missing := [name for name in plugins if plugin_part(name) not in available]:
        raise BoardkitError(MESSAGES("plugin.not_installed", name=missing[0]))
    spoken = [language_part(code if language_part(code) in available else main_part(code)) for code in pack.languages]
    names = [RUNTIME, ENGINE, *spoken, *map(plugin_part, plugins)]
    parts = {name: available[name] for name in names if name in available}
    parts["pack"] = Part(packed({PACK_FILE: export_json(pack).encode()}))
    settings = {
        # The hash keeps the author's folder names out of the page.
        "store": f"game {hashlib.sha256(origin.encode(errors='surrogatepass')).hexdigest()[:20]}",
        "former_store": f"game {pack.id} {translate(pack.name, pack.languages[0])}",
        "pace": pace,
    }
    page = table_page(translate(pack.name, lang), lang, settings, parts)
    return replace(page, picture=board_uri(pack, lang) if pack.rules.squares else None).html()


def board_uri(pack: Pack, lang: str) -> str:
    with warnings.catch_warnings():
        # `check` reports what is wrong with the drawing.
        warnings.simplefilter("ignore", DrawingWarning)
        return svg_data_uri(board_picture(pack, lang))
