"""Everyday units of measure, by their French and English names."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from boardkit.quiz.words import Tokens


class Unit(NamedTuple):
    measures: str
    size: float


_METRIC_UNITS = (
    ("length", "m", "metre meter maitre", 1.0),
    ("mass", "g", "gramme gram grame", 1.0),
    ("volume", "l", "litre liter", 1.0),
    ("power", "w", "watt", 1.0),
)
_METRIC_PREFIXES = {"": ("", 1), "k": ("kilo", 1e3), "h": ("hecto", 100), "d": ("deci", 0.1), "c": ("centi", 0.01)}
_METRIC_PREFIXES |= {"m": ("milli", 0.001)}
_NON_METRIC_UNIT_SIZES: dict[str, dict[str, float]] = {
    "length": {"mile": 1609.344, "foot,feet,ft": 0.3048, "inch,inches,pouce": 0.0254, "yard": 0.9144},
    "mass": {"kilo": 1e3, "gr": 1, "t,tonne,ton": 1e6, "lb": 453.59237, "ounce,oz": 28.349523125},
    "area": {"ha,hectare": 1e4},
    "time": {"s,sec,seconde,second": 1, "min,mn,minute,minut": 60, "h,hr,heure,hour,o clock": 3600}
    | {"jour,day": 86_400, "semaine,week": 604_800, "mois,month": 2_629_800, "an,annee,year,yr": 31_557_600}
    | {"siecle,century,centuries": 3_155_760_000},
    "speed": {"km / h,kmh,km h,kph,km heure": 1, "m / s": 3.6, "mph": 1.609344},
    "degrees": {"°,° c,degre,degree,celsius,degres celsius,degrees celsius,degres c,degrees c": 1},
    "fahrenheit": {"° f,fahrenheit,degres fahrenheit,degrees fahrenheit,degrees f": 1},
    "share": {"%,pour cent,pourcent,percent,per cent,pourcentage,percentage": 1},
    "euros": {"€,euro,eur": 1, "centime": 0.01},
    "dollars": {"$,dollar": 1},
    "pounds": {"£,pound": 1},
    "voltage": {"volt": 1},
}
_MAX_WORDS_IN_UNIT = 3
_PER_HOUR_PHRASES = ("par heure", "per hour", "an hour", "a l heure", "heure", "/ heure")

HOUR, MINUTE, YEAR = Unit("time", 3600), Unit("time", 60), Unit("time", 31_557_600)


@cache
def _units_by_name() -> dict[str, Unit]:
    names = {
        name: Unit(measures, size * factor)
        for measures, symbol, words, size in _METRIC_UNITS
        for letter, (prefix, factor) in _METRIC_PREFIXES.items()
        for name in (letter + symbol, *(prefix + word for word in words.split()))
    }
    for measures, sizes in _NON_METRIC_UNIT_SIZES.items():
        names |= {name: Unit(measures, size) for listed, size in sizes.items() for name in listed.split(",")}
    return {f"{name}s": unit for name, unit in names.items() if len(name) > 1} | names


def read_unit(words: Tokens, start: int) -> tuple[Unit, int] | None:
    """Reads the name of a unit from index `start`. Returns the unit and the index after its name."""
    power = {"square": 2, "sq": 2, "cubic": 3}.get(words[start], 1) if start < len(words) else 1
    start += power > 1
    for end in range(min(len(words), start + _MAX_WORDS_IN_UNIT), start, -1):
        if unit := _units_by_name().get(" ".join(words[start:end])):
            break
    else:
        return None
    if unit.measures != "length":
        return unit, end
    for ending in (tuple(phrase.split()) for phrase in _PER_HOUR_PHRASES):
        if words[end : end + len(ending)] == ending:
            return Unit("speed", unit.size / 1000), end + len(ending)
    for ending, raised in _EXPONENT_BY_SUFFIX.items():
        if words[end : end + len(ending)] == ending:
            power, end = raised, end + len(ending)
            break
    return {1: unit, 2: Unit("area", unit.size**2), 3: Unit("volume", unit.size**3 * 1000)}[power], end


_EXPONENT_BY_SUFFIX: dict[Tokens, int] = {("^", "2"): 2, ("2",): 2, ("carre",): 2, ("carres",): 2}
_EXPONENT_BY_SUFFIX |= {("^", "3"): 3, ("3",): 3, ("cube",): 3, ("cubes",): 3}
