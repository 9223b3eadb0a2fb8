"""Draws a pack's board as SVG, and its whole box as PDF."""

from boardkit.render.board import DrawingWarning, Layout, board_layout, board_svg, notebook_svg
from boardkit.render.layouts import Spot
from boardkit.render.pawns import PAWNS, Pawn
from boardkit.render.printing import PrintError, Printout, box_pdf

__all__ = [
    "PAWNS",
    "DrawingWarning",
    "Layout",
    "Pawn",
    "PrintError",
    "Printout",
    "Spot",
    "board_layout",
    "board_svg",
    "box_pdf",
    "notebook_svg",
]
