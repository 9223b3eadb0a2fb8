"""Reads quantities as people type them: `1 465 m`, `-2,5`, `3/4`, `2kg200`, `une heure et demie`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from boardkit.quiz.number_words import ORDINAL_ENDINGS, SCALES, cardinal_of, read_whole
from boardkit.quiz.units import HOUR, MINUTE, Unit, read_unit
from boardkit.quiz.words import Words, bare, is_figure, split

_GROUPED = re.compile(r"([1-9]\d{0,2}(?:([ .,])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"\d*[.,]?\d+")
_LONGEST = 30
_MINUS = ("-", "moins", "minus", "negative")
_PARTS = {"demi": 2, "demie": 2, "moitie": 2, "half": 2, "halves": 2, "tiers": 3, "third": 3, "thirds": 3}
_PARTS |= {"quart": 4, "quarts": 4, "quarter": 4, "quarters": 4}
_GROUPS = {"dizaine": 10, "douzaine": 12, "dozen": 12, "quinzaine": 15, "vingtaine": 20, "trentaine": 30}
_GROUPS |= {"quarantaine": 40, "cinquantaine": 50, "soixantaine": 60, "centaine": 100}
_LINKS = ("d", "de", "of", "a", "an")
BEFORE_OUR_ERA = re.compile(r"\b(?:(?:av|avant) (?:j c|jc|jesus christ|jesus|notre ere)|bce?|b c|before christ)\b")
_BELOW_ZERO = re.compile(r"(?:below|sous|en dessous de|au dessous de) (?:zero|0)\b")


class Quantity(NamedTuple):
    """`2,5 millions de km` has the amount 2.5, the scale 1,000,000 and the unit km."""

    amount: float
    unit: Unit | None = None
    scale: int = 1
    before_our_era: bool = False


class Found(NamedTuple):
    """Words `start` to `end` of a text, and what they can mean: `1,465` and `1:30` have two meanings."""

    meanings: tuple[Quantity, ...]
    start: int
    end: int


def readings(text: str) -> list[float]:
    """What the one number in a text can mean: nothing, one value, or two for the likes of `1,465`."""
    return list(dict.fromkeys(quantity.amount for quantity in meanings_of(text)))


def meanings_of(text: str) -> tuple[Quantity, ...]:
    """The one quantity in a text. A number in figures counts before one in words."""
    words = split(text)
    found = quantities(words)
    found = [one for one in found if any(map(is_figure, words[one.start : one.end]))] or found
    return found[0].meanings if len(found) == 1 else ()


def quantities(words: Words) -> list[Found]:
    plain, found, at = tuple(map(bare, words)), [], 0
    while at < len(plain):
        one = _Reader(plain, at).quantity()
        found += [one] if one else []
        at = one.end if one else at + 1
    return found


def _figures(written: str) -> Iterator[float]:
    written = written.replace("'", " ")
    if len(written) <= _LONGEST:
        if grouped := _GROUPED.fullmatch(written):
            yield float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
        if _PLAIN.fullmatch(plain := written.replace(" ", "") if not grouped else written):
            yield float(plain.replace(",", "."))


class _Reader:
    """Reads one quantity. A method that finds nothing leaves the place where it was."""

    def __init__(self, words: Words, start: int) -> None:
        self._words, self._start, self._at = words, start, start

    def _word(self, ahead: int = 0) -> str:
        return self._words[self._at + ahead] if self._at + ahead < len(self._words) else ""

    def _take(self, *words: str) -> bool:
        taken = self._word() in words
        self._at += taken
        return taken

    def _take_phrase(self, phrase: re.Pattern[str]) -> bool:
        found = phrase.match(" ".join(self._words[self._at : self._at + 5]))
        self._at += len(found[0].split()) if found else 0
        return found is not None

    def quantity(self) -> Found | None:
        after_a_number = self._at > 0 and is_figure(self._words[self._at - 1])
        sign = -1 if not after_a_number and self._take(*_MINUS) else 1
        self._take("+")
        currency = self._unit() if self._word() in ("€", "$", "£") else None
        meanings = self._clock() or self._measure(currency)
        if not meanings:
            return None
        sign = -1 if self._take_phrase(_BELOW_ZERO) else sign
        era = self._take_phrase(BEFORE_OUR_ERA)
        signed = (one._replace(amount=one.amount * (-1 if era else sign), before_our_era=era) for one in meanings)
        return Found(tuple(signed), self._start, self._at)

    def _clock(self) -> list[Quantity]:
        if self._take("midi", "noon", "midday"):
            return [Quantity(12, HOUR)]
        parts = [self._word(0), self._word(2)] if self._word(1) == ":" else [self._word()]
        parts += [self._word(4)] if len(parts) == 2 and self._word(3) == ":" else []
        half_day = self._word(2 * len(parts) - 1)
        if not all(part.isdecimal() and len(part) < 3 for part in parts):
            return []
        if len(parts) == 1 and half_day not in ("am", "pm"):
            return []
        self._at += 2 * len(parts) - 1
        amount = sum(int(part) / 60**place for place, part in enumerate(parts))
        if self._take("am", "pm"):
            return [Quantity(amount % 12 + 12 * (half_day == "pm"), HOUR)]
        unit = self._unit()
        return [Quantity(amount, one) for one in ([unit] if unit else [HOUR, MINUTE][: 4 - len(parts)])]

    def _measure(self, unit: Unit | None) -> list[Quantity]:
        amounts = self._number()
        if not amounts:
            return []
        scale = 1
        while self._word() in SCALES and scale < 10**12:
            scale, self._at = scale * SCALES[self._word()], self._at + 1
        unit = unit or self._unit()
        more = self._and_a_part() or (self._smaller(unit) if unit else 0)
        return [Quantity(amount + more, unit, scale) for amount in amounts]

    def _unit(self) -> Unit | None:
        # "Half an hour" and "un quart d'heure" have a link before their unit, but "an" is a unit too.
        links = (2, 1, 0) if self._word() in _LINKS and self._word(1) in _LINKS else (1, 0)
        for skipped in links if self._word() in _LINKS else (0,):
            if found := read_unit(self._words, self._at + skipped):
                elided = self._words[found[1] - 1] in ("l", "s", "t", "m") and found[1] < len(self._words)
                if not (skipped and elided):
                    unit, self._at = found
                    return unit
        return None

    def _smaller(self, unit: Unit) -> float:
        """The `30` of `1 h 30`, or the `200 g` of `2 kg et 200 g`, in the first unit."""
        total, last = 0.0, unit
        while True:
            before = self._at
            joined = self._take("and")
            written, amounts = self._word(), self._simple()
            smaller = self._unit() if amounts else None
            if smaller and smaller.measures == unit.measures and smaller.size < last.size:
                total, last = total + amounts[0] * smaller.size / unit.size, smaller
                continue
            if amounts and not smaller and not joined and written not in ("un", "une", "one"):
                steps = 60 if last in (HOUR, MINUTE) else 1000 if last.size >= 1000 else 100
                if amounts[0] < steps and (steps == 60 or unit.measures != "time"):
                    steps = 10 if steps != 60 and len(written) == 1 else steps
                    return total + amounts[0] / steps * last.size / unit.size
            self._at = before
            return total

    def _and_a_part(self) -> float:
        before = self._at
        if self._take("and"):
            self._take("a", "un", "une")
            if parts := _PARTS.get(self._word()):
                self._at += 1
                return 1 / parts
        self._at = before
        return 0

    def _number(self) -> list[float]:
        if self._word() == "a" and self._word(1) in _PARTS | _GROUPS:
            self._at += 1
        elif self._word() in ("a", "an") and self._word(1) in ("hour", "minute", "day", "week", "year"):
            self._at += 1
            return [1]
        in_words = not is_figure(self._word())
        amounts = self._simple()
        word = self._word()
        if parts := _PARTS.get(word) or (amounts and in_words and self._denominator(word)):
            self._at += 1
            amounts = [amount / parts for amount in amounts or [1]]
        if group := _GROUPS.get(self._word().removesuffix("s")):
            self._at += 1
            return [amount * group for amount in amounts or [1]]
        if not amounts:
            return []
        if (self._word() in ORDINAL_ENDINGS and not is_figure(self._word(1))) and not in_words:
            self._at += 1
        more, factor = self._decimals() or self._mixed() or self._and_a_part(), self._over() * self._power_of_ten()
        return [(amount + more) * factor for amount in amounts]

    def _simple(self) -> list[float]:
        if is_figure(self._word()):
            amounts = list(_figures(self._word()))
            self._at += bool(amounts)
            return amounts
        whole = read_whole(self._words, self._at)
        if whole is None:
            return []
        self._at = whole[1]
        return [whole[0]]

    def _denominator(self, word: str) -> int:
        cardinal = cardinal_of(word if word.endswith("iemes") and cardinal_of(word) != word else word.removesuffix("s"))
        whole = read_whole((cardinal,), 0) if word.removesuffix("s").endswith(("ieme", "th")) else None
        return whole[0] if whole else 0

    def _decimals(self) -> float:
        before, digits = self._at, ""
        if self._take("virgule", "point"):
            while len(digits) < _LONGEST and (amounts := self._simple()):
                digits += str(int(amounts[0]))
        self._at = self._at if digits else before
        return float(f"0.{digits}0")

    def _mixed(self) -> float:
        """The `1/2` of `1 1/2`."""
        above, below = self._word(), self._word(2)
        if self._word(1) == "/" and _is_small(above) and _is_small(below) and 0 < int(above) < int(below):
            self._at += 3
            return int(above) / int(below)
        return 0

    def _over(self) -> float:
        below = self._word(1).replace(" ", "")
        if self._word() in ("/", "sur", "over") and _is_small(below) and int(below) and self._word(2) != "/":
            self._at += 2
            return 1 / int(below)
        return 1

    def _power_of_ten(self) -> float:
        before = self._at
        if self._take("e") or (self._take("*", "x") and self._take("10") and self._take("^")):
            sign = -1 if self._take("-") else 1
            if self._word().isdecimal() and len(self._word()) < 3:
                self._at += 1
                return float(10.0 ** (sign * int(self._word(-1))))
        self._at = before
        return 1


def _is_small(word: str) -> bool:
    return word.isdecimal() and len(word) < 10
