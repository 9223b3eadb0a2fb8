"""Writes a loaded pack out again: as one JSON file, or as a folder with its decks in sheets."""

from __future__ import annotations

import base64
import json
from collections.abc import Mapping
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Literal

from boardkit.engine.model import PackData
from boardkit.errors import BoardkitError
from boardkit.game.pack import Pack
from boardkit.game.saves.pictures import with_pictures_shared
from boardkit.loading.nodes import MESSAGES
from boardkit.loading.sounds import SOUND_SUFFIX_BY_DATA_URI

_SUFFIX_BY_DATA_URI = {"data:image/png;base64": "png", "data:image/jpeg;base64": "jpg", "data:font/ttf;base64": "ttf"}
_SUFFIX_BY_DATA_URI |= SOUND_SUFFIX_BY_DATA_URI


def export_json(pack: Pack) -> str:
    """The resolved pack, which `load_pack` reads back from a `.json` file."""
    return json.dumps(with_pictures_shared(pack.data), ensure_ascii=False, indent=2, default=dict) + "\n"


def export_sheets(
    pack: Pack, folder: str | PathLike[str], *, format: Literal["xlsx", "ods", "csv"] = "xlsx", lang: str = "en"
) -> list[Path]:
    """Writes a sheet for each deck, with headers in `lang`, and a `pack.yaml` that makes the folder the same pack.

    The folder must be new or empty. Returns the files written.
    """
    from boardkit.loading.sheets.tables import MAX_CELL_CHARACTERS
    from boardkit.loading.sheets.writer import as_sheet, card_table
    from boardkit.loading.yaml.writer import as_yaml

    data = json.loads(json.dumps(pack.data, default=dict))
    files: dict[str, bytes] = {}
    extract_pictures(data, files)
    for name, deck in data.get("decks", {}).items():
        table = card_table(deck["cards"], deck.get("fields", {}), lang)
        for row in table:
            if max(map(len, row)) > MAX_CELL_CHARACTERS:
                raise BoardkitError(MESSAGES("too_long_for_cell", card=row[0], limit=MAX_CELL_CHARACTERS))
        deck["cards"] = free_name(f"decks/{name}", format, files)
        files[deck["cards"]] = as_sheet(table, f".{format}", lang)
    if "board" in data:
        data["board"]["squares"] = {square.pop("id"): square for square in data["board"]["squares"]}
    files["pack.yaml"] = as_yaml(data).encode("utf-8")
    return write_folder(Path(folder), files)


def extract_pictures(data: dict[str, PackData], files: dict[str, bytes]) -> None:
    """Moves the pictures, sounds and fonts embedded in `data` into `files`, and leaves their names in their place."""
    board, decks = data.get("board", {}), data.get("decks", {})
    cards = [card for deck in decks.values() for card in deck["cards"]]
    owners = [("board", "picture", board)]
    owners += [(owner["id"], "picture", owner) for owner in (*board.get("squares", ()), *cards)]
    # A deck may declare an `icon` field for its own use, which is then no picture.
    with_icons = [card for deck in decks.values() if "icon" not in deck.get("fields", ()) for card in deck["cards"]]
    owners += [(f"{card['id']}_icon", "icon", card) for card in with_icons]
    owners += [(card["id"], "sound", card["challenge"]) for card in cards if "challenge" in card]
    owners += [(key, key, data) for key in ("logo", "cover", "font", "bold_font")]
    owners += [(f"{name}_back", "back", deck) for name, deck in decks.items()]
    for section in ("decks", "kinds", "pieces", "variables"):
        owners += [(name, "icon", owner) for name, owner in data.get(section, {}).items()]
    owners += [(face, face, die["icons"]) for die in data.get("dice", {}).values() for face in die.get("icons", ())]
    written: dict[str, str] = {}
    for name, key, owner in owners:
        head, _, body = owner.get(key, "").partition(",")
        if head in _SUFFIX_BY_DATA_URI:
            if body not in written:
                folder = "sounds" if key == "sound" else "pictures"
                written[body] = free_name(f"{folder}/{name}", _SUFFIX_BY_DATA_URI[head], files)
                files[written[body]] = base64.b64decode(body)
            owner[key] = written[body]


def free_name(stem: str, suffix: str, files: Mapping[str, bytes]) -> str:
    """A file name that is not in `files`. Case is ignored, because some file systems ignore it."""
    taken = {name.casefold() for name in files}
    while f"{stem}.{suffix}".casefold() in taken:
        stem += "_"
    return f"{stem}.{suffix}"


def write_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Writes files in a new or empty folder. If that fails, as on a full disk, it removes all that it made."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BoardkitError(MESSAGES("folder_not_empty", folder=folder))
        with ExitStack() as undo:
            for name, content in files.items():
                for parent in reversed((folder / name).parents):
                    if not parent.exists():
                        parent.mkdir()
                        undo.callback(parent.rmdir)
                undo.callback((folder / name).unlink, missing_ok=True)
                (folder / name).write_bytes(content)
            undo.pop_all()
    except OSError as error:
        raise BoardkitError(MESSAGES("cannot_write", file=error.filename or folder, reason=error.strerror)) from error
    return [folder / name for name in files]
