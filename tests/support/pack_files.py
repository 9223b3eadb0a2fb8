"""Writes small packs to disk for the loader's tests."""

import base64
import io
import json
import zipfile
from importlib.resources import files as resources

import openpyxl
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

HERE = "‸"
"""Marks, in a file, the place that a fault must point at."""

RACE = """\
name: {fr: La course, en: The race}
money: {start: 100}
dice:
  die: {faces: 6}
  spinner: {faces: [joker], deck_faces: true}
constants: {fine: 5}
kinds:
  finish: {effects: win}
  jump:
    effects: {go_to: square.to}
  toll:
    name: {fr: Péage, en: Toll}
    effects:
      - pay: {amount: fine, to: bank}
      - call: bonus
board:
  length: 20
  squares:
    3: {kind: jump, to: 15}
    5: {kind: toll}
    8: {kind: jump, to: 20}
    20: {kind: finish}
decks:
  quiz:
    fields: {town: word}
    cards:
      q1:
        town: Riom
        challenge: {kind: choice, prompt: Which river, answer: Allier, wrong: [Loire, Rhône]}
      q2: {name: Two, price: 2}
  luck:
    cards:
      l1: {text: Lucky}
procedures:
  bonus:
    effects: {draw: luck}
turn:
  - roll
  - move: roll
"""

MAP = """\
dice: {die: {}}
board:
  type: graph
  squares:
    a: {}
    b: {}
    c: {}
    d: {effects: win}
    island: {}
  roads: [[a, b, c, d], [b, d]]
  ferries: [[d, island]]
turn: [roll, move: roll]
"""

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


SCHEMAS = {
    name: json.loads(resources("boardkit.schemas").joinpath(name).read_text("utf-8"))
    for name in ("pack.schema.json", "effects.schema.json")
}


def published_schema():
    """Validates a pack as an editor would."""
    registry = Registry().with_resources((name, Resource.from_contents(schema)) for name, schema in SCHEMAS.items())
    return Draft202012Validator({"$ref": "pack.schema.json"}, registry=registry)


def write_pack(folder, files):
    """`files` is the text of `pack.yaml`, or each file's text or bytes by name."""
    for name, content in ({"pack.yaml": files} if isinstance(files, str | bytes) else files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.replace(HERE, "").encode())
    return folder


def workbook(**tabs):
    """The bytes of an xlsx file, from each tab's rows. A cell may be a pair of a value and its format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for index, cell in enumerate(row, 1):
                value, style = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(number, index, value)
                written.number_format = style or written.number_format
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def cards_of(pack, deck):
    return {card["id"]: card for card in pack.data["decks"][deck]["cards"]}


def squares_of(pack):
    return {square["id"]: square for square in pack.data["board"]["squares"]}


def rezipped(content, changes):
    """An archive in which some parts are added, and others have one piece replaced by another."""
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name in {*old.namelist(), *changes}:
            change = changes.get(name, (b"", b""))
            assert not isinstance(change, tuple) or change[0] in old.read(name)
            new.writestr(name, old.read(name).replace(*change) if isinstance(change, tuple) else change)
    return file.getvalue()
