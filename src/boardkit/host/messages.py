"""The host's sentences."""

from boardkit.text import Catalog

MESSAGES = Catalog("boardkit.host")
