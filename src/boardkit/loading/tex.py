"""Finds the TeX in a text, and writes it as maths on one line. latex2mathml reads the TeX."""

from __future__ import annotations

import re
from collections.abc import Iterator

from boardkit.loading.mathml import Unshowable, on_one_line
from boardkit.loading.raised_text import BLANK

_FORMULA_BODY_PATTERN = r"(.{1,2000}?)"
# A lone dollar is also money and code. So it opens maths only before a sign, and closes it only after one.
_FORMULA_BETWEEN_DELIMITERS = re.compile(
    # Some tools write an empty formula to make Moodle load MathJax. It must not run on to the next formula's end.
    rf"\\\(\\\)|\\\({_FORMULA_BODY_PATTERN}\\\)|(?<!\\)\\\[(?!\\\]){_FORMULA_BODY_PATTERN}\\\]"
    rf"|\$\${_FORMULA_BODY_PATTERN}\$\$"
    rf"|\[(?:\$\$?|tex|latex)\]\$*{_FORMULA_BODY_PATTERN}\$*\[/(?:\$\$?|tex|latex)\]"
    r"|(?<![\w$\\])\$(?![\s$({])([^$\n]{1,2000})(?<![\s\\])\$(?![\w$({])",
    re.DOTALL,
)
_SIGN_OF_TEX = re.compile(r"\\[A-Za-z]|[_^]\{")
_LOOKS_LIKE_PROSE = re.compile(r"[a-z]{2,} +[a-z]{3,}|[a-z]{5,}|(?:^|\d) [a-z]{2,} (?:\d|$)|[\"`]")
_TEX_COMMAND_WITHOUT_DELIMITERS = re.compile(r"\\(?:[dt]?frac|sqrt|vec|overline|math[a-z]{2})(?![a-z])[^\\]{0,40}")
_STAND_IN_FOR_ANSWER_BLANK = "\ue000"
_TEX_REWRITES_BEFORE_CONVERSION = (
    # TeX would drop the rest of the line as a comment, but a teacher means a percentage.
    (r"(?<!\\)%", r"\\%"),
    # Keep the space that tells a pair of numbers from a decimal comma.
    (r"(?<=\d), +(?=\d)", r",\\ "),
    (r"\\(?:degree|textdegree)\b", "°"),
    # An accent over nothing is how TeX writes the sign itself.
    (r"\\(?:hat|\^) ?\{ ?\}", r"\\text{^}"),
    (r"\\(?:tilde|~) ?\{ ?\}", r"\\text{~}"),
    (r"\\([NZQRC])\b", r"\\mathbb{\1}"),
    (r"\{(?:aligned|eqnarray\*?)\}", "{align*}"),
    (r"_{3,}", _STAND_IN_FOR_ANSWER_BLANK),
)


def formulas_in(text: str) -> Iterator[re.Match[str]]:
    """Yields each formula, with its delimiters. Words between two dollars are not one."""
    for found in _FORMULA_BETWEEN_DELIMITERS.finditer(text):
        if _SIGN_OF_TEX.search(_tex_of(found)) or not _LOOKS_LIKE_PROSE.search(_tex_of(found)):
            yield found


def _tex_of(formula: re.Match[str]) -> str:
    return next(filter(None, formula.groups()), "")


def raw_tex_in(text: str) -> str:
    """The first piece of TeX in a text, with or without delimiters. It is empty if there is none."""
    found = next(formulas_in(text), None) or _TEX_COMMAND_WITHOUT_DELIMITERS.search(text)
    return found[0] if found else ""


def with_readable_maths(text: str) -> str:
    """The text with its formulas written out. One that cannot be shown is left as it is."""
    pieces: list[str] = []
    end = 0
    for found in formulas_in(text):
        try:
            before, formula = text[end : found.start()], _tex_as_plain_text(_tex_of(found))
        except Unshowable:
            continue
        # Two formulas side by side would read as their product, so each takes a line.
        is_apart = pieces and not before.strip() and found[0].startswith(("\\[", "$$"))
        pieces += ["\n" if is_apart else before, formula]
        end = found.end()
    return "".join(pieces) + text[end:]


def _tex_as_plain_text(tex: str) -> str:
    from latex2mathml.converter import convert_to_element  # It reads a large table of symbols when it is imported.

    if re.search(r"\\(?:def|(?:re)?new(?:command|environment))", tex) or tex.count("{") < tex.count("}") - tex.count(
        "\\}"
    ):
        raise Unshowable
    if not (tex := " ".join(tex.split())):
        return ""
    for pattern, replacement in _TEX_REWRITES_BEFORE_CONVERSION:
        tex = re.sub(pattern, replacement, tex)
    try:
        mathml = convert_to_element(tex)
    except Exception:  # latex2mathml's errors have no common base, and bad TeX also makes it raise built-in ones.
        raise Unshowable from None
    return on_one_line(mathml).replace(_STAND_IN_FOR_ANSWER_BLANK, BLANK)
