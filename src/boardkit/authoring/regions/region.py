"""A real region, and the choice of well-spread towns in it."""

from __future__ import annotations

from cmath import phase, rect
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import tau
from typing import Literal

from boardkit.engine.model import PackData
from boardkit.errors import BoardkitError
from boardkit.geography import atlas
from boardkit.geography.atlas import Territory, Town, name_key
from boardkit.geography.gazetteer import PlaceError, find_territory
from boardkit.geography.globe import Projection, kilometres
from boardkit.geography.outlines import Extent
from boardkit.geography.plane import Area, Land
from boardkit.geography.roads import propose_roads
from boardkit.text import fonts
from boardkit.text.catalogs import AUTHORING as MESSAGES
from boardkit.text.catalogs import GEOGRAPHY
from boardkit.text.grammar import joined

FEWEST_TOWNS = 12
COMPASS_DIRECTIONS = ("east", "north_east", "north", "north_west", "west", "south_west", "south", "south_east")
_MAX_NAME_LENGTH = 26
# The lengths below are in the units of a `Projection`, on which the map's longer side is 2000.
_CANDIDATE_GRID_CELL_SIZE = 25
_MAX_PORT_DISTANCE_OFFSHORE = 25
_COMFORTABLE_GAP_BETWEEN_TOWNS = 80
_CENTRE_RADIUS = 300
# Towns may stand this much closer than the widest possible spacing, which lets better-known ones in.
_SHARE_OF_WIDEST_SPACING = 0.88


@dataclass(frozen=True, eq=False)
class Site:
    """A place for a square."""

    name: str
    position: complex
    """Its longitude, plus its latitude times `1j`."""
    town: Town
    """The atlas's town there, or else the nearest."""
    fields: Mapping[str, PackData] = field(default_factory=dict)
    """What its row in a sheet must say: its `name`, its `place` if that differs, and all that the author wrote."""

    def km_to(self, other: Site) -> float:
        return kilometres(self.position, other.position)

    def nearest(self, sites: Iterable[Site]) -> Site:
        return min(sites, key=self.km_to)

    def neighbour(self, sites: Iterable[Site]) -> Site:
        """The nearest of the sites in its own province, or else in its own region, or else anywhere."""
        own = set(atlas.territories_holding(self.town.province))
        shared = {site: sum(site.town.province in territory.provinces for territory in own) for site in sites}
        return min(shared, key=lambda site: (-shared[site], self.km_to(site)))


