"""Reads a board's squares and roads from sheets, and works out which id a cell refers to."""

from __future__ import annotations

import re
from collections.abc import Mapping

from boardkit.loading.nodes import FaultLog, Node, Place, Source, brief
from boardkit.loading.omissions import Omissions
from boardkit.loading.sheets.columns import LABELLED_ID, is_note
from boardkit.loading.sheets.reader import SheetReader, read_table
from boardkit.loading.sheets.tables import MAX_HEADER_ROW, CellValue, UnreadableCell, first_wording
from boardkit.loading.vocabulary import english_for
from boardkit.text import fold

_REFERENCE_FIELDS = ("kind", "region", "card", "to")
_MAX_ID_LENGTH = 64


def labelled(name: str, id_: str) -> str:
    """Formats a reference as `Name [id]`. It is read back by its id, so it survives a change of name."""
    return f"{name} [{id_}]" if name and name != id_ else id_


def id_from(name: str) -> str:
    return fold(name[:200]).replace(" ", "_")[:_MAX_ID_LENGTH]


def referenced_id(cell: Node) -> Node:
    """The id that a cell refers to: the cell itself, the id in `Name [id]`, or an id made from a name."""
    if not isinstance(cell.value, str) or (re.fullmatch(r"[\w/-]+", cell.value) and cell.value == cell.value.lower()):
        return cell
    found = LABELLED_ID.fullmatch(cell.value)
    return cell.holding(found[1] if found else id_from(cell.value) or cell.value)


def name_of(row: Node) -> str:
    return first_wording(row.child("name"))


def with_id(row: Node, report: FaultLog) -> Node | None:
    """Gives a row that has no id one made from its name. Reports a row that has neither, and returns None."""
    if "id" in row.entries():
        return row
    if made := id_from(name_of(row)):
        return row.holding(row.value | {"id": row.child("name").holding(made)})
    report.add(row.at, "row_without_name")
    return None


def read_squares(
    content: bytes,
    source: Source,
    tab: str,
    fields: Mapping[str, str],
    report: FaultLog,
    omissions: Omissions,
    on_track: bool,
) -> Node | None:
    sheets = SheetReader(fields, report, omissions, of="square")
    rows = read_table(content, source, tab, lambda rows: sheets.header_row(rows)[0], report)
    found = None if rows is None else sheets.cards(rows, source)
    if found is None:
        return None
    for square in found.items():
        square.value |= {key: referenced_id(square.value[key]) for key in _REFERENCE_FIELDS if key in square.value}
    return found if on_track else found.holding([one for row in found.items() if (one := with_id(row, report))])


def read_roads(content: bytes, source: Source, tab: str, squares: Node, report: FaultLog) -> Node | None:
    """Reads a sheet of roads. Each row is a chain of towns, given by their ids or by their names."""
    rows = read_table(content, source, tab, lambda rows: max(map(len, rows), default=0), report)
    if rows is None:
        return None
    by_name: dict[str, list[str]] = {}
    for name, square in squares.entries().items():
        by_name.setdefault(fold(name_of(square)), []).append(name)

    def town(cell: str, at: Place) -> Node | None:
        meant, known = referenced_id(Node(cell, at)), squares.entries()
        alike = [cell] if cell in known else by_name.get(fold(cell[:200]), [])
        if len(alike) > 1:
            report.add(at, "which_town", name=brief(cell), ids=alike[:5])
        elif not alike and known and meant.value not in known:
            names = (name_of(square) or name for name, square in known.items())
            report.add(at, "no_town", name=brief(cell), hint=report.suggest(cell, names))
            return None
        return Node(alike[0], at) if alike else meant

    def is_header(row: list[CellValue]) -> bool:
        return {english_for(str(cell), ["from", "to"]) for cell in row[:10]} >= {"from", "to"}

    top, chains = next((at for at, row in enumerate(rows[:MAX_HEADER_ROW]) if is_header(row)), -1) + 1, []
    others = {at for at, header in enumerate(rows[top - 1] if top else [], 1) if is_note(str(header))}
    for number, row in enumerate(rows[top:], top + 1):
        cells = [(cell, Place(source, number, at)) for at, cell in enumerate(row, 1) if cell != "" and at not in others]
        report.budget.spend(Place(source, number, 1), len(cells))
        for cell, at in cells:
            if isinstance(cell, UnreadableCell):
                report.add(at, cell.why, value=brief(cell))
        if not cells or str(cells[0][0]).startswith("#"):
            continue
        ends = [end for cell, at in cells if (end := town(str(cell), at))]
        if len(cells) == 1:
            report.add(cells[0][1], "road_with_one_end")
        elif len(ends) == len(cells):
            chains.append(Node(ends, cells[0][1]))
    return Node(chains, Place(source, 1, 1))
