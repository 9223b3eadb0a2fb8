import base64
import io
import json
import os
import subprocess
import sys
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageFont

import boardkit
from boardkit.render import PAWNS, DrawingWarning, board_layout, board_svg, notebook_svg
from boardkit.render.artwork import icon_names
from boardkit.render.style import PackStyle
from boardkit.render.typesetting import current_font, text_width, unprintable
from support.games import bundled, rigged, tiny_pack

SVG = "{http://www.w3.org/2000/svg}"
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
TRACKS = ["puydomoise", *(str(EXAMPLES / name) for name in ("goose", "finistere"))]
BOARDS = [*TRACKS, "chutes_and_ladders", "estates", "wine_cellar", str(EXAMPLES / "rhone_wine_route")]
FONTS = {bold: ImageFont.truetype(io.BytesIO(current_font(bold).content), 200) for bold in (False, True)}

pytestmark = pytest.mark.filterwarnings("error::boardkit.render.DrawingWarning")


def drawn(pack, *args, **settings):
    return ElementTree.fromstring(board_svg(pack, *args, **settings))


def marked(root, name):
    return {group.get(f"data-{name}"): group for group in root.iter(f"{SVG}g") if f"data-{name}" in group.attrib}


def written(element):
    return "".join("".join(text.text.split()) for text in element.iter(f"{SVG}text"))


def ink_boxes(group):
    """Where each line's ink falls, as FreeType measures it."""
    for text in group.findall(f"{SVG}text"):
        font, scale = FONTS[text.get("font-weight") == "bold"], float(text.get("font-size")) / 200
        left, top, right, bottom = font.getbbox(
            text.text, anchor={"start": "ls", "middle": "ms"}[text.get("text-anchor")]
        )
        x, y = float(text.get("x")), float(text.get("y"))
        yield x + left * scale, y + top * scale, x + right * scale, y + bottom * scale


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def corners_of(group):
    outline = group.find(f"{SVG}path").get("d").strip("MZ").split("L")
    return [tuple(map(float, point.split())) for point in outline]


def inside(x, y, corners):
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides) % 2


def crossings(pack):
    spots = board_layout(pack).squares

    def side(a, b, c):
        (ax, ay, _), (bx, by, _), (cx, cy, _) = spots[a], spots[b], spots[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    return [
        (a, b, c, d)
        for (a, b), (c, d) in combinations(pack.data["board"]["roads"], 2)
        if side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
    ]


def map_pack(count, roads, **places):
    squares = {
        f"s{number}": {"name": f"Place number {number}", **places.get(f"s{number}", {})} for number in range(count)
    }
    return tiny_pack(board={"type": "graph", "squares": squares, "roads": [[f"s{a}", f"s{b}"] for a, b in roads]})


def assert_squares_apart(pack):
    layout = board_layout(pack, legend=False)
    for x, y, radius in layout.squares.values():
        assert radius <= x <= layout.width - radius and radius <= y <= layout.height - radius
    for one, other in combinations(layout.squares.values(), 2):
        assert abs(complex(one.x - other.x, one.y - other.y)) >= 0.98 * (one.radius + other.radius)


def assert_labels_clear(pack, lang="en"):
    spots, squares = board_layout(pack).squares, marked(drawn(pack, lang=lang), "square")
    boxes = [(name, box) for name, group in squares.items() for box in ink_boxes(group)]
    assert len(boxes) >= len(squares)
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)] == []
    for name, (left, top, right, bottom) in boxes:
        if pack.rules.track:
            assert all(inside(x, y, corners_of(squares[name])) for x in (left, right) for y in (top, bottom)), name
        else:
            for other, (x, y, radius) in spots.items():
                gap = abs(complex(max(left - x, x - right, 0), max(top - y, y - bottom, 0)))
                assert other == name or gap > radius, (name, other)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("source", BOARDS, ids=lambda source: Path(source).name)
def test_every_square_is_named_and_no_label_overlaps(source, lang):
    pack = bundled(source)
    root = drawn(pack, lang=lang)
    squares = marked(root, "square")
    assert list(squares) == list(pack.rules.squares)
    for name, square in pack.rules.squares.items():
        label = boardkit.translate(square.name or "", lang)
        assert "".join(label.split()) in written(squares[name])
        assert label in squares[name].find(f"{SVG}title").text
        assert "".join(boardkit.translate(square.legend or "", lang).split()) in written(marked(root, "legend")[""])
    assert_labels_clear(pack, lang)


