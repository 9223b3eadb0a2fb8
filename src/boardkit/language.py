"""Provides `boardkit.language.functions`, by which the record in tests/promises finds the formulas' functions."""

import sys

from boardkit.rules.formulas import functions

sys.modules[f"{__name__}.functions"] = functions
