"""Finds a territory or a town by its name, in its own language or in ours, whatever its case or accents."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, cached_property
from typing import Generic, TypeVar

from boardkit.errors import BoardkitError
from boardkit.geography.atlas import Named, Territory, Town, name_key, territories, territories_holding
from boardkit.geography.globe import kilometres
from boardkit.text import Phrase, printable
from boardkit.text.catalogs import GEOGRAPHY as MESSAGES

_Place = TypeVar("_Place", bound=Named)

_NAME_AND_WHEREABOUTS = re.compile(r"(.+?)[,(](.+)")
_MAX_NAME_LENGTH = 100
_MAX_CANDIDATES = 8
# A city is meant, rather than its namesakes, if it has this many people and this many times as many as any of them.
_MIN_POPULATION_TO_WIN_OVER_NAMESAKES, _MIN_POPULATION_RATIO_OVER_NAMESAKES = 20_000, 10
# GeoNames lists some towns twice, a little apart.
_SAME_TOWN_KM = 4


class PlaceError(BoardkitError):
    """A name that fits no place, or several. The message gives the candidates."""


class _NameIndex(Generic[_Place]):
    def __init__(self, places: Sequence[_Place]) -> None:
        self._places = places

    @cached_property
    def _by_proper_name(self) -> dict[str, list[_Place]]:
        return self._places_by_name_key((place, place.proper_names) for place in self._places)

    @cached_property
    def _by_other_name(self) -> dict[str, list[_Place]]:
        return self._places_by_name_key((place, place.other_names) for place in self._places)

    @staticmethod
    def _places_by_name_key(named: Iterable[tuple[_Place, Sequence[str]]]) -> dict[str, list[_Place]]:
        found = defaultdict(list)
        for place, names in named:
            for key in dict.fromkeys(map(name_key, names)):
                found[key].append(place)
        return dict(found)

    def matches(self, name: str) -> list[_Place]:
        """The places of this name, the most populous first. `Castro (Lecce)` names only those that lie in Lecce."""
        found = self._places_called(name, "")
        if not found and (parts := _NAME_AND_WHEREABOUTS.fullmatch(name)):
            found = self._places_called(parts[1], name_key(parts[2]))
        return sorted(found, key=lambda place: -place.population)

    def _places_called(self, name: str, whereabouts: str) -> list[_Place]:
        def among(index: dict[str, list[_Place]]) -> list[_Place]:
            return [one for one in index.get(name_key(name), ()) if not whereabouts or _lies_in(one, whereabouts)]

        proper, others = among(self._by_proper_name), among(self._by_other_name)
        # A city's name in another language counts even if a village has that name as its own.
        least = max(
            (
                _MIN_POPULATION_RATIO_OVER_NAMESAKES * place.population + _MIN_POPULATION_TO_WIN_OVER_NAMESAKES
                for place in proper
            ),
            default=0,
        )
        return proper + [place for place in others if place.population >= least]

    def suggest(self, typed: str) -> list[_Place]:
        """What somebody may be typing: the places of this name, then those that start with it, or else similar ones."""
        key = name_key(typed[:_MAX_NAME_LENGTH])
        started = (
            place for name, places in self._by_proper_name.items() if f" {key}" in f" {name}" for place in places
        )
        found = [*self.matches(typed), *sorted(started, key=lambda place: -place.population)] if key else []
        return list(dict.fromkeys(found or (self.resembling(typed) if key else ())))[:_MAX_CANDIDATES]

    def resembling(self, name: str) -> list[_Place]:
        """The places whose name is spelt nearly like this one, holds it, or is a part of it."""
        key, index = name_key(name), self._by_proper_name
        close = get_close_matches(key, [other for other in index if abs(len(other) - len(key)) < 3], 3, 0.8)
        parts = [other for other in index if f" {key} " in f" {other} " or (other[3:] and f" {other} " in f" {key} ")]
        related = sorted((place for other in parts for place in index[other]), key=lambda place: -place.population)
        return list(dict.fromkeys([*(index[other][0] for other in close), *related]))[:_MAX_CANDIDATES]


def without_whereabouts(name: str) -> str:
    """A name without the province that tells it from its namesakes: `Castro` for `Castro (Lecce)`."""
    parts = _NAME_AND_WHEREABOUTS.fullmatch(name)
    return parts[1].rstrip() if parts else name


def _lies_in(place: Named, whereabouts: str) -> bool:
    provinces = [place.province] if isinstance(place, Town) else place.provinces if isinstance(place, Territory) else ()
    holders = territories_holding(provinces[0])
    names = (name for one in holders for name in (*one.proper_names, *one.other_names, one.code, one.code[3:]))
    return whereabouts in map(name_key, names)


def _name_for_message(name: str) -> str:
    return printable(" ".join(name.split())[:_MAX_NAME_LENGTH])


def _candidates_hint(candidates: Sequence[object]) -> Phrase | str:
    return MESSAGES("candidates", names=candidates) if candidates else ""


@cache
def _territory_index() -> _NameIndex[Territory]:
    return _NameIndex(territories())


def suggest_territories(typed: str) -> list[Territory]:
    """Of a province and a region that are the same land, only one is given."""
    return list({tuple(one.provinces): one for one in _territory_index().suggest(typed)}.values())


def find_territory(name: str) -> Territory:
    """The country, region or province with this name or ISO 3166 code. Raises PlaceError."""
    name = _name_for_message(name)
    coded = [one for one in territories() if name and one.code == name.upper()]
    if coded:
        # The atlas splits a few provinces, whose parts then share a code.
        provinces = sorted({province for one in coded for province in one.provinces})
        main = max(coded, key=lambda one: (len(one.provinces), one.population))
        return main if len(provinces) == len(main.provinces) else replace(main, provinces=provinces)
    found = sorted(_territory_index().matches(name), key=lambda one: (-one.population, -len(one.provinces)))
    if not found:
        hint = _candidates_hint([_territory_label(one) for one in _territory_index().resembling(name)])
        raise PlaceError(MESSAGES("no_territory", name=name, hint=hint))
    # A territory is meant rather than a part of it, and a country rather than a smaller namesake elsewhere.
    largest = found[0]
    rivals = [one for one in found[1:] if not set(one.provinces) <= set(largest.provinces)]
    if rivals and (largest.level != "country" or any(one.level == "country" for one in rivals)):
        labels = [_territory_label(one) for one in (largest, *rivals)]
        if len(set(map(str, labels))) > 1:
            raise PlaceError(MESSAGES("which_territory", name=name, names=labels[:_MAX_CANDIDATES]))
    return largest


def _territory_label(territory: Territory) -> Phrase:
    """Names a territory, and says what to write in order to get it."""
    names = {"en": territory.name_in("en"), "fr": territory.name_in("fr")}
    if territory.level == "country":
        return MESSAGES("coded", code=territory.code, name=names)
    whole = next((one for one in territories() if one.code == territory.country), territory)
    name = Phrase("{name}, {country}", name=names, country={lang: whole.name_in(lang) for lang in names})
    return MESSAGES("coded", code=territory.code, name=name) if territory.code else MESSAGES("quoted", name=name)


class Gazetteer:
    """Finds towns by name, among those of one map."""

    def __init__(self, towns: Sequence[Town]) -> None:
        self._index = _NameIndex(towns)

    def find(self, *names: str) -> Town:
        """The town that one of these names fits, such as a name in several languages. Raises PlaceError."""
        names = tuple(map(_name_for_message, names))
        candidates = [self._plausible_namesakes(name) for name in names]
        if sure := next((found[0] for found in candidates if len(found) == 1), None):
            return sure
        for name, found in zip(names, candidates, strict=True):
            if found:
                raise PlaceError(MESSAGES("which_town", name=name, names=list(map(self._town_label, found))))
        hint = _candidates_hint([self._town_label(town) for town in self._index.resembling(names[0])])
        raise PlaceError(MESSAGES("no_town", name=names[0], hint=hint))

    def suggest(self, typed: str) -> list[Town]:
        return self._index.suggest(typed)

    def spelling(self, town: Town, lang: str) -> str | None:
        """What to write in order to find this town and no other, or None if only its coordinates will do."""
        name = town.name_in(lang)
        ways = (name, f"{name} ({territories()[town.province].name})")
        return next((way for way in ways if self._plausible_namesakes(way) == [town]), None)

    def _plausible_namesakes(self, name: str) -> list[Town]:
        found = self._index.matches(name)
        if not found:
            return []
        largest = found[0]
        rivals = [town for town in found if kilometres(town.position, largest.position) > _SAME_TOWN_KM]
        is_city = largest.population >= _MIN_POPULATION_TO_WIN_OVER_NAMESAKES
        if is_city and all(
            town.population * _MIN_POPULATION_RATIO_OVER_NAMESAKES <= largest.population for town in rivals
        ):
            return [largest]
        return [largest, *rivals][:_MAX_CANDIDATES]

    def _town_label(self, town: Town) -> Phrase:
        if spelling := self.spelling(town, ""):
            return MESSAGES("quoted", name=spelling)
        return Phrase("`lat: {lat}, lon: {lon}`", lat=town.position.imag, lon=town.position.real)
