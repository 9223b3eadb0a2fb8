"""The engine's refusals."""

from boardkit.text import Catalog

MESSAGES = Catalog("boardkit.engine")
