"""Texts in several languages, boardkit's own sentences, and fonts."""

from boardkit.text.catalogs import Catalog
from boardkit.text.locales import LANGUAGES
from boardkit.text.phrases import BLANK, Figure, Phrase, Sentence, Text, did_you_mean, render, translate, wordings
from boardkit.text.plain import UNPRINTABLE, fold, printable

__all__ = ["BLANK", "LANGUAGES", "UNPRINTABLE", "Catalog", "Figure", "Phrase", "Sentence", "Text"]
__all__ += ["did_you_mean", "fold", "printable", "render", "translate", "wordings"]
