"""Writes MathML on one line, as a calculator would, with brackets wherever the meaning needs them."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from boardkit.engine import limits
from boardkit.loading.raised_text import Style, script

_RELATIONS = frozenset("=≠<>≤≥⩽⩾≈≃≅≡∼∝∈∉∋⊂⊃⊆⊇⊄⊥∥∣→←↔⇒⇐⇔⟶⟹⟸⟺↦⟼⇌:")
_OPERATORS = frozenset("+-−±∓×÷·⋅∗∩∪∖∘∧∨⊕⊗")
_OPENING_BRACKETS, _CLOSING_BRACKETS = frozenset("([{⟨⌊⌈"), frozenset(")]}⟩⌋⌉")
_LARGE_OPERATORS = frozenset("∑∏∫∬∮⋃⋂")
# Invisible operators are dropped, and two signs are replaced by twins that more fonts have.
_CHARACTER_SUBSTITUTES = dict.fromkeys(range(0x2061, 0x2065), "") | {ord("⟂"): "⊥", ord("⧵"): "∖"}
_GROUPING_TAGS = {"math", "mrow", "mstyle", "mpadded", "semantics", "mtd"}
_INVISIBLE_TAGS = {"mphantom", "annotation", "annotation-xml", "none"}
_RAISED_OR_LOWERED_BY_TAG: dict[str, tuple[Style, ...]] = {
    "msup": ("sup",),
    "msub": ("sub",),
    "msubsup": ("sub", "sup"),
}
_RAISED_OR_LOWERED_BY_TAG |= {"mover": ("sup",), "munder": ("sub",), "munderover": ("sub", "sup")}
# For each accent: the combining mark that a small letter takes, and the name that is written before anything else.
_ACCENTS = {"→": ("", "vec"), "\u20d7": ("", "vec"), "^": ("\u0302", "hat"), "~": ("\u0303", "tilde")}
_ACCENTS |= dict.fromkeys("¯―‾_", ("\u0304", "bar")) | {"˙": ("\u0307", "dot"), "¨": ("\u0308", "ddot")}
_NAMED_ACCENT_STARTS = tuple(f"{name}(" for _, name in _ACCENTS.values())
_NEGATING_SLASH = "⧸"
_TERM_NEEDING_NO_BRACKETS = re.compile(r"(?:\d+(?:[.,]\d+)?|\S[\u0300-\u036f]?)[⁰¹²³⁴-⁹⁺⁻₀-₉′!]*")
_ROOT_SIGNS = {"2": "√", "3": "∛", "4": "∜"}

_SyntacticRole = Literal[
    "operand", "relation", "operator", "separator", "opening", "function", "fraction", "root", "space"
]
_SIGN_ROLES = ("relation", "operator", "separator", "opening")


class Unshowable(Exception):
    """Maths that would lose its meaning on one line, or that could not be read."""


class _TextPiece(NamedTuple):
    text: str
    role: _SyntacticRole = "operand"
    closed: str = ""
    """The text with more brackets, for when a factor follows that would seem to be part of it: `√(2)x`."""


def on_one_line(math: Element) -> str:
    """Raises Unshowable."""
    if not (line := _elements_as_one_line([math], 0)):
        raise Unshowable
    return line


def _elements_as_one_line(elements: Iterable[Element], depth: int, tight: bool = False) -> str:
    """`tight` leaves out the spaces round operators, as suits a power."""
    pieces = [_TextPiece("", "separator"), *_text_pieces_of_elements(elements, depth), _TextPiece("", "separator")]
    seen = [at for at, piece in enumerate(pieces) if piece.role != "space"]
    texts = [piece.text for piece in pieces]
    for before, at, after in zip(seen, seen[1:], seen[2:], strict=False):
        # A bar, or the reversed bracket of an interval, opens a term unless it follows one.
        if texts[at] in ("]", "|", "‖") and pieces[before].role in _SIGN_ROLES:
            pieces[at] = _TextPiece(texts[at], "opening")
        texts[at] = _spaced_between_neighbours(pieces[before], pieces[at], pieces[after], "" if tight else " ")
    line = re.sub(
        f"{_NEGATING_SLASH} ?(.)", lambda sign: f" {unicodedata.normalize('NFC', sign[1] + chr(0x338))}", "".join(texts)
    )
    return " ".join(line.split())


def _spaced_between_neighbours(before: _TextPiece, piece: _TextPiece, after: _TextPiece, space: str) -> str:
    """A piece's text, with the spaces and brackets that its neighbours call for."""
    follows_factor = (
        before.role not in _SIGN_ROLES and before.text not in _OPENING_BRACKETS and not before.text.endswith(" ")
    )
    precedes_factor = after.role not in _SIGN_ROLES and after.text[:1] not in {*_CLOSING_BRACKETS, " ", "."}
    if piece.role == "relation" or (piece.role == "operator" and follows_factor and before.role != "function"):
        return f"{space}{piece.text}{space}"
    if piece.role == "separator":
        is_decimal = piece.text == "," and before.text[-1:].isdigit() and after.text[:1].isdigit()
        return piece.text if is_decimal else piece.text + space
    if piece.role == "function":
        is_tight = after.text[:1] in _OPENING_BRACKETS or after.role == "fraction"
        return " " * follows_factor + piece.text + " " * (not is_tight)
    if piece.role == "fraction":
        if before.text.isdecimal() and re.fullmatch(r"\d+/\d+", piece.text) and not precedes_factor:
            return f" {piece.text}"  # A mixed number, such as 2 1/2.
        is_divided = not {before.text, after.text}.isdisjoint("÷:")
        return piece.closed if follows_factor or precedes_factor or is_divided else piece.text
    # A letter must not run into the name of an accent, as it would in "tvec(x)".
    gap = " " * (before.text[-1:].isalpha() and piece.text.startswith(_NAMED_ACCENT_STARTS))
    return gap + (piece.closed if piece.closed and precedes_factor else piece.text)


