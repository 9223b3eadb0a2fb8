"""A numbered track, with the pawns on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rich.text import Text

from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.wording import line

_NAMED_CELL = 13


def draw_track(material: Palette, pawns: Mapping[str, Sequence[Text]], width: int, height: int) -> list[Text]:
    """Draws a track in rows, with names if they fit. If it is too long, only the rows near pawns are drawn."""
    ids = list(material.squares)
    named = any(square.name for square in material.squares.values())
    named = named and 3 * -(-len(ids) // max(width // _NAMED_CELL, 1)) <= height
    cell = _NAMED_CELL if named else max(len(ids[-1]) + 3, 5) + 2 * bool(material.style.counters)
    per_row = max(width // cell, 1)
    rows = [ids[start : start + per_row] for start in range(0, len(ids), per_row)]
    if 2 * len(rows) > height:
        occupied = [index for index, row in enumerate(rows) if any(square in pawns for square in row)]
        nearest = sorted(range(len(rows)), key=lambda index: min(abs(index - at - 0.4) for at in occupied or [0]))
        rows = [rows[index] for index in sorted({*occupied, *nearest[: height // 2]})]
    lines = []
    for row in rows:
        lines.append(Text().join(_fitted(_heading(material, square), cell) for square in row))
        if named:
            names = (line(material.text(material.squares[square].name), "dim") for square in row)
            lines.append(Text().join(_fitted(name, cell - 1) + " " for name in names))
        lines.append(Text().join(_ground(material, square, pawns.get(square, ()), cell) for square in row))
    return lines


def _fitted(text: Text, width: int) -> Text:
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def _heading(material: Palette, square_id: str) -> Text:
    kind = material.squares[square_id].kind
    sign = material.signs[kind]
    return Text.assemble(line(square_id, "bold" if sign else ""), (sign, material.colour("kinds", kind) or "yellow"))


def _ground(material: Palette, square_id: str, pawns: Sequence[Text], width: int) -> Text:
    target = material.squares[square_id].fields.get("to")
    if pawns:
        ground = Text().join(pawns if len(pawns) <= width else [*pawns[: width - 1], Text("+")])
    else:
        ground = Text.assemble(line(f"→{target}", "yellow") if target is not None else ("┴", "dim"))
    return Text.assemble(ground, ("─" * (width - ground.cell_len), "dim"))
