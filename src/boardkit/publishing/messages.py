"""The sentences of publishing and, under `page.`, those that a published page adds."""

from boardkit.text import Catalog

MESSAGES = Catalog("boardkit.publishing")
