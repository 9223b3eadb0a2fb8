"""Builds a pack's routes, pieces, zones and variables, and checks what they refer to."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from boardkit.components import Track
from boardkit.components.route import Route
from boardkit.engine import limits
from boardkit.engine.model import PackData, PieceKind, RouteSpec, Seat, Square, Variable, Zone
from boardkit.errors import DataPath
from boardkit.loading.layouts import chains_of
from boardkit.loading.nodes import PackRecord
from boardkit.loading.scalars import expand_range
from boardkit.rules.faults import Faults


def build_routes(board: PackRecord, squares: Mapping[str, Square], faults: Faults) -> dict[str, RouteSpec]:
    routes = {}
    for name, entry in board.get("routes", {}).items():
        path, chains = ("board", "routes", name), chains_of(entry)
        for square in dict.fromkeys(square for chain in chains for square in chain):
            faults.known(path, "square", square, squares)
        if twice := next((one for chain in chains for one, other in pairwise(chain) if one == other), None):
            faults.report(path, "road_to_itself", name=twice)
        route = Route(chains, board.get("overshoot", "stay"), waits_outside=True, has_yard=entry.get("yard", True))
        if astray := [at for at in route.squares if at not in route.from_start]:
            faults.report(path, "route.unreached", name=astray[0])
        elif route.home and (astray := [at for at in route.squares if at not in route.to_home]):
            faults.report(path, "route.dead_end", name=astray[-1], home=route.home)
        routes[name] = RouteSpec(name, entry.get("name"), entry.get("colour"), route)
    return routes


def build_pieces(
    data: PackRecord, routes: Mapping[str, RouteSpec], track: Track | None, faults: Faults
) -> Iterator[PieceKind]:
    usual = list(routes.values())
    if track is not None and not usual:
        squares = [str(number) for number in (*range(track.length + 1), *[0] * (track.overshoot == "wrap"))]
        usual = [RouteSpec("", None, None, Route([squares], track.overshoot))]
    if len(data.get("pieces", ())) > limits.PIECES:
        faults.report(("pieces",), "pieces.count", limit=limits.PIECES, value=len(data["pieces"]))
        return
    for name, entry in data.get("pieces", {}).items():
        path = ("pieces", name)
        named = [one for one in entry.get("routes", ()) if faults.known((*path, "routes"), "route", one, routes)]
        count = _read_count(data, entry, path, limits.PIECES, faults)
        if not usual:
            faults.report(path, "pieces.no_route")
            continue
        own, shared = tuple([routes[one] for one in named] or usual), entry.get("per") == "game"
        if entry.get("any_route"):
            own = (_joined_routes(own, (*path, "any_route"), faults),)
        places = _start_places(entry.get("start", {}), own, count, (*path, "start"), faults)
        looks = entry.get("colour"), entry.get("icon")
        yield PieceKind(name, entry.get("name", name), count, shared, own, *looks, places)


def _joined_routes(specs: Sequence[RouteSpec], path: DataPath, faults: Faults) -> RouteSpec:
    """One route that forks into all of these. It has no home, since each fork ends somewhere else."""
    first = specs[0].route
    if any(spec.route.start != first.start for spec in specs):
        faults.report(path, "pieces.no_common_start")
        return specs[0]
    links = [(at, to) for spec in specs for at, onward in spec.route.squares.items() for to in onward]
    has_yard = first.yard is not None
    route = Route([[first.start], *links], first.overshoot, waits_outside=True, has_yard=has_yard, has_home=False)
    return RouteSpec("", None, None, route)


def _start_places(
    counts: Mapping[str, int], specs: Sequence[RouteSpec], pieces: int, path: DataPath, faults: Faults
) -> tuple[int, ...]:
    if sum(counts.values()) > pieces:
        faults.report(path, "pieces.start_count", placed=sum(counts.values()), count=pieces)
        return ()
    squares = list(specs[0].route.squares)[: min(len(spec.route.squares) for spec in specs)]
    places: list[int] = []
    for square, count in counts.items():
        if square in squares:
            places += [squares.index(square)] * count
        else:
            faults.report((*path, square), "pieces.start_square", name=square, route=specs[0].id)
    return tuple(places)


def _read_count(data: PackRecord, entry: PackRecord, path: DataPath, most: int, faults: Faults) -> int:
    """Reads an entry's `count`, which is a number or the name of a constant. Returns 1 after a fault."""
    count, constants, path = entry.get("count", 1), data.get("constants", {}), (*path, "count")
    if isinstance(count, str):
        if not faults.known(path, "constant", count, constants):
            return 1
        count, path = constants[count], ("constants", count)
    if type(count) is not int or not 1 <= count <= most:
        faults.report(path, "pieces.count", limit=most, value=count)
        return 1
    return count