def _text_pieces_of_elements(elements: Iterable[Element], depth: int) -> list[_TextPiece]:
    if depth > limits.NESTING:
        raise Unshowable
    pieces: list[_TextPiece] = []
    for element in elements:
        if element.get("linethickness") in ("0", "0pt", "0px") and pieces and pieces[-1].text == "(":
            # A fraction with no bar, in brackets, is a binomial coefficient.
            pieces[-1] = _TextPiece("C(" + ", ".join(_elements_as_one_line([part], depth + 1) for part in element))
        else:
            pieces += (piece for piece in _text_pieces_of_element(element, depth + 1) if piece.text)
    return pieces


def _text_pieces_of_element(element: Element, depth: int) -> Iterator[_TextPiece]:
    tag, parts = element.tag, list(element)
    if tag in _GROUPING_TAGS or (tag == "menclose" and "strike" not in element.get("notation", "strike")):
        yield from _text_pieces_of_elements(parts, depth)
    elif tag in ("mi", "mn", "mo", "mtext", "ms"):
        yield _text_piece_of_token(element)
    elif tag == "mspace":
        yield (
            _TextPiece("; ", "separator")
            if element.get("linebreak")
            else _TextPiece(" " * ("neg" not in element.get("width", "")), "space")
        )
    elif tag == "mfrac" and len(parts) == 2:
        above, below = (_elements_as_one_line([part], depth) for part in parts)
        fraction = f"{above if above.isalnum() else _bracketed(above)}/{_bracketed(below)}"
        yield _TextPiece(fraction, "fraction", f"({fraction})")
    elif tag == "msqrt" or (tag == "mroot" and len(parts) == 2):
        index = "2" if tag == "msqrt" else _elements_as_one_line(parts[1:], depth, tight=True)
        yield _root_sign_piece(_elements_as_one_line(parts if tag == "msqrt" else parts[:1], depth), index)
    elif tag in _RAISED_OR_LOWERED_BY_TAG and len(parts) == 1 + len(_RAISED_OR_LOWERED_BY_TAG[tag]):
        yield from _with_powers_and_indices(tag, parts, depth)
    elif tag == "mtable":
        yield _TextPiece("; ".join(_table_row([_elements_as_one_line([cell], depth) for cell in row]) for row in parts))
    elif tag == "mfenced":
        inside = ", ".join(_elements_as_one_line([part], depth) for part in parts)
        yield from map(_TextPiece, (element.get("open", "("), inside, element.get("close", ")")))
    elif tag not in _INVISIBLE_TAGS:
        raise Unshowable


