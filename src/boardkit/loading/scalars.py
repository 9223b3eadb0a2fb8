"""Reads one written value as the number, flag, text or range that its place in the schema asks for."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping

from boardkit.engine import limits
from boardkit.loading.files import STACKED_ACCENTS
from boardkit.loading.nodes import MESSAGES, Node, brief
from boardkit.loading.shapes import Shape
from boardkit.text import UNPRINTABLE, Phrase

_TRUE_WORDS = {"true", "yes", "oui", "vrai", "on"}
_FALSE_WORDS = {"false", "no", "non", "faux", "off"}
_FORMULA_BOOLEANS = {"true", "false", "yes", "no"}  # In a formula, words such as `on` may be the pack's own names.
_CHECKBOX_MARKS = {"1": True, "x": True, "y": True, "o": True, "✓": True, "0": False, "n": False}
_NUMBER_PATTERN = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?", re.ASCII)
_CURRENCY_PATTERN = re.compile(r"[€$£]|\b(?:euros?|eur)\b|(?<=\d)(?:euros?|eur)\b", re.IGNORECASE)
_THOUSANDS_PATTERN = re.compile(
    r"[-+]?[1-9]\d{0,2}(?P<mark>[ ,.'’_])\d{3}(?:(?P=mark)\d{3})*(?!(?P=mark))(?:[.,]\d+)?", re.ASCII
)
_MINUTES_AND_SECONDS = re.compile(r"(\d{1,3}):([0-5]\d)", re.ASCII)
_COLOUR_AS_COMMENT = re.compile(r"\s*(#(?:[0-9a-fA-F]{3}){1,2})(?:\s|$)")
_REAL_COMMENT = re.compile(r"  +#\D")
_MAX_NUMBER_LENGTH = 40

_RANGE_PATTERN = re.compile(
    r"(?P<stem>[\w-]*?)(?P<first>\d{1,9})\.\.(?:(?P=stem)(?P<last>\d{1,9})|(?P<name>\w+))", re.ASCII
)


class BadValue(Exception):
    """Raised when a written value does not fit the schema. `message` says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.message = MESSAGES(key, **values)


def is_empty(node: Node, shape: Shape) -> bool:
    """Whether a node has no value. `null` and `~` count as empty, except where text is expected."""
    if node.value is None:
        return True
    return node.bare and node.value in ("null", "~") and ("string" not in shape.types or "array" in shape.types)


def expectation(shape: Shape) -> Phrase:
    """Describes the expected type of a value, such as "a whole number", for an error message."""
    if shape.name in ("text", "expression", "id", "colour"):
        return MESSAGES(f"a_{shape.name}")
    types = [kind for kind in ("object", "array", "integer", "number", "boolean") if kind in shape.types]
    if "string" in shape.types and "object" not in shape.types:
        types.append("string")
    first, *others = (MESSAGES(f"a_{kind}") for kind in types or ["string"])
    for other in others:
        first = MESSAGES("either", first=first, second=other)
    return first


def read_scalar(node: Node, shape: Shape) -> str | float:
    """Converts a node to the type that the schema asks for, and checks its bounds. Raises BadValue."""
    value: str | float = node.value
    if node.rest and "string" in shape.types:
        if value is None and shape.name == "colour" and (colour := _COLOUR_AS_COMMENT.match(node.rest)):
            return colour[1]
        free_words = shape.name in ("text", "") and shape.choices is None
        if "#" in node.rest and (value is None or (free_words and not _REAL_COMMENT.match(node.rest))):
            raise BadValue("hash_in_text", rest=brief(node.rest))
    if is_empty(node, shape):
        raise BadValue("no_value", expected=expectation(shape))
    value = _convert_string(node, shape) if isinstance(value, str) else _convert_number_or_flag(value, shape)
    if isinstance(value, str):
        value = value if value.isascii() else _compose_accents(value)
        check_words(value, shape)
    elif not isinstance(value, bool):
        _check_number(value, shape)
    return value


def _compose_accents(words: str) -> str:
    if len(words) > limits.SIGNS_IN_A_ROW and STACKED_ACCENTS.search(words):
        raise BadValue("piled_signs", limit=limits.SIGNS_IN_A_ROW)
    return unicodedata.normalize("NFC", words)


def check_words(value: str, shape: Shape) -> None:
    if not value.isprintable() and (found := UNPRINTABLE.search(value)):
        raise BadValue("control", code=f"{ord(found[0]):04X}")
    if shape.pattern and not shape.pattern.search(value):
        form = "language" if "a-z" in shape.pattern.pattern else "form"
        form = shape.name if shape.name in ("id", "colour", "range") else form
        raise BadValue(f"bad_{form}", value=brief(value), pattern=shape.schema["pattern"])
    if len(value) > shape.schema.get("maxLength", math.inf):
        raise BadValue("too_long", limit=shape.schema["maxLength"])


