"""Formats a number as a spreadsheet would show it, given the cell's number format."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_FORMAT_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|[Ee][+-]0+|[0#?][0#?,.]*(?:/(?:\d+|[#?]+))?|\.[0#?]+|.', re.S
)
_ZERO_PADDED_FORMAT = re.compile(r"(0{1,20})(?:\.(0{1,20}))?")
_MAX_FORMAT_LENGTH = 255
_HIGH_PRECISION = Context(prec=1000, rounding=ROUND_HALF_UP)


def _to_decimal(value: float) -> Decimal:
    return Decimal(f"{value:.15g}")  # Digits past the 15th are floating-point noise.


def as_stored(value: float, style: str) -> str:
    """The number in full, never rounded. Zeros that the format adds, as in `012` and `1.10`, are kept."""
    whole, _, fraction = f"{_to_decimal(value):f}".partition(".")
    if padded := _ZERO_PADDED_FORMAT.fullmatch(style):
        whole = whole.zfill(len(padded[1]))
        fraction = fraction.ljust(len(padded[2] or ""), "0") if fraction else ""
    return f"{whole}.{fraction}" if fraction else whole


def as_shown(value: float, style: str, mark: str = ".") -> str:
    """Formats a number with an Excel format. `mark` is the decimal separator, which workbooks do not store."""
    sections: list[list[str]] = [[]]
    for piece in _FORMAT_TOKEN.findall(style if len(style) <= _MAX_FORMAT_LENGTH else ""):
        sections += [[]] if piece == ";" else []
        sections[-1] += [] if piece == ";" else [piece]
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    pieces = sections[0 if re.search(r"\[[<>=]", style) else index]
    number = abs(_to_decimal(value)) * 100 ** pieces.count("%")
    slots = [at for at, piece in enumerate(pieces) if re.match(r"\.?[0#?]|General$|@$", piece)]
    if not slots:
        return as_stored(value, "").replace(".", mark)
    shown = [_literal_text(piece) for piece in pieces]
    powers = [at for at, piece in enumerate(pieces) if re.fullmatch("[Ee][+-]0+", piece)]
    if powers and number:
        power = _exponent(number, pieces[slots[0]])
        number, shown[powers[0]] = number.scaleb(-power), f"E{power:+0{len(pieces[powers[0]]) - 1}d}"
    filled = _format_fraction if "/" in pieces[slots[-1]] else _format_decimal
    for at, digits in zip(slots, filled(number, [pieces[at] for at in slots], mark), strict=True):
        shown[at] = digits
    sign = "-" if value < 0 and (pieces is sections[0] or not {"-", "("} & set("".join(shown))) else ""
    return sign + re.sub("  +", " ", "".join(shown)).strip()


def _exponent(number: Decimal, slot: str) -> int:
    """The power of ten in scientific notation. A format such as `##0.0E+0` asks for a multiple of three."""
    before, _, after = slot.partition(".")
    step = max(1, len(before)) if "#" in before else 1
    power = number.adjusted() // step * step
    # Rounding may carry into one more digit, as 9.999 does into 10.00.
    rounded = number.scaleb(-power).quantize(Decimal(1).scaleb(-len(after)), context=_HIGH_PRECISION)
    return power + step * (rounded.adjusted() >= step)


def _literal_text(piece: str) -> str:
    if piece.startswith("["):
        return piece[2:-1].partition("-")[0] if piece.startswith("[$") else ""
    if len(piece) == 2 and piece[0] in "\\_*":
        return piece[1] if piece[0] == "\\" else ""
    return piece.strip('"')


def _format_fraction(number: Decimal, slots: list[str], mark: str) -> list[str]:
    below = slots[-1].partition("/")[2][:6]
    whole = int(number) if len(slots) > 1 else 0
    if below.isdecimal() and int(below):
        above, parts = round((number - whole) * int(below)), int(below)
    else:
        above, parts = Fraction(number - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if len(slots) == 1:
        return [f"{above}/{parts}"]
    if above in (0, parts):
        return [str(whole + above // parts), *[""] * (len(slots) - 1)]
    return [str(whole or ""), *[""] * (len(slots) - 2), f"{above}/{parts}"]


def _format_decimal(number: Decimal, slots: list[str], mark: str) -> list[str]:
    last = slots[-1]
    if last in ("General", "@"):
        return [*[""] * (len(slots) - 1), f"{number.normalize():f}".replace(".", mark)]
    number = number.scaleb(-3 * (len(last) - len(last.rstrip(","))))
    before, _, after = last.rstrip(",").partition(".")
    after = re.sub("[.,]", "", after)
    whole, _, fraction = f"{number.quantize(Decimal(1).scaleb(-len(after)), context=_HIGH_PRECISION):f}".partition(".")
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    patterns = [*slots[:-1], before]
    whole = whole.lstrip("0").zfill("".join(patterns).count("0")) or ("" if fraction else "0")
    if "," in before and len(slots) == 1:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", "," if mark == "." else "\u202f", whole)
    # Spread the digits over the format's groups from the right, as for a telephone number.
    groups: list[str] = []
    for pattern in reversed(patterns[1:]):
        cut = max(0, len(whole) - len(pattern))
        whole, groups = whole[:cut], [whole[cut:], *groups]
    groups = [whole, *groups]
    return [*groups[:-1], groups[-1] + (mark + fraction if fraction else "")]
