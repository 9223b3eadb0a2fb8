"""What can go wrong with a save."""

from boardkit.text import Catalog

MESSAGES = Catalog("boardkit.saves")