def _text_piece_of_token(element: Element) -> _TextPiece:
    text = html.unescape(element.text or "").translate(_CHARACTER_SUBSTITUTES).replace("\xa0", " ")
    if re.search(r"\\[A-Za-z]", text):  # latex2mathml passes on a command that it does not know.
        raise Unshowable
    # Few fonts have Unicode's bold, italic and script alphabets for maths, so they become ordinary letters.
    text = re.sub("[\U0001d400-\U0001d7ff]", lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
    if element.tag == "mtext":
        return _TextPiece(text, "space" if text.isspace() else "operand")
    text = text.strip()
    if element.get("mathvariant") == "double-struck":
        text = text.translate(str.maketrans("NZQRC", "ℕℤℚℝℂ"))
    if text in _RELATIONS or text in _OPERATORS:
        return _TextPiece(text, "relation" if text in _RELATIONS else "operator")
    if text in (",", ";"):
        return _TextPiece(text, "separator")
    return _TextPiece(text, "function" if text in _LARGE_OPERATORS or (len(text) > 1 and text.isalpha()) else "operand")


def _bracketed(text: str) -> str:
    """The text as a single term: in brackets, unless it is one number or one letter, or has brackets already."""
    if not text:
        raise Unshowable
    return (
        text
        if _TERM_NEEDING_NO_BRACKETS.fullmatch(text) or re.fullmatch(r"\([^()]*\)[⁰¹²³⁴-⁹]*", text)
        else f"({text})"
    )


def _root_sign_piece(inside: str, index: str) -> _TextPiece:
    if index not in _ROOT_SIGNS:
        power = f"{_bracketed(inside)}^(1/{_bracketed(index)})"
        return _TextPiece(power, "root")
    is_bare = re.fullmatch(r"\d+|[^\W\d]", inside) is not None
    closed = f"{_ROOT_SIGNS[index]}({inside})"
    return _TextPiece(_ROOT_SIGNS[index] + inside if is_bare else closed, "root", closed)


def _with_powers_and_indices(tag: str, parts: list[Element], depth: int) -> Iterator[_TextPiece]:
    scripts = [_elements_as_one_line([part], depth, tight=True) for part in parts[1:]]
    if tag in ("mover", "munder") and scripts[0] in _ACCENTS:
        yield _TextPiece(_accented(_elements_as_one_line(parts[:1], depth), scripts[0], tag))
        return
    # As on paper, a power belongs to the last thing before it: the "s" of "m/s".
    *others, base = _text_pieces_of_elements(parts[:1], depth) or [_TextPiece("")]
    is_compound = base.role in ("fraction", "root") or re.search(r"[⁰¹²³⁴-⁹]$|\^", base.text)
    text = closed = f"({base.text})" if is_compound else base.text
    for written, style in zip(scripts, _RAISED_OR_LOWERED_BY_TAG[tag], strict=True):
        if written := "°" if (written, style) == ("∘", "sup") else written:
            text, closed = text + script(written, style), text + script(written, style, is_followed=True)
    yield from others
    yield _TextPiece(text, "operand" if is_compound else base.role, closed)


def _accented(base: str, accent: str, tag: str) -> str:
    mark, name = _ACCENTS[accent]
    if tag == "munder":
        return f"_{base}_"
    if name == "hat" and re.fullmatch("[A-Z]{3}", base):
        return f"∠{base}"
    return unicodedata.normalize("NFC", base + mark) if mark and re.fullmatch("[a-z]", base) else f"{name}({base})"


def _table_row(cells: list[str]) -> str:
    """Commas separate the cells of a matrix, but not the two sides of an equation that are only lined up."""
    cells = [cell for cell in cells if cell]
    joints = (
        " " if after[0] in _RELATIONS or before[-1] in {*_RELATIONS, ","} else ", " for before, after in pairwise(cells)
    )
    return "".join(cell + next(joints, "") for cell in cells)