@pytest.mark.parametrize("source", BOARDS, ids=lambda source: Path(source).name)
def test_a_strict_content_security_policy_allows_the_drawing(source):
    pack = bundled(source)
    elements = list(drawn(pack, pack.new_game(2, seed=1), heat={pack.rules.start: 1}).iter())
    assert {element.tag.removeprefix(SVG) for element in elements} <= {
        "svg",
        "title",
        "g",
        "path",
        "rect",
        "circle",
        "text",
    }
    assert not [name for element in elements for name in element.attrib if name.startswith(("style", "on", "href"))]


@pytest.mark.parametrize("legend", [True, False])
@pytest.mark.parametrize("source", ["puydomoise", "wine_cellar"])
def test_the_layout_is_that_of_the_drawing(source, legend):
    pack = bundled(source)
    root, layout = drawn(pack, lang="fr", legend=legend), board_layout(pack, lang="fr", legend=legend)
    assert [float(value) for value in root.get("viewBox").split()] == [0, 0, layout.width, layout.height]
    assert bool(marked(root, "legend")) == legend
    assert layout.squares == board_layout(pack, lang="en", legend=not legend).squares
    for name, group in marked(root, "square").items():
        x, y, _ = layout.squares[name]
        if pack.rules.track:
            assert inside(x, y, corners_of(group))
        elif not pack.rules.squares[name].fields.get("off_road"):
            disc = group.find(f"{SVG}circle")
            assert (float(disc.get("cx")), float(disc.get("cy"))) == (x, y)


@pytest.mark.parametrize("length", [1, 2, 3, 5, 8, 13, 21, 40, 99, 250])
def test_a_track_of_any_length_is_a_spiral_that_ends_in_its_middle(length):
    pack = tiny_pack(board={"length": length})
    layout, squares = board_layout(pack, legend=False), marked(drawn(pack), "square")
    assert [written(group) for group in squares.values()] == ["0Start", *map(str, range(1, length)), f"{length}Finish"]
    for name, (x, y, _) in layout.squares.items():
        near = [other for other in squares if abs(int(other) - int(name)) < 40]
        assert [other for other in near if inside(x, y, corners_of(squares[other]))] == [name]
    assert_squares_apart(pack)
    if length > 20:
        last = layout.squares[str(length)]
        assert abs(last.x / layout.width - 0.5) < 0.15 and abs(last.y / layout.height - 0.5) < 0.15


@pytest.mark.parametrize("source", TRACKS, ids=lambda source: Path(source).name)
def test_each_arrow_runs_from_its_square_into_its_target(source):
    pack = bundled(source)
    root, spots = drawn(pack), board_layout(pack).squares
    squares, arrows = marked(root, "square"), marked(root, "from")
    jumps = {name: square.fields["to"] for name, square in pack.rules.squares.items() if "to" in square.fields}
    assert {name: arrow.get("data-to") for name, arrow in arrows.items()} == jumps != {}
    for name, arrow in arrows.items():
        dot, head = arrow.find(f"{SVG}circle"), arrow.findall(f"{SVG}path")[-1]
        x, y = float(dot.get("cx")), float(dot.get("cy"))
        assert inside(0.9 * x + 0.1 * spots[name].x, 0.9 * y + 0.1 * spots[name].y, corners_of(squares[name]))
        assert inside(*map(float, head.get("d")[1:].split("L")[0].split()), corners_of(squares[jumps[name]]))


def test_the_crowded_map_is_spread_out_with_no_crossing_and_keeps_its_geography():
    pack = bundled("wine_cellar")
    assert_squares_apart(pack)
    assert crossings(pack) == []
    spots = board_layout(pack).squares
    for one, other in combinations(pack.data["board"]["squares"], 2):
        here, there = spots[one["id"]], spots[other["id"]]
        assert abs(one["lat"] - other["lat"]) < 2 or (one["lat"] > other["lat"]) == (here.y < there.y)
        assert abs(one["lon"] - other["lon"]) < 3 or (one["lon"] > other["lon"]) == (here.x > there.x)


