"""Draws the small things to cut out: pawns, flat pieces, owners' markers, counters, banknotes and the score sheet."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator
from itertools import chain, count, takewhile
from math import cos, tau

from boardkit.engine.model import Variable
from boardkit.render.colours import GREY, RULE, WHITE, deepened, distinct, mix
from boardkit.render.pawns import PAWNS, draw_pawn, seat_pawns
from boardkit.render.pdf.paper import CUT, FOLD, MARGIN, MM, SMALLEST_TEXT, CuttingSheet, Paper, fit_or_report, headed
from boardkit.render.position import counter_colour, draw_counter, draw_piece
from boardkit.render.shapes import BBox, Circle, Drawing, Group, Label, Paint, Path, Rect, Shape, line, polygon
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import Paragraph, centred, headline, text_width, wrap

_PAWN_WIDTH = 15 * MM
_PAWN_HEIGHT = 26 * MM
_FOOT_LENGTH = 13 * MM
_PAWNS_PER_ROW = 6
_PIECE_SIZE, _MARKER_SIZE = 18 * MM, 11 * MM
_COUNTER_GAP = 1.5 * MM
_HEADING_HEIGHT = 9 * MM
_COUNTERS_PER_SQUARE = 3
_MIN_TOKENS_PER_PLAYER = 10
_MAX_COUNTERS_PER_SET = 600
_CHIP_SIZE = 24 * MM
_CHIP_VALUES = (1, 5, 25, 100, 500)

_CounterSet = tuple[str, float, list[list[Shape]]]
"""A set of counters: its heading, their size, and the shapes of each counter, drawn around the origin."""
_NOTE_WIDTH, _NOTE_HEIGHT = 94 * MM, 44 * MM
_DEFAULT_NOTES_PER_VALUE = 36
_ROW_HEIGHT = 9 * MM
_MAX_BOX_HEIGHT = 15 * MM
_HEADER_HEIGHT = 20 * MM
_NAME_COLUMN_WIDTH = 34 * MM


def pawn_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    """Draws, for each seat, a strip that folds into a standing pawn, and a flat counter."""
    if style.pack.rules.start is None:
        return []
    shapes: list[Shape] = []
    pitch = (paper.width - 3 * MARGIN) / _PAWNS_PER_ROW
    for seat in range(style.pack.rules.max_players):
        row, column = divmod(seat, _PAWNS_PER_ROW)
        middle = complex(1.5 * MARGIN + pitch * (column + 0.5), (81 + 112 * row) * MM)
        shapes.append(Group(_draw_pawn_strip(style, seat), middle))
        counter = middle + 1j * (_PAWN_HEIGHT + _FOOT_LENGTH + 14 * MM)
        paint = _cut_out_paint(style, PAWNS[seat].colour)
        shapes += [Circle(counter, _PAWN_WIDTH / 2, paint), draw_pawn(seat, counter, 5 * MM)]
    return [headed(style, paper, style.say("part.pawns"), style.say("make.pawns"), shapes)]


def _draw_pawn_strip(style: PackStyle, seat: int) -> list[Shape]:
    # Fold lines run past the strip's edges, so that they show even where its colour hides them.
    colour, reach = PAWNS[seat].colour, _PAWN_WIDTH / 2 + 3 * MM
    half: list[Shape] = [
        Rect(BBox(-_PAWN_WIDTH / 2, 0, _PAWN_WIDTH, _PAWN_HEIGHT), Paint(style.band(colour)[0])),
        Rect(BBox(-_PAWN_WIDTH / 2, _PAWN_HEIGHT - 4 * MM, _PAWN_WIDTH, 2 * MM), Paint(style.band(colour)[1])),
        draw_pawn(seat, 10.5j * MM, 5 * MM),
        Path(line(1j * _PAWN_HEIGHT - reach, 1j * _PAWN_HEIGHT + reach), FOLD),
    ]
    outline = Rect(BBox.around(0, _PAWN_WIDTH, 2 * (_PAWN_HEIGHT + _FOOT_LENGTH)), CUT)
    return [*half, Group(half, turn=180), Path(line(-reach, reach), FOLD), outline]


def counter_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    room = BBox(1.5 * MARGIN, 34 * MM, paper.width - 3 * MARGIN, paper.height - 34 * MM - MARGIN)
    pages: list[list[Shape]] = []
    top = room.bottom
    for heading, size, things in chain(
        _piece_sets(style), _owner_marker_sets(style), _counter_sets(style), _chip_sets(style)
    ):
        pitch = size + _COUNTER_GAP
        across = int(room.width // pitch)
        for first in range(0, len(things), across):
            if top + pitch + _HEADING_HEIGHT * (first == 0) > room.bottom:
                pages.append([])
                top = room.y
            if first == 0:
                words = next(iter(wrap(f"{heading} ({len(things)})", 11, room.width, True)))
                pages[-1].append(Label(complex(room.x, top + 0.7 * _HEADING_HEIGHT), words, 11, style.dark, True))
                top += _HEADING_HEIGHT
            for column, thing in enumerate(things[first : first + across]):
                pages[-1].append(Group(thing, complex(room.x + column * pitch, top) + size * (0.5 + 0.5j)))
            top += pitch
    return [headed(style, paper, style.say("part.counters"), style.say("make.counters"), page) for page in pages]


def _cut_out_paint(style: PackStyle, colour: str) -> Paint:
    return Paint(style.wash(colour, 0.35), CUT.stroke, CUT.width)


def _piece_sets(style: PackStyle) -> Iterator[_CounterSet]:
    """The pieces to cut out. A coloured route's pieces have no seat number, as that depends on how many play."""
    rules = style.pack.rules
    seats, pawns = rules.max_players, seat_pawns(rules, rules.max_players)
    for key, kind in style.pieces.items():
        things = [
            [
                Circle(
                    0, _PIECE_SIZE / 2, _cut_out_paint(style, WHITE if group.seat is None else pawns[group.seat].colour)
                ),
                draw_piece(style, piece, seats, 0, 0.33 * _PIECE_SIZE, plain=group.colour is not None),
            ]
            for group in rules.piece_sets[seats].groups.values()
            for piece in group.pieces * (group.kind.id == key)
        ]
        yield kind.name, _PIECE_SIZE, things


