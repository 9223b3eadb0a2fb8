"""A number as a workbook's cell shows it, given the cell's format."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_PIECE = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|[Ee][+-]0+|[0#?][0#?,.]*(?:/(?:\d+|[#?]+))?|\.[0#?]+|.', re.S
)
_PADDED = re.compile(r"(0{1,20})(?:\.(0{1,20}))?")
_LONGEST_FORMAT = 255
_ROOMY = Context(prec=1000, rounding=ROUND_HALF_UP)


def _exact(value: float) -> Decimal:
    return Decimal(f"{value:.15g}")  # Past 15 digits there is only the noise of binary fractions.


def as_stored(value: float, style: str) -> str:
    """The number itself, never rounded. The zeros of `012` and of `1.10` stay."""
    whole, _, fraction = f"{_exact(value):f}".partition(".")
    if padded := _PADDED.fullmatch(style):
        whole = whole.zfill(len(padded[1]))
        fraction = fraction.ljust(len(padded[2] or ""), "0") if fraction else ""
    return f"{whole}.{fraction}" if fraction else whole


def as_shown(value: float, style: str, mark: str = ".") -> str:
    """`mark` is the decimal separator, which a workbook leaves to the machine that opens it."""
    sections: list[list[str]] = [[]]
    for piece in _PIECE.findall(style if len(style) <= _LONGEST_FORMAT else ""):
        sections += [[]] if piece == ";" else []
        sections[-1] += [] if piece == ";" else [piece]
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    pieces = sections[0 if re.search(r"\[[<>=]", style) else index]
    number = abs(_exact(value)) * 100 ** pieces.count("%")
    slots = [at for at, piece in enumerate(pieces) if re.match(r"\.?[0#?]|General$|@$", piece)]
    if not slots:
        return as_stored(value, "").replace(".", mark)
    shown = [_literal(piece) for piece in pieces]
    powers = [at for at, piece in enumerate(pieces) if re.fullmatch("[Ee][+-]0+", piece)]
    if powers and number:
        power = number.adjusted()
        number, shown[powers[0]] = number.scaleb(-power), f"E{power:+0{len(pieces[powers[0]]) - 1}d}"
    filled = _fraction if "/" in pieces[slots[-1]] else _decimal
    for at, digits in zip(slots, filled(number, [pieces[at] for at in slots], mark), strict=True):
        shown[at] = digits
    sign = "-" if value < 0 and (pieces is sections[0] or not {"-", "("} & set("".join(shown))) else ""
    return sign + re.sub("  +", " ", "".join(shown)).strip()


def _literal(piece: str) -> str:
    if piece.startswith("["):
        return piece[2:-1].partition("-")[0] if piece.startswith("[$") else ""
    if len(piece) == 2 and piece[0] in "\\_*":
        return piece[1] if piece[0] == "\\" else ""
    return piece.strip('"')


def _fraction(number: Decimal, slots: list[str], mark: str) -> list[str]:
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


def _decimal(number: Decimal, slots: list[str], mark: str) -> list[str]:
    last = slots[-1]
    if last in ("General", "@"):
        return [*[""] * (len(slots) - 1), f"{number.normalize():f}".replace(".", mark)]
    number = number.scaleb(-3 * (len(last) - len(last.rstrip(","))))
    before, _, after = last.rstrip(",").partition(".")
    after = re.sub("[.,]", "", after)
    whole, _, fraction = f"{number.quantize(Decimal(1).scaleb(-len(after)), context=_ROOMY):f}".partition(".")
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    patterns = [*slots[:-1], before]
    whole = whole.lstrip("0").zfill("".join(patterns).count("0")) or ("" if fraction else "0")
    if "," in before and len(slots) == 1:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", "," if mark == "." else "\u202f", whole)
    # The digits fill several slots from the right, as in a telephone number.
    groups: list[str] = []
    for pattern in reversed(patterns[1:]):
        cut = max(0, len(whole) - len(pattern))
        whole, groups = whole[:cut], [whole[cut:], *groups]
    groups = [whole, *groups]
    return [*groups[:-1], groups[-1] + (mark + fraction if fraction else "")]