MAPS = {
    "ring": (16, [(n, (n + 1) % 16) for n in range(16)], {}),
    "long road": (30, [(n, n + 1) for n in range(29)], {}),
    "grid": (20, [(n, n + 1) for n in range(20) if n % 5 < 4] + [(n, n + 5) for n in range(15)], {}),
    "tree": (15, [(n, (n - 1) // 2) for n in range(1, 15)], {}),
    "one spot": (7, [(n, n + 1) for n in range(6)], {f"s{n}": {"lat": 1, "lon": 1} for n in range(7)}),
    "partly placed": (
        9,
        [(n, n + 1) for n in range(7)],
        {"s0": {"lat": 45, "lon": 3}, "s5": {"lat": 46, "lon": 4}, "s8": {"off_road": True}},
    ),
}


@pytest.mark.parametrize("name", MAPS)
def test_a_map_with_poor_coordinates_or_none_is_still_clear(name):
    count, roads, places = MAPS[name]
    pack = map_pack(count, roads, **places)
    assert_squares_apart(pack)
    assert_labels_clear(pack)
    assert crossings(pack) == []
    layout = board_layout(pack, legend=False)
    assert layout.width < 3 * layout.height


def test_a_map_may_straddle_the_date_line():
    places = {"s0": {"lat": -18, "lon": 178}, "s1": {"lat": -18, "lon": -179}, "s2": {"lat": -17, "lon": -175}}
    spots = board_layout(map_pack(3, [(0, 1), (1, 2)], **places)).squares
    assert spots["s0"].x < spots["s1"].x < spots["s2"].x


def test_a_square_with_its_own_words_is_marked_and_in_the_legend():
    root = drawn(tiny_pack(board={"length": 9, "squares": {"4": {"text": "Sing."}, "7": {"text": "Sing."}}}))
    squares = marked(root, "square")
    assert squares["4"].find(f"{SVG}g") is not None and squares["5"].find(f"{SVG}g") is None
    assert written(marked(root, "legend")[""]) == "4,7Sing."


def test_regions_are_told_apart_without_their_colour():
    pack = bundled("wine_cellar")
    squares = marked(drawn(pack), "square")
    tags = {
        (square.fields["region"], squares[name].find(f"{SVG}text").text)
        for name, square in pack.rules.squares.items()
        if "region" in square.fields
    }
    assert len(tags) == len({tag for _, tag in tags}) == len(pack.rules.regions)


def test_kinds_with_no_icon_each_get_their_own():
    kinds = {f"k{number}": {} for number in range(20)} | {"sunny": {"icon": "sun"}}
    pack = tiny_pack(
        kinds=kinds, board={"length": 22, "squares": {str(n): {"kind": k} for n, k in enumerate(kinds, 1)}}
    )
    squares = marked(drawn(pack), "square")
    icons = [squares[str(number)].find(f"{SVG}g") for number in range(1, 22)]
    assert len({tuple((shape.get("d"), shape.text) for shape in icon) for icon in icons}) == 21


def test_the_schema_lists_the_icons_and_each_can_be_drawn():
    schema = json.loads(files("boardkit.schemas").joinpath("pack.schema.json").read_text(encoding="utf-8"))
    names = icon_names()
    assert schema["$defs"]["icon"]["examples"] == list(names)
    squares = {str(number): {"kind": name} for number, name in enumerate(names)}
    pack = tiny_pack(
        kinds={name: {"icon": name} for name in names}, board={"length": len(names) - 1, "squares": squares}
    )
    icons = [group.find(f"{SVG}g") for group in marked(drawn(pack), "square").values()]
    assert len({tuple(path.get("d") for path in icon.iter(f"{SVG}path")) for icon in icons}) == len(names)


def test_pawns_stand_on_their_squares_and_do_not_hide_each_other():
    pack = tiny_pack()
    game = pack.new_game(["Ana", "Bo", "Cy"], seed=3)
    game.play("roll")
    pawns, spots = marked(drawn(pack, game), "seat"), board_layout(pack).squares
    places = set()
    for player in game.view()["players"]:
        pawn, spot = pawns[str(player["seat"])], spots[player["square"]]
        x, y = map(float, pawn.get("transform").partition(")")[0].removeprefix("translate(").split())
        assert abs(complex(x - spot.x, y - spot.y)) < spot.radius
        assert pawn.find(f"{SVG}title").text == player["name"]
        places.add((x, y))
    assert len(places) == 3
    assert marked(drawn(pack), "seat") == {}


def test_every_seat_has_its_own_colour_and_shape():
    assert len({pawn.colour for pawn in PAWNS}) == len({pawn.path for pawn in PAWNS}) == 12


def test_a_game_on_another_board_is_refused():
    game = bundled("wine_cellar").new_game(2, seed=1)
    with pytest.raises(boardkit.BoardkitError, match="not on the board"):
        board_svg(tiny_pack(), game)


def test_heat_is_shaded_and_written():
    squares = marked(drawn(tiny_pack(), heat={"3": 0.25, "4": 12}, lang="fr"), "square")
    assert (written(squares["3"]), written(squares["4"]), written(squares["5"])) == ("30,25", "412", "5")
    reds = [int(squares[name].find(f"{SVG}path").get("fill")[3:5], 16) for name in "534"]
    assert reds[0] > reds[1] > reds[2]


@pytest.mark.parametrize(
    ("heat", "message"),
    [({"11": 1}, "“11”, which is not a square"), ({"1": float("nan")}, "finite"), ({"1": "2"}, "finite")],
)
def test_bad_heat_is_named(heat, message):
    with pytest.raises(boardkit.BoardkitError, match=message):
        board_svg(tiny_pack(), heat=heat)


def test_text_stays_text():
    markup = '<b>"R&D"</b>'
    pack = tiny_pack(
        name=markup,
        kinds={"odd": {"name": markup, "legend": markup}},
        board={"length": 5, "squares": {"2": {"kind": "odd", "name": markup}}},
    )
    root = drawn(pack, pack.new_game([markup], seed=1))
    assert not [element for element in root.iter() if element.tag.endswith("}b")]
    assert [text.text for text in root.iter(f"{SVG}text")].count(markup) == 5


def test_a_picture_is_embedded_once_however_often_it_shows():
    file = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "PNG")
    uri = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
    root = drawn(tiny_pack(kinds={"own": {"icon": uri}}, board={"length": 5, "default_kind": "own"}), legend=False)
    assert [image.get("href") for image in root.iter(f"{SVG}image")] == [uri]
    assert len(list(root.iter(f"{SVG}use"))) == 6


def test_a_name_with_no_room_is_reported_and_kept_in_the_title():
    name = "very " * 60 + "long"
    with pytest.warns(DrawingWarning, match="Square “2”"):
        square = marked(drawn(tiny_pack(board={"length": 5, "squares": {"2": {"name": name}}})), "square")["2"]
    assert "[…]" in written(square) and name in square.find(f"{SVG}title").text


def test_a_notebook_shows_a_game_unless_it_has_no_board():
    game = rigged(tiny_pack())
    assert len(marked(ElementTree.fromstring(game._repr_svg_()), "seat")) == 2
    pig = bundled(str(EXAMPLES / "pig"))
    assert notebook_svg(pig, None) is None


def test_a_pack_with_no_board_gets_a_title_card():
    pig = bundled(str(EXAMPLES / "pig"))
    assert written(drawn(pig, pig.new_game(2, seed=1))) == "Pig" + "".join(pig.data["description"]["en"].split())
    assert board_layout(pig).squares == {}


@pytest.mark.parametrize("bold", [False, True])
def test_widths_agree_with_freetype(bold):
    for char in "L’Œil – Gewürztraminer, 1\u202f200\u00a0€ → ЖΩřß":
        assert text_width(char, 200, bold) == pytest.approx(FONTS[bold].getlength(char), abs=1)
    assert unprintable("œ€\u202f葡🍷א") == ["葡", "🍷", "א"]


def test_start_squares_are_drawn_the_same_whatever_the_hash_seed():
    script = "import boardkit.render; print(ascii(boardkit.render.board_svg(boardkit.load_pack('ur'))))"
    drawings = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "123"
    }
    assert len(drawings) == 1


def test_drawing_needs_no_extra_and_is_the_same_in_every_process():
    script = (
        "import sys; sys.modules.update(reportlab=None, PIL=None, numpy=None)\n"
        "import boardkit, boardkit.render\n"
        "sys.stdout.buffer.write(boardkit.render.board_svg(boardkit.load_pack('wine_cellar')).encode())"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert output.decode("utf-8") == board_svg(bundled("wine_cellar"))


@pytest.mark.parametrize(
    "initials",
    [
        {"Nord-ovest": "NO", "Nord-est": "NE", "Sud est": "SE", "La plaine": "P", "Val de Loire": "VL"},
        {"Nordwesten": "Nw", "Nordosten": "No", "Bordeaux": "Bo", "Bourgogne": "Bu"},
        {"Nord": "N", "Ouest": "O", "Nord-ouest": "NO"},
    ],
)
def test_a_regions_badge_tells_it_from_the_others(initials):
    pack = tiny_pack(regions={f"r{at}": {"name": name} for at, name in enumerate(initials)})
    assert {region.name: region.icon for region in PackStyle(pack, "en").regions.values()} == initials


@pytest.mark.parametrize(("target", "has_arrow"), [(7, True), (3, False)])
def test_the_legend_explains_a_jump_only_if_one_is_drawn(target, has_arrow):
    board = {"length": 10, "squares": {3: {"to": target}}}
    root = drawn(boardkit.load_pack({"dice": {"die": {}}, "turn": ["roll", {"move": "roll"}], "board": board}))
    assert bool(marked(root, "from")) == ("Jumpforward" in written(root)) == has_arrow
