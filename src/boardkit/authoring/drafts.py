"""Holds a pack as one editable mapping (a draft), and works out how a draft differs from its base."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from boardkit.authoring.scaffold import new_pack
from boardkit.authoring.starters import File
from boardkit.engine.model import PackData
from boardkit.errors import DataPath, PackError
from boardkit.loading.board_edits import AUTO
from boardkit.loading.building import Build
from boardkit.loading.chain import PackSource, read_chain
from boardkit.loading.files import GEOJSON_SUFFIXES
from boardkit.loading.loader import build_in_every_language, load_pack
from boardkit.loading.nodes import FaultLog, Node
from boardkit.loading.plugins import named_packs
from boardkit.loading.shapes import Shape, pack_shape
from boardkit.text import translate
from boardkit.text.locales import LANGUAGES, nearest

Draft: TypeAlias = dict[str, PackData]
"""A resolved pack whose rules and legends still have their `{blanks}`, and which may have faults."""

# One fault inside any of these costs the rest of it, so it is put back whole.
_LEFT_OUT_WHOLE = ("challenge", "effects", "on_pass", "on_stop", "setup", "turn", "before_turn", "after_turn")
_NOT_TYPED_IN_FORMS = (
    "picture",
    "logo",
    "cover",
    "back",
    "font",
    "bold_font",
    "cards",
    "squares",
    "colour",
    "languages",
)


def read_draft(source: PackSource, *, by_name: bool = False) -> Draft:
    """Reads a pack as a draft. Raises PackError if the pack does not load.

    With `by_name`, a map keeps what it leaves to the atlas: its outline's name, its towns' names and `roads: auto`.
    """
    report = FaultLog()
    # A draft's languages may change while it is edited, so it keeps every translation that its bases have ready.
    build = build_in_every_language(read_chain(source, report), report)
    if build.pack is None or build.resolved is None or build.translations is None:
        load_pack(source)  # This raises the same faults, at more precise places.
        raise PackError(build.faults)
    return _draft_of(build, by_name)


def _draft_of(build: Build, by_name: bool = False) -> Draft:
    assert build.resolved is not None and build.translations is not None
    written = build.translations.pack.entries()
    draft: Draft = build.resolved.plain()
    if by_name and "board" in written:
        draft["board"] = _board_by_name(draft["board"], written["board"].plain())
    return draft | {key: written[key].plain() for key in ("rules", "kinds", "house_rules") if key in written}


def read_faulty_draft(source: PackSource) -> Draft | None:
    """Reads a pack that does not load, with its faults still in it. Returns None if too little of it can be read."""
    report = FaultLog()
    try:
        build = build_in_every_language(read_chain(source, report), report)
    except PackError:
        return None
    if build.resolved is None or "turn" not in build.resolved.entries():
        return None
    draft = _draft_of(build)
    for fault in build.reading_faults:
        if not fault.warning:
            _put_back(draft, build.written, fault.path)
    return draft


def _put_back(draft: Draft, written: Node, path: DataPath) -> None:
    """Returns to a draft the faulty value that loading left out, so that the author can mend it and not retype it."""
    whole = next((at + 1 for at, step in enumerate(path) if step in _LEFT_OUT_WHOLE), len(path))
    owner: PackData = draft
    shape = pack_shape()
    for step in path[: whole - 1]:
        written, shape = written.child(str(step)), shape.child(str(step))
        members = {one.get("id"): one for one in owner if isinstance(one, dict)} if isinstance(owner, list) else owner
        if not isinstance(owner := members.get(step), dict | list):
            return
    key = str(path[whole - 1]) if path else ""
    value = written.child(key).plain()
    if not isinstance(owner, dict) or value is None:
        return
    if key == "challenge" and isinstance(value, dict):
        lists = {
            name: [one]
            for name, one in value.items()
            if name in ("wrong", "accept", "items") and not isinstance(one, list)
        }
        kept = {name: one for name, one in value.items() if name in shape.child(key).properties and one is not None}
        owner[key] = {"kind": "choice" if "wrong" in value else "text"} | kept | lists
    elif key in _LEFT_OUT_WHOLE or (
        key in shape.properties and key not in _NOT_TYPED_IN_FORMS and isinstance(value, str | int | float)
    ):
        owner[key] = value


def _board_by_name(resolved: Draft, written: Draft) -> Draft:
    board, outline = dict(resolved), written.get("outline", [])
    parts = [outline] if isinstance(outline, str) else outline
    if parts and all(isinstance(part, str) and not part.lower().endswith(GEOJSON_SUFFIXES) for part in parts):
        board = _without_keys(board, {"nearby_land"} - written.keys()) | {"outline": outline}
    roads = written.get("roads")
    if isinstance(roads, dict) and not roads.get("add") and not roads.get("remove"):
        squares = [{"id": name} | square for name, square in written["squares"].items()]
        board = _without_keys(board, {"ferries"}) | {"squares": squares, "roads": AUTO}
        board |= {key: written[key] for key in ("squares_for", "ferries") if key in written}
    return board


def installed_base(source: PackSource) -> str | None:
    """The name of this pack if it is installed, or else that of the nearest installed pack that it extends."""
    names = {folder.resolve(): name for name, folder in named_packs().items()}
    folders = (layer.folder.real for layer in reversed(read_chain(source, FaultLog())) if layer.folder)
    return next((names[folder] for folder in folders if folder in names), None)


def starter_draft(
    title: str,
    lang: str,
    base: str | None = None,
    board: Literal["track", "map"] = "track",
    *,
    region: str | Sequence[str] = (),
    towns: File | None = None,
    cards: File | None = None,
    by_name: bool = False,
) -> Draft:
    """The draft of the pack that `boardkit new` would write. `new_pack` and `read_draft` explain the arguments."""
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place) / "".join(letter if letter.isalnum() else "_" for letter in title[:60] or "game")
        new_pack(folder, base=base, board=board, lang=lang, region=region, towns=towns, cards=cards)
        return read_draft(folder, by_name=by_name) | {"name": title}


def with_constants(draft: Draft, constants: Mapping[str, object]) -> Draft:
    """A copy of the draft with some constants changed, as `--set` does."""
    return draft | {"constants": dict(load_pack(draft, constants=constants).rules.constants)} if constants else draft


def in_own_languages(draft: Draft, like: Draft | None = None) -> Draft:
    """Keeps only the draft's languages, or those of `like`, in its texts. A single language gives plain strings."""
    languages = (like or draft)["languages"]
    spare = {code for code in LANGUAGES[2:] if not nearest(code, languages)}

    def kept(value: PackData, shape: Shape) -> PackData:
        if shape.name == "effects":
            return _without_languages(value, spare)
        if isinstance(value, list):
            return [kept(item, shape.item) for item in value]
        if not isinstance(value, dict):
            return value
        if shape.name != "text":
            return {key: kept(item, shape.child(key)) for key, item in value.items()}
        if len(languages) == 1:
            return translate(value, languages[0])
        return {code: wording for code, wording in value.items() if code in languages} or value

    # `messages` never gets plain strings, because a translation of the interface must keep its language code.
    messages = {"messages": _without_languages(draft["messages"], spare)} if "messages" in draft else {}
    return dict(kept(draft, pack_shape())) | messages


