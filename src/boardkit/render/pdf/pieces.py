"""Draws the small things to cut out: standing pawns, flat pieces, owners' markers and counters."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from boardkit.render.colours import WHITE
from boardkit.render.pawns import PAWNS, draw_pawn, seat_pawns
from boardkit.render.pdf.paper import CUT, FOLD, MARGIN, MM, Paper, headed
from boardkit.render.position import counter_colour, draw_counter, draw_piece
from boardkit.render.shapes import BBox, Circle, Drawing, Group, Label, Paint, Path, Rect, Shape, line
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import wrap

_PAWN_WIDTH = 15 * MM
_PAWN_HEIGHT = 26 * MM
_FOOT_LENGTH = 13 * MM
_PAWNS_PER_ROW = 6
_PIECE_SIZE, _MARKER_SIZE = 18 * MM, 11 * MM
_COUNTER_GAP = 1.5 * MM
_HEADING_HEIGHT = 9 * MM
_COUNTERS_PER_SQUARE = 3
_MAX_COUNTERS_PER_SET = 600

_CounterSet = tuple[str, float, list[list[Shape]]]
"""A set of counters: its heading, their size, and the shapes of each counter, drawn around the origin."""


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
    for heading, size, things in chain(_piece_sets(style), _owner_marker_sets(style), _counter_sets(style)):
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
    """The counters to cut out: as many as the game starts with, or a few for each square if it starts with none."""
    rules = style.pack.rules
    for key, emblem in style.counters.items():
        variable, things = rules.variables[key], list[list[Shape]]()
        start = variable.start
        size, each = (_PIECE_SIZE, start) if type(start) is int and start > 0 else (_MARKER_SIZE, _COUNTERS_PER_SQUARE)
        for square in (square for square in rules.squares if square in (variable.squares or ())):
            colour = counter_colour(style, key, square)
            thing = [Circle(0, size / 2, _cut_out_paint(style, colour)), draw_counter(emblem, colour, 0, 0.3 * size)]
            things += [thing] * min(each, _MAX_COUNTERS_PER_SET - len(things))
        yield emblem.name, size, things
