"""The sentences of the built-in events and decisions. A pack's `messages` replace them by key."""

from boardkit.text import Catalog

MESSAGES = Catalog("boardkit.wording")