def _without_languages(value: PackData, spare: set[str]) -> PackData:
    """Drops a base's unused translations from effects or messages, where a text is known only by its keys."""
    if isinstance(value, list):
        return [_without_languages(item, spare) for item in value]
    if not isinstance(value, dict):
        return value
    if "en" in value and value.keys() <= set(LANGUAGES):
        return {code: wording for code, wording in value.items() if code not in spare}
    return {key: _without_languages(item, spare) for key, item in value.items()}


def differences(base: Draft, draft: Draft) -> Draft:
    """The edits that turn `base` into `draft`, written as a variant. A changed board is replaced whole."""
    base, draft = in_own_languages(base, draft), in_own_languages(draft)
    is_new_board = "board" in draft and draft["board"] != base.get("board")
    apart = {"id", "plugins", "format", *(["board"] if is_new_board else [])}
    found = record_changes(_without_keys(base, apart), _without_keys(draft, apart), pack_shape())
    plugins = [name for name in draft.get("plugins", ()) if name not in base.get("plugins", ())]
    if plugins:
        found["plugins"] = plugins
    return found | ({"replace": {"board": draft["board"]}} if is_new_board else {})


def _without_keys(record: Draft, keys: set[str]) -> Draft:
    return {key: value for key, value in record.items() if key not in keys}


def record_changes(old: Draft, new: Draft, shape: Shape) -> Draft:
    found = {
        key: _difference_as_variant_edit(old.get(key), value, shape.properties.get(key) or Shape(True))
        for key, value in new.items()
        if value != old.get(key)
    }
    return found | ({"remove": gone} if (gone := [key for key in old if key not in new]) else {})


def _difference_as_variant_edit(old: PackData, new: PackData, shape: Shape) -> PackData:
    if not (shape.verbs and isinstance(old, dict) and isinstance(new, dict)):
        return new
    if "add" not in shape.verbs:
        return record_changes(old, new, shape)
    entry = shape.entry or Shape(True)
    edits = {
        "remove": [name for name in old if name not in new],
        "change": {
            name: _difference_as_variant_edit(old[name], one, entry)
            for name, one in new.items()
            if old.get(name, one) != one
        },
        "add": {name: one for name, one in new.items() if name not in old},
    }
    return {verb: edit for verb, edit in edits.items() if edit}
