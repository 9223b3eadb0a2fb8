"""Reads quantities as people type them: `1 465 m`, `-2,5`, `3/4`, `2kg200`, `une heure et demie`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from boardkit.quiz.number_words import ORDINAL_ENDINGS, SCALES, cardinal_of, read_whole
from boardkit.quiz.units import HOUR, MINUTE, Unit, read_unit
from boardkit.quiz.words import Tokens, bare, is_figure, split

_GROUPED_THOUSANDS = re.compile(r"([1-9]\d{0,2}(?:([ .,])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN_DECIMAL = re.compile(r"\d*[.,]?\d+")
_MAX_DIGITS = 30
_MINUS_WORDS = ("-", "moins", "minus", "negative")
_DENOMINATOR_WORDS = {"demi": 2, "demie": 2, "moitie": 2, "half": 2, "halves": 2, "tiers": 3, "third": 3, "thirds": 3}
_DENOMINATOR_WORDS |= {"quart": 4, "quarts": 4, "quarter": 4, "quarters": 4}
_COLLECTIVE_NUMBERS = {"dizaine": 10, "douzaine": 12, "dozen": 12, "quinzaine": 15, "vingtaine": 20, "trentaine": 30}
_COLLECTIVE_NUMBERS |= {"quarantaine": 40, "cinquantaine": 50, "soixantaine": 60, "centaine": 100}
_WORDS_BEFORE_UNIT = ("d", "de", "of", "a", "an")
BEFORE_OUR_ERA = re.compile(r"\b(?:(?:av|avant) (?:j c|jc|jesus christ|jesus|notre ere)|bce?|b c|before christ)\b")
_BELOW_ZERO = re.compile(r"(?:below|sous|en dessous de|au dessous de) (?:zero|0)\b")


class Quantity(NamedTuple):
    """A typed quantity. For example, `2,5 millions de km` has the amount 2.5, the scale 1,000,000 and the unit km."""

    amount: float
    unit: Unit | None = None
    scale: int = 1
    before_our_era: bool = False


class QuantitySpan(NamedTuple):
    """A quantity found in words `start` to `end`. An ambiguous one, such as `1,465` or `1:30`, has two `meanings`."""

    meanings: tuple[Quantity, ...]
    start: int
    end: int


def readings(text: str) -> list[float]:
    """The possible values of the number in a text: none, one, or two if it is ambiguous, as `1,465` is."""
    return list(dict.fromkeys(quantity.amount for quantity in meanings_of(text)))


def meanings_of(text: str) -> tuple[Quantity, ...]:
    """The possible meanings of the only quantity in a text. Numbers in digits take priority over numbers in words."""
    words = split(text)
    found = quantities(words)
    found = [one for one in found if any(map(is_figure, words[one.start : one.end]))] or found
    return found[0].meanings if len(found) == 1 else ()


def quantities(words: Tokens) -> list[QuantitySpan]:
    plain, found, at = tuple(map(bare, words)), [], 0
    while at < len(plain):
        one = _QuantityParser(plain, at).quantity()
        found += [one] if one else []
        at = one.end if one else at + 1
    return found


def _parse_digits(written: str) -> Iterator[float]:
    written = written.replace("'", " ")
    if len(written) <= _MAX_DIGITS:
        if grouped := _GROUPED_THOUSANDS.fullmatch(written):
            yield float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
        if _PLAIN_DECIMAL.fullmatch(plain := written.replace(" ", "") if not grouped else written):
            yield float(plain.replace(",", "."))


class _QuantityParser:
    """A recursive-descent parser for one quantity. A method that matches nothing consumes no words."""

    def __init__(self, words: Tokens, start: int) -> None:
        self._words, self._start_index, self._index = words, start, start

    def _peek(self, ahead: int = 0) -> str:
        return self._words[self._index + ahead] if self._index + ahead < len(self._words) else ""

    def _accept(self, *words: str) -> bool:
        taken = self._peek() in words
        self._index += taken
        return taken

    def _accept_phrase(self, phrase: re.Pattern[str]) -> bool:
        found = phrase.match(" ".join(self._words[self._index : self._index + 5]))
        self._index += len(found[0].split()) if found else 0
        return found is not None

    def quantity(self) -> QuantitySpan | None:
        after_a_number = self._index > 0 and is_figure(self._words[self._index - 1])
        sign = -1 if not after_a_number and self._accept(*_MINUS_WORDS) else 1
        self._accept("+")
        currency = self._read_unit() if self._peek() in ("€", "$", "£") else None
        meanings = self._read_clock_time() or self._read_measure(currency)
        if not meanings:
            return None
        sign = -1 if self._accept_phrase(_BELOW_ZERO) else sign
        era = self._accept_phrase(BEFORE_OUR_ERA)
        signed = (one._replace(amount=one.amount * (-1 if era else sign), before_our_era=era) for one in meanings)
        return QuantitySpan(tuple(signed), self._start_index, self._index)

    def _read_clock_time(self) -> list[Quantity]:
        if self._accept("midi", "noon", "midday"):
            return [Quantity(12, HOUR)]
        parts = [self._peek(0), self._peek(2)] if self._peek(1) == ":" else [self._peek()]
        parts += [self._peek(4)] if len(parts) == 2 and self._peek(3) == ":" else []
        half_day = self._peek(2 * len(parts) - 1)
        if not all(part.isdecimal() and len(part) < 3 for part in parts):
            return []
        if len(parts) == 1 and half_day not in ("am", "pm"):
            return []
        self._index += 2 * len(parts) - 1
        amount = sum(int(part) / 60**place for place, part in enumerate(parts))
        if self._accept("am", "pm"):
            return [Quantity(amount % 12 + 12 * (half_day == "pm"), HOUR)]
        unit = self._read_unit()
        return [Quantity(amount, one) for one in ([unit] if unit else [HOUR, MINUTE][: 4 - len(parts)])]

    def _read_measure(self, unit: Unit | None) -> list[Quantity]:
        amounts = self._read_number()
        if not amounts:
            return []
        scale = 1
        while self._peek() in SCALES and scale < 10**12:
            scale, self._index = scale * SCALES[self._peek()], self._index + 1
        unit = unit or self._read_unit()
        more = self._read_and_a_half() or (self._read_subunits(unit) if unit else 0)
        return [Quantity(amount + more, unit, scale) for amount in amounts]

    def _read_unit(self) -> Unit | None:
        # Skip linking words before a unit, as in "half an hour". Also try without skipping: "an" is French for year.
        links = (2, 1, 0) if self._peek() in _WORDS_BEFORE_UNIT and self._peek(1) in _WORDS_BEFORE_UNIT else (1, 0)
        for skipped in links if self._peek() in _WORDS_BEFORE_UNIT else (0,):
            if found := read_unit(self._words, self._index + skipped):
                elided = self._words[found[1] - 1] in ("l", "s", "t", "m") and found[1] < len(self._words)
                if not (skipped and elided):
                    unit, self._index = found
                    return unit
        return None

    def _read_subunits(self, unit: Unit) -> float:
        """Reads smaller units, such as the `30` of `1 h 30` or the `200 g` of `2 kg 200 g`, as a fraction of `unit`."""
        total, last = 0.0, unit
        while True:
            before = self._index
            joined = self._accept("and")
            written, amounts = self._peek(), self._read_plain_number()
            smaller = self._read_unit() if amounts else None
            if smaller and smaller.measures == unit.measures and smaller.size < last.size:
                total, last = total + amounts[0] * smaller.size / unit.size, smaller
                continue
            if amounts and not smaller and not joined and written not in ("un", "une", "one"):
                steps = 60 if last in (HOUR, MINUTE) else 1000 if last.size >= 1000 else 100
                if amounts[0] < steps and (steps == 60 or unit.measures != "time"):
                    steps = 10 if steps != 60 and len(written) == 1 else steps
                    return total + amounts[0] / steps * last.size / unit.size
            self._index = before
            return total

    def _read_and_a_half(self) -> float:
        before = self._index
        if self._accept("and"):
            self._accept("a", "un", "une")
            if parts := _DENOMINATOR_WORDS.get(self._peek()):
                self._index += 1
                return 1 / parts
        self._index = before
        return 0

    def _read_number(self) -> list[float]:
        if self._peek() == "a" and self._peek(1) in _DENOMINATOR_WORDS | _COLLECTIVE_NUMBERS:
            self._index += 1
        elif self._peek() in ("a", "an") and self._peek(1) in ("hour", "minute", "day", "week", "year"):
            self._index += 1
            return [1]
        in_words = not is_figure(self._peek())
        amounts = self._read_plain_number()
        word = self._peek()
        if parts := _DENOMINATOR_WORDS.get(word) or (amounts and in_words and self._denominator(word)):
            self._index += 1
            amounts = [amount / parts for amount in amounts or [1]]
        if group := _COLLECTIVE_NUMBERS.get(self._peek().removesuffix("s")):
            self._index += 1
            return [amount * group for amount in amounts or [1]]
        if not amounts:
            return []
        if (self._peek() in ORDINAL_ENDINGS and not is_figure(self._peek(1))) and not in_words:
            self._index += 1
        more = self._read_decimals() or self._read_mixed_fraction() or self._read_and_a_half()
        factor = self._read_divisor() * self._read_power_of_ten()
        return [(amount + more) * factor for amount in amounts]

    def _read_plain_number(self) -> list[float]:
        if is_figure(self._peek()):
            amounts = list(_parse_digits(self._peek()))
            self._index += bool(amounts)
            return amounts
        whole = read_whole(self._words, self._index)
        if whole is None:
            return []
        self._index = whole[1]
        return [whole[0]]

    def _denominator(self, word: str) -> int:
        cardinal = cardinal_of(word if word.endswith("iemes") and cardinal_of(word) != word else word.removesuffix("s"))
        whole = read_whole((cardinal,), 0) if word.removesuffix("s").endswith(("ieme", "th")) else None
        return whole[0] if whole else 0

    def _read_decimals(self) -> float:
        before, digits = self._index, ""
        if self._accept("virgule", "point"):
            while len(digits) < _MAX_DIGITS and (amounts := self._read_plain_number()):
                digits += str(int(amounts[0]))
        self._index = self._index if digits else before
        return float(f"0.{digits}0")

    def _read_mixed_fraction(self) -> float:
        """Reads the fraction of a mixed number, such as the `1/2` of `1 1/2`. Returns 0 if there is none."""
        above, below = self._peek(), self._peek(2)
        if self._peek(1) == "/" and _is_short_int(above) and _is_short_int(below) and 0 < int(above) < int(below):
            self._index += 3
            return int(above) / int(below)
        return 0

    def _read_divisor(self) -> float:
        below = self._peek(1).replace(" ", "")
        if self._peek() in ("/", "sur", "over") and _is_short_int(below) and int(below) and self._peek(2) != "/":
            self._index += 2
            return 1 / int(below)
        return 1

    def _read_power_of_ten(self) -> float:
        before = self._index
        if self._accept("e") or (self._accept("*", "x") and self._accept("10") and self._accept("^")):
            sign = -1 if self._accept("-") else 1
            if self._peek().isdecimal() and len(self._peek()) < 3:
                self._index += 1
                return float(10.0 ** (sign * int(self._peek(-1))))
        self._index = before
        return 1


def _is_short_int(word: str) -> bool:
    return word.isdecimal() and len(word) < 10
