"""The sentences of the authors' commands."""

from boardkit.text import Catalog

say = Catalog("boardkit.authoring")
