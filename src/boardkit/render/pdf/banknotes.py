"""Draws the game's banknotes."""

from __future__ import annotations

from cmath import rect
from itertools import count, takewhile
from math import cos, tau

from boardkit.render.colours import WHITE, deepened, distinct, mix
from boardkit.render.pdf.paper import MM, SMALLEST_TEXT, CuttingSheet, Paper, fit_or_report
from boardkit.render.shapes import BBox, Circle, Drawing, Label, Paint, Path, Rect, Shape, polygon
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import centred, headline, text_width

_NOTE_WIDTH, _NOTE_HEIGHT = 94 * MM, 44 * MM
_DEFAULT_NOTES_PER_VALUE = 36


def note_counts(style: PackStyle) -> dict[int, int]:
    """The number of notes of each value. An unlimited bank gets a standard series, scaled to the starting cash."""
    money = style.pack.rules.money
    if money is None:
        return {}
    if money.notes:
        return dict(money.notes)
    values = (money.step * lead * 10**power for power in count() for lead in (1, 2 if money.step % 5 == 0 else 5))
    most = max(money.start // 2, 10 * money.step)
    return dict.fromkeys(takewhile(lambda value: value <= most, values), _DEFAULT_NOTES_PER_VALUE)


def banknotes(style: PackStyle) -> list[Drawing]:
    notes: list[Drawing] = []
    for index, (value, copies) in enumerate(note_counts(style).items()):
        colour = distinct(index)
        design = _draw_note(style, value, colour, 9 + 3 * (index % 8))
        for _ in range(copies):
            serial = style.say("note.serial", number=f"{len(notes) + 1:04}")
            corner = complex(_NOTE_WIDTH - 6 * MM, _NOTE_HEIGHT - 6 * MM)
            label = Label(corner, serial, SMALLEST_TEXT, deepened(colour), False, "end")
            notes.append(Drawing(_NOTE_WIDTH, _NOTE_HEIGHT, [*design, label], style.say("part.money")))
    return notes


def banknote_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    notes, sheet = banknotes(style), CuttingSheet(paper, _NOTE_WIDTH, _NOTE_HEIGHT)
    return [sheet.page(notes[batch], style.say("part.money")) for batch in sheet.batches(len(notes))]


def _draw_note(style: PackStyle, value: int, colour: str, petals: int) -> list[Shape]:
    panel, ink = BBox(0, 0, _NOTE_WIDTH, _NOTE_HEIGHT).inset(2 * MM), deepened(colour)
    seal = complex(21 * MM, _NOTE_HEIGHT / 2)
    shapes: list[Shape] = [
        Rect(panel, Paint(style.wash(colour, 0.2), ink, 1.4), 1.5 * MM),
        Rect(panel.inset(1.3 * MM), Paint(None, ink, 0.4), MM),
    ]
    for phase in range(1 if style.save_ink else 4):
        shapes.append(Path(_rosette_path(seal, petals, phase / 4), Paint(None, mix(ink, WHITE, 0.2), 0.45)))
    digits = str(value)
    shapes.append(Circle(seal, 9.5 * MM, Paint(WHITE, ink, 0.9)))
    shapes.append(centred(seal, digits, min(26, 15.5 * MM / text_width(digits, 1, True)), ink, True))
    for text, box, size in (
        (style.title, BBox(40 * MM, 5.5 * MM, 48 * MM, 9 * MM), 11),
        (style.amount(value), BBox(40 * MM, 14.5 * MM, 48 * MM, 19 * MM), 42),
    ):
        shapes += fit_or_report(style, [headline(text, ink)], box, size, style.say("part.money"))
    return shapes


def _rosette_path(centre: complex, petals: int, phase: float) -> str:
    """The path of a wavy ring, like a real banknote's pattern. Each value of note has its own number of petals."""
    turns = (step / (10 * petals) for step in range(10 * petals))
    offsets = (rect((13.2 + 2.8 * cos(tau * (petals * turn + phase))) * MM, tau * turn) for turn in turns)
    return polygon(*(centre + offset for offset in offsets))