def build_zones(data: PackRecord, seats: int, faults: Faults) -> Iterator[Zone]:
    has_secrets, room = any(deck.get("secret") for deck in data.get("decks", {}).values()), limits.ZONES
    for name, entry in data.get("zones", {}).items():
        path, seen_by, title = ("zones", name), entry.get("seen_by", "all"), entry.get("name", name)
        is_personal = entry.get("per") == "player"
        if seen_by != "all" and not has_secrets:
            faults.report((*path, "seen_by"), "zone.no_secrets")
        if (seen_by == "owner" and not is_personal) or (is_personal and "count" in entry):
            faults.report(path, "zone.several" if is_personal else "zone.no_owner")
        count = _read_count(data, entry, path, limits.ZONES, faults)
        if (room := room - count) < 0:
            faults.report(path, "zone.too_many", limit=limits.ZONES)
            return
        if is_personal:
            yield from (Zone(f"{name}.{seat}", name, title, seen_by, Seat(seat), None) for seat in range(seats))
        elif "count" in entry:
            yield from (Zone(f"{name}.{number}", name, title, seen_by, None, number) for number in range(1, count + 1))
        else:
            yield Zone(name, name, title, seen_by, None, None)


def build_variable(data: PackRecord, name: str, squares: Mapping[str, Square], faults: Faults) -> Variable:
    entry, path, constants = data["variables"][name], ("variables", name), data.get("constants", {})
    per, show, start = entry.get("per", "player"), entry.get("show"), entry.get("start", 0)
    start = tuple(start) if isinstance(start, list) else constants.get(start, start)
    if entry.get("blank") or show == "colour":
        start = None
        if "start" in entry:
            faults.report((*path, "start"), "variable.starts_blank")
    for key in ("show", "kinds") if per != "square" else ("secret",):
        if key in entry and entry[key] != "counters":
            faults.report((*path, key), "variable.not_per_square" if per != "square" else "variable.open", field=key)
    where = None
    if per == "square":
        if not squares:
            faults.report(path, "no_board")
        if name in ("id", "kind", "number", "to", "card", "region", *data.get("board", {}).get("fields", ())):
            faults.report(path, "name_taken", name=name)
        kinds = entry.get("kinds", ())
        for kind in kinds:
            faults.known((*path, "kinds"), "kind", kind, {"plain", *data.get("kinds", ())})
        where = frozenset(square.id for square in squares.values() if not kinds or square.kind in kinds)
    secret = tuple(islice(_expand_all(entry.get("secret", ()), constants, (*path, "secret"), faults), limits.BIDS + 1))
    if len(secret) > limits.BIDS:
        faults.report((*path, "secret"), "too_many_choices", limit=limits.BIDS)
    return Variable(entry.get("name"), per == "player", start, show == "colour", where, show, secret)


def _expand_all(written: list[PackData], constants: PackRecord, path: DataPath, faults: Faults) -> Iterator[PackData]:
    for value in written:
        if not isinstance(value, str):
            yield value
        elif (names := expand_range(value, constants)) is None:
            faults.report(path, "bad_range", text=value[:80])
        else:
            yield from (int(name) if name.isdecimal() else name for name in names)
