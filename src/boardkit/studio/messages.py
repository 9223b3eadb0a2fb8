"""The studio's sentences and, under `page.`, those of its page."""

from boardkit.text import Catalog

MESSAGES = Catalog("boardkit.studio")
