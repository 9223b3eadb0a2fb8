"""Adapts the starter to a real region: its towns, a vineyard for each wine, and questions and missions to match."""

from __future__ import annotations

from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import Any

import yaml

from boardkit import BoardkitError
from boardkit.authoring.regions import QuestionWriter, RegionalDraft, Site, deal_kinds, offset_km
from boardkit.plugin import Phrase

Row = dict[str, Any]

_TOWNS, _WINES, _FEWEST_SQUARES = 34, 24, 30
_FEWEST_WINES, _FEWEST_SAMPLE_WINES = 8, 12
_LONGEST_LIST, _MINUTES_WITH_ALL_WINES = 18, 45
_MOST_REGIONS, _FEWEST_WINES_FOR_EIGHT_PARTS = 20, 20
_BOTTLE_FIELDS = {"style": "word", "place": "word"}
_MISSION_FIELDS = {"wines": "cards", "need": "number"}
_PRICES = (10, 15, 10, 20, 15, 10, 30, 10, 25, 15, 10, 45)
_STYLES = ("red", "white", "red", "sparkling", "white", "red", "sweet")
# Surprises send pawns to these kinds of square, so a small board keeps them before any other.
_ESSENTIAL_KINDS = ("surprise", "question", "fair", "police", "auction", "jackpot")
_MISSION_WAYS = {"northward": 1j, "southward": -1j, "eastward": 1, "westward": -1}


def adapt(draft: RegionalDraft) -> None:
    draft.texts = yaml.safe_load(Path(__file__).with_name("regional.yaml").read_text(encoding="utf-8"))
    settings = draft.settings
    own_towns = draft.own_towns()
    own_wines = draft.own_cards(_BOTTLE_FIELDS, own_towns)
    ordinary = [town for town in own_towns if "card" not in town.fields and not town.fields.get("off_road")]
    towns, wines = _choose_places(draft, ordinary, own_wines)
    writer = QuestionWriter(towns, draft.region.main_towns(6, towns), draft.lang)
    regions = _group_wines(draft, wines, is_real=bool(own_wines))
    bottles = _bottles(draft, wines, regions, writer)
    squares = _town_squares(draft, towns, bottles)
    squares += _other_squares(draft, [site for site in own_towns if site not in ordinary], regions)
    settings["replace"]["board"] = {
        "outline": draft.region.outline,
        "start": next(square["id"] for square in squares if square["kind"] == "start"),
        "squares": draft.write_sheet("towns", squares, of="square"),
        "squares_for": {"bottles": "bottle"},
        "roads": "auto",
    }
    questions = zip(writer.cards(towns, max(len(wines), 24), choices_only=True), cycle(bottles.values()))
    asked = [
        {"id": f"q{number:02}", "challenge": card["challenge"], "bottle": prize["id"]}
        for number, (card, prize) in enumerate(questions, 1)
    ]
    settings["decks"] |= {
        "missions": {"cards": draft.write_sheet("missions", _missions(draft, bottles), _MISSION_FIELDS)},
        "questions": {"cards": draft.write_sheet("questions", asked, {"bottle": "card"})},
        "bottles": {
            "fields": {"add": {"place": "word"}},
            "cards": draft.write_sheet("bottles", list(bottles.values()), _BOTTLE_FIELDS),
        },
    }
    _remove_what_cannot_happen(draft, {square["kind"] for square in squares}, bottles)
    settings["description"], settings["credits"] = draft.say("description"), draft.say("credits")
    if len(bottles) >= _WINES:
        settings["players"]["minutes"] = _MINUTES_WITH_ALL_WINES
    settings["constants"]["regions_needed"] = min(3, len(settings["regions"]["add"]))


