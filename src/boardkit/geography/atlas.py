"""Reads the atlas: the world's countries, regions and provinces (Natural Earth), and their towns (GeoNames).

`scripts/build_atlas.py` writes `atlas.zip`. In it, `areas.json` lists the provinces and then the larger areas, which
are sets of provinces. Each country has `shapes/CODE.json` and `towns/CODE.json`, which are read only when needed.
"""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate
from typing import Any, Literal

from boardkit.geography.plane import Ring
from boardkit.text import fold
from boardkit.text.locales import main_part

ATLAS_FILE = "atlas.zip"
LANGUAGES = ("en", "fr", "de", "es", "it", "pt")
"""The languages in which the atlas names places, beside their own."""
STEPS_PER_DEGREE = 1000

# Unicode does not count these letters as accented, although people type them without their stroke.
_STROKED_LETTERS = str.maketrans("øłđðħıþ", "olddhit")
_ABBREVIATIONS = {"st": "saint", "ste": "sainte"}


@dataclass(frozen=True, slots=True, eq=False)
class Named:
    name: str
    translated: Mapping[str, str]
    other_names: Sequence[str]
    """Spellings by which it is found, but never shown."""
    population: int

    def name_in(self, lang: str) -> str:
        return self.translated.get(main_part(lang), self.name)

    @property
    def proper_names(self) -> tuple[str, ...]:
        return self.name, *self.translated.values()


@dataclass(frozen=True, slots=True, eq=False)
class Territory(Named):
    level: Literal["country", "region", "former region", "province"]
    country: str
    code: str
    """Its ISO 3166 code, or "" if it has none."""
    provinces: Sequence[int]
    """The provinces that it is made of, as indexes into `territories()`."""
    box: Sequence[int] = ()
    """A province's west, south, east and north edges, in steps."""


@dataclass(frozen=True, slots=True, eq=False)
class Town(Named):
    province: int
    position: complex


def is_installed() -> bool:
    """Whether the atlas is here. A published page leaves it out."""
    return files("boardkit.geography").joinpath(ATLAS_FILE).is_file()


def name_key(name: str) -> str:
    """A name without its case, accents and punctuation."""
    return " ".join(_ABBREVIATIONS.get(word, word) for word in fold(name).translate(_STROKED_LETTERS).split())


def _read_atlas_member(name: str) -> Any:
    with files("boardkit.geography").joinpath(ATLAS_FILE).open("rb") as file, zipfile.ZipFile(file) as archive:
        return json.loads(archive.read(name))


@cache
def territories() -> Sequence[Territory]:
    return [Territory(**entry) for entry in _read_atlas_member("areas.json")]


def territories_holding(province: int) -> list[Territory]:
    """A province, its country and its regions."""
    country = territories()[province].country
    return [one for one in territories() if one.country == country and province in one.provinces]


def provinces_meeting(low: complex, high: complex) -> list[int]:
    """The provinces whose box meets this one, whose longitudes may run past ±180°."""
    found = []
    for index, territory in enumerate(territories()):
        if territory.box:
            west, south, east, north = (edge / STEPS_PER_DEGREE for edge in territory.box)
            is_across = any(west + turn <= high.real and low.real <= east + turn for turn in (-360, 0, 360))
            if is_across and south <= high.imag and low.imag <= north:
                found.append(index)
    return found


def rings_of(province: int) -> list[Ring]:
    """A province's outline. An outer ring has a positive area, and a hole a negative one."""
    rings: list[Ring] = []
    for steps in _shapes_of_country(territories()[province].country)[str(province)]:
        points = accumulate(map(complex, steps[::2], steps[1::2]))
        rings.append([point / STEPS_PER_DEGREE for point in points])
    return rings


@lru_cache(maxsize=32)
def _shapes_of_country(country: str) -> Mapping[str, list[list[int]]]:
    return dict(_read_atlas_member(f"shapes/{country}.json"))


def towns_in(provinces: Iterable[int]) -> list[Town]:
    """The towns of these provinces, the most populous first."""
    wanted = set(provinces)
    countries = sorted({territories()[province].country for province in wanted})
    towns = [town for country in countries for town in _towns_of_country(country) if town.province in wanted]
    return sorted(towns, key=lambda town: -town.population)


@lru_cache(maxsize=16)
def _towns_of_country(country: str) -> list[Town]:
    columns, towns = _read_atlas_member(f"towns/{country}.json"), []
    for row, latitude in enumerate(accumulate(columns.get("latitude_steps", ()))):
        name, *others = columns["names"][row].split("|")
        translated = dict(other.split("=") for other in others if "=" in other)
        spellings = [other for other in others if "=" not in other]
        position = complex(columns["longitudes"][row], latitude) / STEPS_PER_DEGREE
        towns.append(
            Town(name, translated, spellings, columns["populations"][row], columns["provinces"][row], position)
        )
    return towns
