"""Flat things to cut out: pieces, owners' markers and counters."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from boardkit.render.colours import WHITE
from boardkit.render.pawns import draw_pawn, seat_pawns
from boardkit.render.pdf.paper import CUT, MARGIN, MM, Paper, headed
from boardkit.render.position import counter_colour, draw_counter, draw_piece
from boardkit.render.shapes import Box, Circle, Drawing, Group, Label, Paint, Rect, Shape
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import wrap

_PIECE, _MARKER = 18 * MM, 11 * MM
_GAP = 1.5 * MM
_HEADING = 9 * MM
_PER_EMPTY_SQUARE = 3
_MOST_OF_A_SORT = 600

_Sort = tuple[str, float, list[list[Shape]]]
"""A heading, a size, and things of that size, each drawn round the origin."""


def counter_pages(style: PackStyle, paper: Paper) -> list[Drawing]:
    room = Box(1.5 * MARGIN, 34 * MM, paper.width - 3 * MARGIN, paper.height - 34 * MM - MARGIN)
    pages: list[list[Shape]] = []
    top = room.bottom
    for heading, size, things in chain(_pieces(style), _markers(style), _counters(style)):
        pitch = size + _GAP
        across = int(room.width // pitch)
        for first in range(0, len(things), across):
            if top + pitch + _HEADING * (first == 0) > room.bottom:
                pages.append([])
                top = room.y
            if first == 0:
                words = next(iter(wrap(f"{heading} ({len(things)})", 11, room.width, True)))
                pages[-1].append(Label(complex(room.x, top + 0.7 * _HEADING), words, 11, style.dark, True))
                top += _HEADING
            for column, thing in enumerate(things[first : first + across]):
                pages[-1].append(Group(thing, complex(room.x + column * pitch, top) + size * (0.5 + 0.5j)))
            top += pitch
    return [headed(style, paper, style.say("part.counters"), style.say("make.counters"), page) for page in pages]


def _disc(style: PackStyle, colour: str, size: float) -> Shape:
    return Circle(0, size / 2, Paint(style.wash(colour, 0.35), CUT.stroke, CUT.width))


def _pieces(style: PackStyle) -> Iterator[_Sort]:
    """Those of a coloured route bear no number, since its seat depends on how many play."""
    rules = style.pack.rules
    seats, pawns = rules.max_players, seat_pawns(rules, rules.max_players)
    for key, kind in style.pieces.items():
        things = [
            [
                _disc(style, WHITE if group.seat is None else pawns[group.seat].colour, _PIECE),
                draw_piece(style, piece, seats, 0, 0.33 * _PIECE, plain=group.colour is not None),
            ]
            for group in rules.piece_sets[seats].groups.values()
            for piece in group.pieces * (group.kind.id == key)
        ]
        yield kind.name, _PIECE, things


def _markers(style: PackStyle) -> Iterator[_Sort]:
    """Enough for one player to own everything."""
    rules = style.pack.rules
    if rules.ownership:
        owner, things = rules.variables[rules.ownership], []
        for seat, pawn in enumerate(seat_pawns(rules, rules.max_players)[: rules.max_players]):
            tile = Rect(Box.around(0, _MARKER, _MARKER), Paint(style.wash(pawn.colour, 0.35), CUT.stroke, CUT.width))
            count = min(len(owner.squares or ()), _MOST_OF_A_SORT // rules.max_players)
            things += [[tile, draw_pawn(seat, 0, 0.32 * _MARKER, pawn=pawn)]] * count
        yield style.text(owner.name) or style.say("counters.owner"), _MARKER, things


def _counters(style: PackStyle) -> Iterator[_Sort]:
    """As many as the game starts with, or a few for each square where it starts with none."""
    rules = style.pack.rules
    for key, emblem in style.counters.items():
        variable, things = rules.variables[key], list[list[Shape]]()
        is_laid_out = type(variable.start) is int and variable.start > 0
        size, each = (_PIECE, variable.start) if is_laid_out else (_MARKER, _PER_EMPTY_SQUARE)
        for square in (square for square in rules.squares if square in (variable.squares or ())):
            colour = counter_colour(style, key, square)
            thing = [_disc(style, colour, size), draw_counter(emblem, colour, 0, 0.3 * size)]
            things += [thing] * min(each, _MOST_OF_A_SORT - len(things))
        yield emblem.name, size, things