def _choose_places(draft: RegionalDraft, towns: list[Site], wines: list[Site]) -> tuple[list[Site], list[Site]]:
    """The towns, the start first, and the wines. The author's own come first, and the atlas gives the rest."""
    region = draft.region
    if 0 < len(wines) < _FEWEST_WINES:
        raise BoardkitError(Phrase(draft.texts["too_few_wines"], count=len(wines), least=_FEWEST_WINES))
    # A town that has given its name to a wine is that wine's vineyard.
    towns = [town for town in towns if not any(wine.town is town.town and wine.name == town.name for wine in wines)]
    if not towns and not wines:
        tour = region.tour(region.towns(max(_FEWEST_SQUARES, region.room(_TOWNS + _WINES))))
        count = len(tour) * _WINES // (_TOWNS + _WINES)
        # The smallest place of each stretch of the journey becomes a vineyard, so that the vineyards are well spread.
        stretches = (tour[len(tour) * at // count : len(tour) * (at + 1) // count] for at in range(count))
        wines = [min(stretch[::-1], key=lambda site: site.town.population) for stretch in stretches]
        wines = wines if count >= _FEWEST_SAMPLE_WINES else []
        towns = sorted((site for site in tour if site not in wines), key=lambda site: -site.town.population)
        wines = _sample_wines(draft, wines)
    fewest = len({square.kind for square in draft.base.rules.squares.values()})
    wanted = max(fewest, len(towns) or round(len(wines) * _TOWNS / _WINES))
    towns += region.towns(wanted - len(towns), beside=[*towns, *wines])
    if len(towns) < len(_ESSENTIAL_KINDS) + 2:
        towns += region.towns(fewest - len(towns), beside=towns)
    if not wines:
        # In a region with few places, a vineyard stands beside a town.
        places = region.towns(max(_FEWEST_SAMPLE_WINES, len(towns) * _WINES // _TOWNS), beside=towns)
        places += towns[::-1][: max(0, _FEWEST_SAMPLE_WINES - len(places))]
        wines = _sample_wines(draft, places)
    return towns, wines


def _sample_wines(draft: RegionalDraft, sites: list[Site]) -> list[Site]:
    wines = []
    for site, style in zip(sites, cycle(_STYLES)):
        place = site.fields.get("place") or (site.town.name if "lat" in site.fields else site.name)
        fields = {"name": draft.say("wine", town=site.name), "place": place, "style": style}
        wines.append(Site(site.name, site.position, site.town, fields))
    return wines


def _group_wines(draft: RegionalDraft, wines: list[Site], is_real: bool) -> dict[Site, str]:
    """Declares the wine regions, and gives each wine's: the author's, or a real one, or its part of the map."""
    colours = [looks.colour for looks in draft.base.rules.looks.regions.values()]
    region = draft.region
    # Regions of several wines make a better game, but a small real region is better than a point of the compass.
    names = region.subdivisions(wines, most=len(wines) * 2 // 3 if is_real else 8)
    names = names or region.subdivisions(wines, most=_MOST_REGIONS, largest=True)
    if not names:
        parts = region.compass_parts(wines, 8 if len(wines) >= _FEWEST_WINES_FOR_EIGHT_PARTS else 4)
        names = {wine: draft.say(f"part.{part}") for wine, part in parts.items()}
    names |= {wine: str(wine.fields["region"]) for wine in wines if "region" in wine.fields}
    ids = {name: draft.new_id(name, "regions") for name in dict.fromkeys(names.values())}
    # A region beyond the base's palette is given a colour by boardkit.
    looks = [{"colour": colour} for colour in colours] + [{}] * len(ids)
    draft.settings["regions"]["add"] = {
        ids[name]: {"name": name} | look for name, look in zip(ids, looks, strict=False)
    }
    return {wine: ids[name] for wine, name in names.items()}


def _bottles(
    draft: RegionalDraft, wines: list[Site], regions: dict[Site, str], writer: QuestionWriter
) -> dict[Site, Row]:
    bottles = {}
    for wine, price in zip(wines, cycle(_PRICES)):
        text = draft.say("wine.text", where=writer.whereabouts(wine))
        made_up = {"copies": 4, "price": price, "text": text}
        name = draft.new_id(wine.fields.get("id") or wine.name, "cards")
        bottles[wine] = made_up | dict(wine.fields) | {"id": name, "region": regions[wine]}
    return bottles


def _town_squares(draft: RegionalDraft, towns: list[Site], bottles: dict[Site, Row]) -> list[Row]:
    """A row for each town. Those that the author gave no `kind` get one, in the proportions of the base's board."""
    weights = Counter(square.kind for square in draft.base.rules.squares.values())
    kinds = {town: town.fields["kind"] for town in towns if "kind" in town.fields}
    free = [town for town in towns if town not in kinds]
    if "start" not in kinds.values():
        kinds[(free or towns)[0]] = "start"
    ferries = round(len(towns) * weights["ferry"] / (weights.total() - weights["bottle"])) or 1
    if "ferry" not in kinds.values():
        ports = [port for port in draft.region.ports([*towns, *bottles]) if port in free and port not in kinds]
        # A ferry's square shows the region whose wines it sells, so it is best placed in that very region.
        names = [region["name"] for region in draft.settings["regions"]["add"].values()]
        ports = [port for port in ports if any(draft.region.lies_in(port, name) for name in names)] or ports
        # A second ferry is of more use far from the first.
        ports = ports[:1] + sorted(ports[1:4], key=lambda port: -ports[0].km_to(port))
        kinds |= dict.fromkeys(ports[:ferries], "ferry")
    others = {kind: weights[kind] for kind in (*_ESSENTIAL_KINDS, *dict(weights.most_common()))}
    others = {kind: count for kind, count in others.items() if kind not in ("start", "bottle", "ferry", "state_cellar")}
    tour = draft.region.tour(towns)
    free = [town for town in tour if town not in kinds]
    kinds |= zip(free, deal_kinds(others, len(free)), strict=True)
    rows = []
    for town in tour:
        row = dict(town.fields) | {
            "id": draft.new_id(town.fields.get("id") or town.name, "squares"),
            "kind": kinds[town],
        }
        # A ferry sells the wines of its square's region.
        rows.append(row | {"region": bottles[town.neighbour(bottles)]["region"]} if kinds[town] == "ferry" else row)
    return rows


def _other_squares(draft: RegionalDraft, own: list[Site], regions: dict[Site, str]) -> list[Row]:
    """The State cellar, and the vineyards that the author placed. The other vineyards come from `squares_for`."""
    rows = []
    for site in own:
        row = dict(site.fields) | {"id": draft.new_id(site.fields.get("id") or site.name, "squares")}
        rows.append({"kind": "bottle"} | row | {"region": regions[site.nearest(regions)]} if "card" in row else row)
    if all(row.get("kind") != "state_cellar" for row in rows):
        name = draft.settings["replace"]["board"]["squares"]["state_cellar"]["name"]
        rows.append(
            {"id": draft.new_id("state_cellar", "squares"), "name": name, "kind": "state_cellar", "off_road": True}
        )
    return rows


def _missions(draft: RegionalDraft, bottles: dict[Site, Row]) -> list[Row]:
    """Six missions, which all ask for as many wines from lists of the same length."""
    wines = draft.region.tour(list(bottles))
    # Long lists make the missions more alike, and leave `balance` room to make the game longer or shorter.
    size = min(len(wines) * 3 // 4, _LONGEST_LIST)
    offsets = {wine: offset_km(wines[0], wine) for wine in wines}
    lists = {"first_cellar": wines[::2] + wines[1::2], "grand_tour": wines[1::2] + wines[::2][::-1]}
    for name, way in _MISSION_WAYS.items():
        lists[name] = sorted(wines, key={wine: -(offsets[wine] / way).real for wine in wines}.__getitem__)
    # The rules name this mission, so it keeps the starter's name.
    first = next(card for card in draft.starter_cards("missions", _MISSION_FIELDS) if card["id"] == "first_cellar")
    return [
        {
            "id": name,
            "name": first["name"] if name == first["id"] else draft.say(name),
            "text": first["text"] if name == first["id"] else draft.say(f"{name}.text"),
            "wines": [bottles[wine]["id"] for wine in listed[:size]],
            "need": round(size * 0.85),
        }
        for name, listed in lists.items()
    ]


def _remove_what_cannot_happen(draft: RegionalDraft, kinds: set[str], bottles: dict[Site, Row]) -> None:
    """Removes the ferry where there is no shore, and the surprises that count on something absent."""
    settings, surprises = draft.settings, []
    if "ferry" not in kinds:
        kept = {kind: edits for kind, edits in settings.get("kinds", {}).items() if kind != "ferry"}
        settings["kinds"] = kept | {"remove": ["ferry"]}
        surprises.append("wrong_queue")
    if all(bottle.get("style") != "sparkling" for bottle in bottles.values()):
        surprises.append("wedding_off")
    if surprises:
        settings["decks"].setdefault("surprises", {}).setdefault("cards", {})["remove"] = surprises