class Region:
    """Some countries, regions or provinces of the atlas, named in `lang`. Raises BoardkitError."""

    def __init__(self, names: Sequence[str], lang: str) -> None:
        if not atlas.is_installed():
            raise PlaceError(GEOGRAPHY("no_atlas"))
        territories = list(dict.fromkeys(map(find_territory, names)))
        self.lang = lang
        self.name = joined([territory.name_in(lang) for territory in territories], "and", lang)
        self.outline: str | list[str] = names[0] if len(names) == 1 else list(names)
        """The value for a board's `outline`."""
        self.extent = Extent(territories)
        self._projection = Projection(self.extent.main_points)
        coasts = self.extent.coasts()
        self._coast, self._nearby_land = (
            self._projection.rings(coasts.outline),
            self._projection.background(coasts.nearby_land),
        )
        self._land, self._neighbouring_land = Land(self._coast), Area(self._nearby_land)
        self._candidate_towns = self._find_candidate_towns(with_islets=False)
        if len(self._candidate_towns) < 2 * FEWEST_TOWNS:
            self._candidate_towns = self._find_candidate_towns(with_islets=True)
        if len(self._candidate_towns) < FEWEST_TOWNS:
            raise self._too_few_towns(territories[0])

    def _too_few_towns(self, territory: Territory) -> BoardkitError:
        holders = atlas.territories_holding(territory.provinces[0])
        larger = sorted(
            (one for one in holders if one.population > territory.population), key=lambda one: one.population
        )
        names = [GEOGRAPHY("quoted", name={lang: one.name_in(lang) for lang in ("en", "fr")}) for one in larger]
        hint = MESSAGES("region.larger", names=names) if names else MESSAGES("region.neighbour")
        return BoardkitError(
            MESSAGES(
                "region.too_few_towns", name=self.name, count=len(self._candidate_towns), least=FEWEST_TOWNS, hint=hint
            )
        )

    def _find_candidate_towns(self, with_islets: bool) -> list[Site]:
        """The towns that could have a square, the most populous first. Of several that are close, one is kept."""
        cells, names, font, sites = set(), set(), fonts.bundled(True), list[Site]()
        for town in self.extent.towns:
            point, name = self._projection(town.position), town.name_in(self.lang).replace("'", "’")
            cell = round(point.real / _CANDIDATE_GRID_CELL_SIZE), round(point.imag / _CANDIDATE_GRID_CELL_SIZE)
            room = self._projection.extent / 2 + _MAX_PORT_DISTANCE_OFFSHORE * (1 + 1j)
            is_in_frame = abs(point.real) < room.real and abs(point.imag) < room.imag
            is_on_map = (with_islets and is_in_frame) or self._land.is_near(point, _MAX_PORT_DISTANCE_OFFSHORE / 2)
            if not is_on_map or cell in cells or name_key(name) in names:
                continue
            is_fit = len(name) <= _MAX_NAME_LENGTH and {*"(/,"}.isdisjoint(name) and not fonts.unprintable(name, font)
            if (is_fit or not sites) and (spelling := self.extent.gazetteer.spelling(town, self.lang)):
                cells.add(cell)
                names.add(name_key(name))
                place = {} if name_key(spelling) == name_key(name) else {"place": spelling}
                sites.append(Site(name, town.position, town, {"name": name} | place))
        return sites

    def towns(self, count: int, beside: Sequence[Site] = ()) -> list[Site]:
        """Up to `count` towns, well spread and as large as can be, the largest first. They keep clear of `beside`."""
        taken = {name_key(name) for site in beside for name in (site.name, site.town.name)}
        free = [site for site in self._candidate_towns if taken.isdisjoint(map(name_key, (site.name, site.town.name)))]
        low, high = 0.0, 2000.0
        while high - low > 2:
            gap = (low + high) / 2
            low, high = (gap, high) if len(self._pick_spaced_towns(free, gap, count, beside)) == count else (low, gap)
        return max(
            (self._pick_spaced_towns(free, gap, count, beside) for gap in (low * _SHARE_OF_WIDEST_SPACING, low)),
            key=len,
        )

    def room(self, most: int) -> int:
        """How many towns, up to `most`, its map can show without crowding. A thin or scattered region has few."""
        return len(self._pick_spaced_towns(self._candidate_towns, _COMFORTABLE_GAP_BETWEEN_TOWNS, most))

    def _pick_spaced_towns(
        self, sites: Sequence[Site], gap: float, most: int, beside: Sequence[Site] = ()
    ) -> list[Site]:
        """Takes each site in turn, unless it is within `gap` of one already taken."""
        found, near = list[Site](), [self._projection(site.position) for site in beside]
        for site in sites:
            if len(found) >= most:
                break
            point = self._projection(site.position)
            if all(abs(point - other) >= gap for other in near):
                found.append(site)
                near.append(point)
        return found

    def main_towns(self, count: int, among: Sequence[Site]) -> list[Site]:
        """The largest of these towns, leaving out those that are a suburb of a larger one, as far as possible."""
        ranked = sorted(among, key=lambda site: -site.town.population)
        found: list[Site] = []
        for gap in (300, 100, 0):
            for site in ranked:
                is_apart = all(
                    abs(self._projection(site.position) - self._projection(one.position)) >= gap for one in found
                )
                found += [site] * (is_apart and site not in found and len(found) < count)
        return found

    def tour(self, sites: Sequence[Site]) -> list[Site]:
        """The sites in the order of a short journey from the first: nearest neighbours, improved by 2-opt."""
        points = {site: self._projection(site.position) for site in sites}
        path, left = list(sites[:1]), list(sites[1:])
        while left:
            path.append(left.pop(left.index(path[-1].nearest(left))))

        def length(one: int, other: int) -> float:
            return abs(points[path[one]] - points[path[other]]) if max(one, other) < len(path) else 0

        is_improved = True
        while is_improved:
            is_improved = False
            for first, last in combinations(range(1, len(path)), 2):
                before = length(first - 1, first) + length(last, last + 1)
                if length(first - 1, last) + length(first, last + 1) < before - 1e-6:
                    path[first : last + 1], is_improved = path[first : last + 1][::-1], True
        return path

    def ports(self, sites: Sequence[Site]) -> list[Site]:
        """The sites that lie on a shore. Those that `roads: auto` would give a ferry come first."""
        points = [self._projection(site.position) for site in sites]
        ferries = Counter(end for link in propose_roads(points, self._coast, self._nearby_land).ferries for end in link)

        def sea_around(point: complex) -> int:
            around = (point + rect(_MAX_PORT_DISTANCE_OFFSHORE, tau * way / 12) for way in range(12))
            return sum(there not in self._land and there not in self._neighbouring_land for there in around)

        # One point of sea may be only a gap between two countries' borders.
        ports = [at for at, point in enumerate(points) if sea_around(point) > 1]
        return [sites[at] for at in sorted(ports, key=lambda at: (not ferries[at], -sites[at].town.population))]

    def subdivisions(self, sites: Sequence[Site], most: int, *, largest: bool = False) -> dict[Site, str] | None:
        """The name of each site's province, region or country: the smallest that gives from 3 to `most` groups.

        With `largest`, it is the largest that does.
        """
        levels = ("province", "former region", "region", "country")
        holders = {site: atlas.territories_holding(site.town.province) for site in sites}
        for level in reversed(levels) if largest else levels:
            found = {site: one for site in sites for one in holders[site] if one.level == level}
            if len(found) == len(sites) and 3 <= len(set(found.values())) <= most:
                return {site: territory.name_in(self.lang) for site, territory in found.items()}
        return None

    def compass_parts(self, sites: Sequence[Site], points: Literal[4, 8]) -> dict[Site, str]:
        """The part of the map in which each site lies: `centre`, `north`, `north_east` and so on."""
        parts = {}
        for site in sites:
            # The map's origin is its middle, and its y grows southwards.
            offset = self._projection(site.position).conjugate()
            way = COMPASS_DIRECTIONS[round(phase(offset) / tau * points) % points * (8 // points)]
            parts[site] = way if abs(offset) > _CENTRE_RADIUS else "centre"
        return parts

    def lies_in(self, site: Site, name: str) -> bool:
        """Whether the site's province, region or country has this name."""
        holders = atlas.territories_holding(site.town.province)
        return any(name_key(name) in map(name_key, territory.proper_names) for territory in holders)