def _check_number(value: float, shape: Shape) -> None:
    if not abs(value) <= limits.NUMBER:
        raise BadValue("number_too_big", limit=limits.NUMBER)
    if value < shape.schema.get("minimum", -math.inf):
        raise BadValue("too_small", value=value, limit=shape.schema["minimum"])
    if value > shape.schema.get("maximum", math.inf):
        raise BadValue("too_big", value=value, limit=shape.schema["maximum"])


def _convert_number_or_flag(value: bool | float, shape: Shape) -> str | float:
    if isinstance(value, bool):
        if "boolean" in shape.types:
            return value
    elif "number" in shape.types or ("integer" in shape.types and float(value).is_integer()):
        return _int_if_whole(value)
    elif shape.types <= {"string", "object"} and "string" in shape.types and math.isfinite(value):
        return str(value)
    raise BadValue("wrong_type", expected=expectation(shape), value=str(value).lower())


def _convert_string(node: Node, shape: Shape) -> str | float:
    words, types = str(node.value), shape.types
    numeric = "integer" in types or "number" in types
    if "string" in types and not (node.bare and (numeric or "boolean" in types)):
        return words
    lower = words.strip().lower()
    if "boolean" in types:
        if lower in (_FORMULA_BOOLEANS if shape.name == "expression" else _TRUE_WORDS | _FALSE_WORDS):
            return lower in _TRUE_WORDS
        if len(types) == 1 and lower in _CHECKBOX_MARKS:
            return _CHECKBOX_MARKS[lower]
    if "string" in types:
        if not (numeric and _NUMBER_PATTERN.fullmatch(words)):
            return words
        return _convert_number_or_flag(_int_if_whole(float(words)), shape)
    readings = number_readings(words, shape) if numeric else []
    if len(readings) > 1:
        raise BadValue("ambiguous_number", value=brief(words), first=readings[0], second=readings[1])
    if readings:
        return readings[0]
    if numeric and (minutes := _MINUTES_AND_SECONDS.fullmatch(lower)):
        raise BadValue("minutes", value=lower, seconds=int(minutes[1]) * 60 + int(minutes[2]))
    raise BadValue("wrong_type", expected=expectation(shape), value=brief(words))


def number_readings(words: str, shape: Shape) -> list[float]:
    """The possible values of a number such as `12,00 €` or `1 200`. `1,200` has two if decimals are allowed."""
    if len(words) > _MAX_NUMBER_LENGTH:
        return [math.inf] if _NUMBER_PATTERN.fullmatch(words[:_MAX_NUMBER_LENGTH]) else []
    digits = " ".join(_CURRENCY_PATTERN.sub("", words).replace("−", "-").split())
    found = []
    if _NUMBER_PATTERN.fullmatch(decimal := digits.replace(",", ".")):
        found.append(_int_if_whole(float(decimal)))
    grouped = _THOUSANDS_PATTERN.fullmatch(digits)
    # A single dot is a decimal point. But where a whole number is expected, `2.000` means two thousand.
    if grouped and not (found and grouped["mark"] == "." and "number" in shape.types):
        found.append(_int_if_whole(float(digits.replace(grouped["mark"], "").replace(",", "."))))
    if "number" not in shape.types:
        if len(found) > 1 and "." in digits and not isinstance(found[0], int):
            return found
        found = [number for number in found if isinstance(number, int) or abs(number) > limits.NUMBER]
    low, high = shape.schema.get("minimum", -math.inf), shape.schema.get("maximum", math.inf)
    return [number for number in found if low <= number <= high] or found[:1]


def _int_if_whole(number: float) -> float:
    return int(number) if abs(number) <= limits.NUMBER and number == int(number) else number


def could_be_typed(words: str) -> bool:
    """Whether these words, written with no quotes, might be read as a number or a flag."""
    return words.lower() in _TRUE_WORDS | _FALSE_WORDS or _NUMBER_PATTERN.fullmatch(words) is not None


def expand_range(written: str, constants: Mapping[str, object]) -> Iterable[str] | None:
    """Expands a range such as `a1..a4` into its names. Another word gives itself, and a malformed range gives None."""
    if ".." not in written:
        return [written]
    found = _RANGE_PATTERN.fullmatch(written)
    last = found and (constants.get(found["name"]) if found["name"] else int(found["last"]))
    if not found or type(last) is not int or last < 0:
        return None
    first = int(found["first"])
    step = 1 if first <= last else -1
    return (f"{found['stem']}{number}" for number in range(first, last + step, step))