def _owner_marker_sets(style: PackStyle) -> Iterator[_CounterSet]:
    """The ownership markers to cut out: enough for any one player to own every square."""
    rules = style.pack.rules
    if rules.ownership:
        owner, things = rules.variables[rules.ownership], []
        for seat, pawn in enumerate(seat_pawns(rules, rules.max_players)[: rules.max_players]):
            tile = Rect(BBox.around(0, _MARKER_SIZE, _MARKER_SIZE), _cut_out_paint(style, pawn.colour))
            count = min(len(owner.squares or ()), _MAX_COUNTERS_PER_SET // rules.max_players)
            things += [[tile, draw_pawn(seat, 0, 0.32 * _MARKER_SIZE, pawn=pawn)]] * count
        yield style.text(owner.name) or style.say("counters.owner"), _MARKER_SIZE, things


def _counter_sets(style: PackStyle) -> Iterator[_CounterSet]:
    """The counters to cut out: as many as the game starts with, or a few for each holder if it starts with none."""
    rules = style.pack.rules
    for key, emblem in style.counters.items():
        variable, things = rules.variables[key], list[list[Shape]]()
        start = variable.start
        size, each = (_PIECE_SIZE, start) if type(start) is int and start > 0 else (_MARKER_SIZE, _COUNTERS_PER_SQUARE)
        if variable.squares is None:
            # A player's tokens may come from a supply, so print some even if the game starts with few.
            colours = [emblem.colour] * (rules.max_players if variable.per_player else 1)
            size, each = _PIECE_SIZE, max(each, _MIN_TOKENS_PER_PLAYER)
        else:
            colours = [counter_colour(style, key, square) for square in rules.squares if square in variable.squares]
        for colour in colours:
            thing = [Circle(0, size / 2, _cut_out_paint(style, colour)), draw_counter(emblem, colour, 0, 0.3 * size)]
            things += [thing] * min(each, _MAX_COUNTERS_PER_SET - len(things))
        yield emblem.name, size, things


def _chip_sets(style: PackStyle) -> Iterator[_CounterSet]:
    """The chips to cut out. An unlimited bank gets the usual poker values, up to the starting cash."""
    money = style.pack.rules.money
    if money is None or not money.chips:
        return
    usual = [money.step * value for value in _CHIP_VALUES if value == 1 or 2 * money.step * value <= money.start]
    chips: list[list[Shape]] = []
    for index, (value, copies) in enumerate((money.notes or dict.fromkeys(usual, _DEFAULT_NOTES_PER_VALUE)).items()):
        chips += [_draw_chip(style, str(value), distinct(index))] * copies
    yield style.say("chips"), _CHIP_SIZE, chips


def _draw_chip(style: PackStyle, digits: str, colour: str) -> list[Shape]:
    (ground, ink), radius = style.band(colour), _CHIP_SIZE / 2
    stripes = "".join(line(rect(0.72 * radius, tau * at / 8), rect(0.92 * radius, tau * at / 8)) for at in range(8))
    return [
        Circle(0, radius, Paint(ground, CUT.stroke, CUT.width)),
        Path(stripes, Paint(None, ink, 1.6 * MM)),
        Circle(0, 0.56 * radius, Paint(WHITE, deepened(colour), 0.8)),
        centred(0, digits, min(18, radius / text_width(digits, 1, True)), deepened(colour), True),
    ]


def note_counts(style: PackStyle) -> dict[int, int]:
    """The number of notes of each value. An unlimited bank gets a standard series, scaled to the starting cash."""
    money = style.pack.rules.money
    if money is None or money.chips:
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


def score_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    """Draws a row for each named variable, on as many sheets as that takes."""
    variables = [one for one in style.pack.rules.variables.values() if one.name and not (one.squares or one.show)]
    table = BBox(1.5 * MARGIN, 36 * MM, paper.width - 3 * MARGIN, paper.height - 36 * MM - 1.5 * MARGIN)
    room = int((table.height - _HEADER_HEIGHT) // (0.7 * _ROW_HEIGHT))
    batches = [variables[first : first + room] for first in range(0, len(variables), room)]
    sheets = [_draw_score_table(style, batch, table) for batch in batches]
    return [headed(style, paper, style.say("part.scores"), style.say("make.scores"), shapes) for shapes in sheets]


def _draw_score_table(style: PackStyle, variables: list[Variable], table: BBox) -> list[Shape]:
    """Draws one sheet. A variable that starts blank gets one box, and the others share the remaining lines."""
    seats, room = style.pack.rules.max_players, table.height - _HEADER_HEIGHT
    boxes = sum(one.start is None for one in variables)
    box_height = min(_MAX_BOX_HEIGHT, room / len(variables))
    running_height = (room - boxes * box_height) / max(len(variables) - boxes, 1)
    pitch, strong = (table.width - _NAME_COLUMN_WIDTH) / seats, Paint(None, style.dark, 1.2)
    columns = [table.x + _NAME_COLUMN_WIDTH + seat * pitch for seat in range(seats)]

    def down(xs: list[float], box: BBox) -> Shape:
        return Path("".join(line(complex(x, box.y), complex(x, box.bottom)) for x in xs), Paint(None, GREY, 0.6))

    head, pawns = table._replace(height=_HEADER_HEIGHT), seat_pawns(style.pack.rules, seats)
    shapes: list[Shape] = [Rect(head, strong), down(columns, head)]
    for seat, x in enumerate(columns):
        shapes.append(draw_pawn(seat, complex(x + pitch / 2, table.y + 6 * MM), 3.6 * MM, pawn=pawns[seat]))
    top = head.bottom
    for variable in variables:
        block = BBox(table.x, top, table.width, box_height if variable.start is None else running_height)
        count, top = max(int(block.height // _ROW_HEIGHT), 1), block.bottom
        levels = (block.y + block.height * row / count for row in range(1, count))
        if rules := "".join(line(complex(columns[0], y), complex(block.right, y)) for y in levels):
            shapes.append(Path(rules, Paint(None, RULE, 0.6)))
        label = BBox(block.x, block.y, _NAME_COLUMN_WIDTH, min(block.height, _MAX_BOX_HEIGHT)).inset(1.2 * MM)
        title = Paragraph(style.text(variable.name), 1, True)
        shapes += [down(columns if variable.per_player else columns[:1], block), Rect(block, strong)]
        shapes += fit_or_report(style, [title], label, 11, style.say("part.scores"))
    return shapes
