"""The atlas finds places by name, and gives outlines that a local would recognise."""

import json

import pytest

from boardkit import BoardkitError
from boardkit.geography.gazetteer import PlaceError, find_territory
from boardkit.geography.geojson import read_geojson
from boardkit.geography.globe import Projection, kilometres
from boardkit.geography.outlines import Extent
from boardkit.geography.plane import Land, signed_area


def extent(name):
    return Extent([find_territory(name)])


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("IT", ["Italy", "italie", "ITALIA", "Italien", "it"]),
        ("IT-52", ["Toscana", "tuscany", "Toskana"]),
        ("FR-63", ["Puy-de-Dôme", "puy de dome", "fr-63"]),
        ("FR-39", ["Jura (France)", "Jura, France"]),
        ("LU", ["Luxembourg"]),
        ("GR", ["Ελλάδα", "Grèce"]),
    ],
)
def test_a_territory_is_found_in_any_language_case_or_accent(code, names):
    assert {find_territory(name).code for name in names} == {code}


@pytest.mark.parametrize(
    ("name", "candidates"), [("Georgia", ["US-GA", "GE"]), ("Jura", ["FR-39", "CH-JU"]), ("Tuscanny", ["IT-52"])]
)
def test_an_ambiguous_or_unknown_territory_gets_its_candidates(name, candidates):
    with pytest.raises(PlaceError) as error:
        find_territory(name)
    assert all(f"“{code}”" in str(error.value) for code in candidates)


def test_a_town_is_found_within_its_map_and_namesakes_are_told_apart():
    towns = extent("Italy").gazetteer
    assert {towns.find(name).name for name in ("Firenze", "FLORENCE", "florenz")} == {"Firenze"}
    assert kilometres(towns.find("ciro").position, 17.06 + 39.38j) < 2
    assert kilometres(towns.find("Soave (Verona)").position, 11.25 + 45.42j) < 2
    with pytest.raises(PlaceError, match=r"“Soave \(Verona\)” or “Soave \(Mantova\)”"):
        towns.find("Soave")
    with pytest.raises(PlaceError, match="Did you mean “Firenze”"):
        towns.find("Firenzze")
    with pytest.raises(PlaceError, match="no town called “Lyon”"):
        towns.find("Lyon")


@pytest.mark.parametrize(
    ("country", "lang", "name", "english"),
    [
        ("IT", "it", "Mantova", "Mantua"),
        ("PL", "pl", "Warszawa", "Warsaw"),
        ("CZ", "cs", "Praha", "Prague"),
        ("BE", "fr", "Anvers", "Antwerp"),
        ("BE", "nl", "Oostende", "Ostend"),
        ("IT", "it", "La Spezia", "La Spezia"),
    ],
)
def test_a_town_that_geonames_names_in_english_has_its_own_name_too(country, lang, name, english):
    town = extent(country).gazetteer.find(name)
    assert (town.name_in(lang), town.name_in("en")) == (name, english)


def shown(coasts, point):
    flat = Projection([corner for ring in coasts.outline for corner in ring])
    own, nearby = Land(flat.rings(coasts.outline)), Land(flat.background(coasts.nearby_land))
    return "own" if flat(point) in own else "nearby" if flat(point) in nearby else "sea"


def test_distant_islands_are_left_off_unless_a_square_is_on_them():
    spain, tenerife = extent("Spain"), -16.6 + 28.25j
    mallorca, lisbon, biscay = 2.95 + 39.6j, -8.9 + 39j, -5 + 45j
    assert [shown(spain.coasts(), at) for at in (mallorca, lisbon, biscay)] == ["own", "nearby", "sea"]
    assert shown(spain.coasts(), tenerife) != "own"
    assert shown(spain.coasts([tenerife]), tenerife) == "own"


def test_land_across_the_180th_meridian_has_no_seam():
    rings = extent("Fiji").coasts().outline
    assert any(min(point.real for point in ring) < 179.5 and max(point.real for point in ring) > 180 for ring in rings)


def test_geojson_polygons_are_merged_whichever_way_they_turn():
    squares = [[[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]], [[1, 0, 9], [1, 1, 9], [2, 1, 9], [2, 0, 9], [1, 0, 9]]]
    features = [{"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [ring]}} for ring in squares]
    features.append({"type": "Feature", "geometry": None})
    [ring] = read_geojson(json.dumps({"type": "FeatureCollection", "features": features}))
    assert signed_area(ring) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<kml>", "line 1, column 1"),
        ('{"a": 1}', "not GeoJSON"),
        ('{"type": "Polygon", "coordinates": [[["a", 1]]]}', "not GeoJSON"),
        ('{"type": "Point", "coordinates": [1, 2]}', "no Polygon"),
        ('{"type": "Polygon", "coordinates": [[[7e5, 6e6], [8e5, 6e6], [8e5, 7e6]]]}', "WGS 84"),
    ],
)
def test_bad_geojson_is_named(text, words):
    with pytest.raises(BoardkitError, match=words):
        read_geojson(text)
