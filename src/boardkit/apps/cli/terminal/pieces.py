"""Draws pawns, dice and cards in the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from boardkit import Game
from boardkit.apps.cli.terminal.wording import line

LESSON_COLOUR, CHALLENGE_COLOUR, SECRET_COLOUR = "green", "dark_orange", "magenta"
WANTED = "♥"
_SEAT_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")
_SEAT_SIGNS = "123456789#%&"
_MAX_CARD_COLUMNS = 78
_PIP_POSITIONS_BY_FACE = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def rich_colour(colour: str) -> str:
    return "#" + "".join(digit * 2 for digit in colour[1:]) if len(colour) == len("#rgb") else colour


def seat_colour(game: Game, seat: int) -> str:
    """The colour of the route that the seat's pieces follow, or else the default colour for its number."""
    groups = game.pack.rules.piece_sets[len(game.players)].groups.values()
    own = next((group.colour for group in groups if group.seat == seat and group.colour), None)
    return rich_colour(own) if own else _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def pawn(game: Game, seat: int) -> Text:
    """A one-character pawn that is distinct without colour: the player's initial, or their number if it is shared."""
    players = game.players
    initial = players[seat].name[:1].upper()
    # A human player keeps their initial even if a bot's name starts with the same letter.
    rivals = (one for one in players if one.bot is None or players[seat].bot is not None)
    usable = (
        sum(one.name[:1].upper() == initial for one in rivals) == 1
        and initial.isalpha()
        and Text(initial).cell_len == 1
    )
    return line(initial if usable else _SEAT_SIGNS[seat], f"bold reverse {seat_colour(game, seat)}")


def named_pawn(game: Game, seat: int) -> Text:
    return Text.assemble(pawn(game, seat), " ", line(game.players[seat].name, "bold"))


def swatch(colour: str) -> Text:
    return Text("■", colour)


def card(title: str, body: Sequence[RenderableType], colour: str = "", footer: str = "") -> RenderableType:
    panel = Panel(
        Group(*body),
        box.ROUNDED,
        title=line(title, "bold default") if title else None,
        title_align="left",
        subtitle=line(footer, "default") if footer else None,
        subtitle_align="right",
        border_style=colour or "none",
        padding=(0, 2),
    )
    return Constrain(panel, _MAX_CARD_COLUMNS)


def dice(faces: Sequence[int | str], colour: str, sentence: Text, with_pips: bool) -> RenderableType:
    """Draws the rolled dice, with the sentence that describes the roll beside them."""
    table = Table.grid(padding=(0, 1))
    for _ in range(len(faces) + 1):
        table.add_column(vertical="middle")
    border = colour or "none"
    drawn = (Panel(_die_face(face, with_pips), box.ROUNDED, border_style=border, expand=False) for face in faces)
    table.add_row(*drawn, sentence)
    return table


def _die_face(face: int | str, with_pips: bool) -> Text:
    if not with_pips or not isinstance(face, int) or face not in _PIP_POSITIONS_BY_FACE:
        return line(str(face), "bold")
    spots = ["●" if str(spot) in _PIP_POSITIONS_BY_FACE[face] else " " for spot in range(9)]
    return Text("\n".join(" ".join(spots[row : row + 3]) for row in (0, 3, 6)), no_wrap=True)
