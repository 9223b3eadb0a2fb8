"""The game's money."""

from __future__ import annotations

from cmath import rect
from itertools import count, takewhile
from math import cos, tau

from boardkit.render.colours import WHITE, deepened, distinct, mix
from boardkit.render.font import text_width
from boardkit.render.pdf.faces import SMALLEST_TEXT
from boardkit.render.pdf.paper import MM, Paper, Sheet
from boardkit.render.shapes import Box, Circle, Drawing, Label, Paint, Path, Rect, Shape, polygon
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, centred, fit_text

_WIDTH, _HEIGHT = 94 * MM, 44 * MM
_OF_EACH_VALUE = 36


def note_counts(style: PackStyle) -> dict[int, int]:
    """How many notes of each value. A bank that never runs out gets a run of values up to the starting sum."""
    money = style.pack.rules.money
    if money is None:
        return {}
    if money.notes:
        return dict(money.notes)
    values = (money.step * lead * 10**power for power in count() for lead in (1, 2 if money.step % 5 == 0 else 5))
    most = max(money.start // 2, 10 * money.step)
    return dict.fromkeys(takewhile(lambda value: value <= most, values), _OF_EACH_VALUE)


def banknotes(style: PackStyle) -> list[Drawing]:
    notes: list[Drawing] = []
    for index, (value, copies) in enumerate(note_counts(style).items()):
        colour = distinct(index)
        design = _design(style, value, colour, 9 + 3 * (index % 8))
        for _ in range(copies):
            serial = style.say("note.serial", number=f"{len(notes) + 1:04}")
            label = Label(
                complex(_WIDTH - 6 * MM, _HEIGHT - 6 * MM), serial, SMALLEST_TEXT, deepened(colour), False, "end"
            )
            notes.append(Drawing(_WIDTH, _HEIGHT, [*design, label], style.say("part.money")))
    return notes


def banknote_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    notes, sheet = banknotes(style), Sheet(paper, _WIDTH, _HEIGHT)
    return [sheet.page(notes[batch], style.say("part.money")) for batch in sheet.batches(len(notes))]


def _design(style: PackStyle, value: int, colour: str, petals: int) -> list[Shape]:
    panel, ink = Box(0, 0, _WIDTH, _HEIGHT).inset(2 * MM), deepened(colour)
    seal = complex(21 * MM, _HEIGHT / 2)
    shapes: list[Shape] = [
        Rect(panel, Paint(style.wash(colour, 0.2), ink, 1.4), 1.5 * MM),
        Rect(panel.inset(1.3 * MM), Paint(None, ink, 0.4), MM),
    ]
    for phase in range(1 if style.save_ink else 4):
        shapes.append(Path(_rosette(seal, petals, phase / 4), Paint(None, mix(ink, WHITE, 0.2), 0.45)))
    digits = str(value)
    shapes.append(Circle(seal, 9.5 * MM, Paint(WHITE, ink, 0.9)))
    shapes.append(centred(seal, digits, min(26, 15.5 * MM / text_width(digits, 1, True)), ink, True))
    for text, box, size in (
        (style.title, Box(40 * MM, 5.5 * MM, 48 * MM, 9 * MM), 11),
        (style.amount(value), Box(40 * MM, 14.5 * MM, 48 * MM, 19 * MM), 42),
    ):
        block = fit_text([Paragraph(text, 1, True, ink, "middle")], box, size, SMALLEST_TEXT, 0.5)
        shapes += block.labels
        if block.cut:
            style.note("problem.long", where=style.say("part.money"))
    return shapes


def _rosette(centre: complex, petals: int, phase: float) -> str:
    """Each value has its own number of petals."""
    turns = (step / (10 * petals) for step in range(10 * petals))
    return polygon(
        *(centre + rect((13.2 + 2.8 * cos(tau * (petals * turn + phase))) * MM, tau * turn) for turn in turns)
    )
