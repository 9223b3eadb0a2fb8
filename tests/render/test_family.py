"""Boards and boxes of games with pieces, counters, owners and score sheets."""

import re
from collections import Counter
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

import boardkit
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.web.pack_info import describe, face
from boardkit.render import board_layout, board_svg, box_pdf
from boardkit.render.pawns import seat_pawns
from boardkit.render.position import piece_spots
from support.games import bundled
from support.printed import cards_of, pages_of, squeezed, text_of, words

SVG = "{http://www.w3.org/2000/svg}"
TURN = ["roll", {"move": "roll"}]

pytestmark = pytest.mark.filterwarnings("error::boardkit.render.DrawingWarning")


def groups(svg, name):
    return [group for group in ElementTree.fromstring(svg).iter(f"{SVG}g") if f"data-{name}" in group.attrib]


def written(element):
    return squeezed("".join(text.text for text in element.iter(f"{SVG}text")))


def after(name, seats, moves):
    game = bundled(name).new_game([boardkit.Player(f"B{seat}", bot="greedy") for seat in range(seats)], seed=2)
    for _ in range(moves):
        game.play(game.bot_move(), seat=game.pending[0].seat)
    return game


@pytest.mark.parametrize("name", ["ur", "ludo"])
def test_every_step_of_every_route_has_a_chevron_that_points_its_way(name):
    pack = bundled(name)
    svg, spots = board_svg(pack, lang="fr"), board_layout(pack).squares
    chevrons = {(one.get("data-step"), one.get("data-towards")): one for one in groups(svg, "step")}
    routes = [one.route for one in pack.rules.board.routes.values()]
    assert set(chevrons) == {step for route in routes for step in pairwise(route.squares)}
    for (start, end), chevron in chevrons.items():
        left, tip, right = (complex(*map(float, at.split())) for at in chevron[0].get("d").strip("MZ").split("L"))
        assert ((tip - (left + right) / 2) / (complex(*spots[end][:2]) - complex(*spots[start][:2]))).real > 0
    resting = {square for route in routes for square in route.resting}
    for square in groups(svg, "square"):
        called = square.get("data-square")
        assert written(square) in (("Départ", "Arrivée", "") if called in resting else (called * called.isdecimal(),))


@pytest.mark.parametrize(("name", "seats"), [("ur", 2), ("ludo", 2), ("ludo", 4)])
def test_pieces_lie_on_their_squares_and_never_on_each_other(name, seats):
    game = after(name, seats, 70)
    pack, played = game.pack, {piece["id"]: piece["square"] for piece in game.view()["pieces"]}
    assert {one.get("data-piece"): one.get("data-on") for one in groups(board_svg(pack, game), "piece")} == played
    everybody_home = {piece: group.route.home for piece, group in pack.rules.piece_sets[seats].group_of.items()}
    centres, cells = board_layout(pack).squares, pack.rules.board.cells
    for squares in (played, everybody_home):
        spots = piece_spots(pack, seats, squares)
        for piece, (x, y, radius) in spots.items():
            centre, cell = centres[squares[piece]], cells[squares[piece]]
            assert abs(x - centre.x) + radius <= 60 * cell.width and abs(y - centre.y) + radius <= 60 * cell.height
        for one, other in combinations(set(spots.values()), 2):
            assert abs(complex(one.x - other.x, one.y - other.y)) >= one.radius + other.radius


def test_a_player_takes_the_colour_of_their_route():
    rules = bundled("ludo").rules
    assert [pawn.colour for pawn in seat_pawns(rules, 2)[:2]] == [
        rules.board.routes[at].colour for at in ("red", "yellow")
    ]


def test_owners_and_counters_are_drawn_as_they_stand():
    game = after("estates", 3, 150)
    svg, squares = board_svg(game.pack, game), game.view()["squares"]
    owners = {name: str(one["owner"]) for name, one in squares.items() if one["owner"] is not None}
    houses = {name: one["houses"] for name, one in squares.items() if one["houses"]}
    assert {one.get("data-owned"): one.get("data-by") for one in groups(svg, "owned")} == owners != {}
    assert {one.get("data-counters"): len(one.findall(f"{SVG}g")) for one in groups(svg, "counters")} == houses != {}


def test_too_many_counters_are_a_figure():
    pack = boardkit.load_pack("orchard", constants={"fruit": 250})
    assert [written(one) for one in groups(board_svg(pack, pack.new_game(1)), "counters")] == ["250"] * 4


def test_a_price_and_a_rent_are_on_the_square_and_named_in_the_legend():
    svg = board_svg(bundled("estates"))
    assert written(groups(svg, "square")[27]).endswith("60/160/280/400200€Castle")
    assert squeezed("27 Castle Price: 200 € Rent for 0 to 3 houses: 60 / 160") in written(groups(svg, "legend")[0])


def test_the_legend_has_what_a_rule_reads_from_a_square_and_nothing_else():
    squares = {1: {"name": "Riquewihr", "card": "riesling", "toll": 7, "altitude": 300}, 2: {"card": "riesling"}}
    data = {
        "id": "route",
        "money": {"start": 50},
        "dice": {"die": {}},
        "decks": {"wines": {"card_name": "Wine", "cards": {"riesling": {"name": "Riesling"}}}},
        "board": {"length": 4, "fields": {"toll": "money", "altitude": "number"}, "squares": squares},
        "turn": [*TURN, {"if": "square.toll", "then": {"pay": "square.toll"}}],
    }
    legend = text_of(box_pdf(boardkit.load_pack(data), parts="legend"))
    assert squeezed("1 Riquewihr Wine: Riesling Toll: 7 €") in legend
    assert "300" not in legend and legend.count("Riesling") == 1


@pytest.mark.parametrize("places", [{}, {"grid": "a . b\n. c ."}], ids=["map", "grid"])
def test_a_one_way_road_has_an_arrow(places):
    board = {"roads": [["a", "b"], ["b", "c"]], "one_way": [["c", "a"]], "squares": {name: {} for name in "abc"}}
    svg = board_svg(boardkit.load_pack({"id": "town", "dice": {"die": {}}, "board": board | places, "turn": ["roll"]}))
    assert [(one.get("data-step"), one.get("data-towards")) for one in groups(svg, "step")] == [("c", "a")]
    assert "One-wayroad" in written(groups(svg, "legend")[0])


def test_ladders_and_slides_join_their_squares():
    pack = bundled("chutes_and_ladders")
    jumps = {name: square.fields["to"] for name, square in pack.rules.squares.items() if "to" in square.fields}
    spots, drawn = board_layout(pack).squares, groups(board_svg(pack), "from")
    assert {one.get("data-from"): one.get("data-to") for one in drawn} == jumps
    for one in drawn:
        points = one[0].get("d").split("M")[1].split("L")
        for point, square in ((points[0], one.get("data-from")), (points[-1], one.get("data-to"))):
            assert abs(complex(*map(float, point.split())) - complex(*spots[square][:2])) < spots[square].radius


@pytest.mark.parametrize(
    ("name", "headings", "has_pawns"),
    [
        ("ur", ["Piece (14)"], False),
        ("ludo", ["Piece (16)"], False),
        ("orchard", ["The raven (1)", "Fruit (16)"], False),
        ("estates", ["Owner (108)", "Houses (54)"], True),
    ],
)
def test_the_box_has_the_right_pieces(name, headings, has_pawns):
    printout = box_pdf(bundled(name), parts=["pawns", "counters", "scores"])
    assert list(printout.pages) == ["pawns"] * has_pawns + ["counters"]
    assert [heading for heading in headings if squeezed(heading) not in text_of(printout, "counters")] == []


def test_there_is_one_score_sheet_and_the_guide_asks_for_five_dice():
    pack = bundled("five_dice")
    printout = box_pdf(pack)
    names = (boardkit.translate(one.name, "en") for one in pack.rules.variables.values() if one.name)
    assert len(pages_of(printout, "scores")) == 1
    assert squeezed("".join(names)) in text_of(printout, "scores")
    assert "5ordinarydice" in text_of(printout, "guide")


def test_a_die_has_its_labels():
    assert "rougevertjaunebleupaniercorbeau" in text_of(box_pdf(bundled("orchard"), parts="dice", lang="fr"))


def test_a_numbered_card_shows_its_number_large_and_its_penalty():
    pack = bundled("rows")
    fronts = [front for front, _ in cards_of(box_pdf(pack, parts="cards"))]
    largest = [max(front, key=lambda line: line.size) for front in fronts]
    assert Counter(line.text for line in largest if line.size > 60) == Counter(map(str, range(1, 61)))
    for front, number in zip(fronts, largest, strict=True):
        assert f"Penalty:{pack.rules.cards[f'pile/n{number.text:0>2}'].fields['penalty']}" in words(front)


def test_a_deck_with_no_colour_has_the_same_one_on_paper_and_on_screen():
    pack = bundled("estates")
    assert pack.rules.looks.decks["gazette"].colour is None
    colour = describe(pack, "en")["decks"]["gazette"]["colour"]
    back = pages_of(box_pdf(pack, parts="cards"))[1].get_contents().operations
    fills = {
        "#" + "".join(f"{round(255 * float(part)):02x}" for part in parts)
        for parts, operator in back
        if operator == b"rg"
    }
    assert colour in fills and colour == PackDisplay(pack, "en").colour("decks", "gazette")


def placed(first, last):
    board = {"routes": {"way": ["a", "b", "c"]}, "squares": {"a": {"at": first}, "c": {"at": last}}}
    turn = [{"move_piece": {"by": 1}}, "roll"]
    return boardkit.load_pack({"id": "way", "dice": {"die": {}}, "pieces": {"pin": {}}, "board": board, "turn": turn})


def test_a_square_is_never_too_small_to_be_drawn():
    pack = placed([0, 0, 0.05, 0.05], [3, 0, 0.1, 3])
    assert not re.search(r'(width|height| r)="-|scale\(-', board_svg(pack, pack.new_game(2)))


def test_a_board_of_too_many_sheets_is_refused():
    with pytest.raises(boardkit.BoardkitError, match="`at` counts in squares"):
        box_pdf(placed([0, 0], [900, 900]), parts="board")


def test_chips_and_tokens_are_printed_as_counters():
    rules = {"money": {"chips": True, "start": 10}, "variables": {"life": {"name": "Lives", "show": "counters"}}}
    pack = boardkit.load_pack(rules | {"players": {"max": 2}, "turn": [{"pay": 1}, "win"]})
    pages = text_of(box_pdf(pack))
    assert squeezed("Chips (72)") in squeezed(pages) and squeezed("Lives (20)") in squeezed(pages)
    assert "Banknotes" not in pages and "Score" not in pages
    game = pack.new_game(["Ana", "Bo"], 1)
    told = [game.describe(event) for event in game.log if event["type"] == "pay"]
    assert told[0] == "Ana receives 10 chips from the bank." and told[-1] == "Ana pays 1 chip to the bank."


def test_a_card_has_its_own_icon_and_colour_unless_its_deck_declares_those_fields():
    cards = {"ace": {"icon": "spade", "colour": "#123456"}}
    wines = {"fields": {"colour": "word", "icon": "word"}, "cards": {"rose": {"colour": "pink", "icon": "famous"}}}
    pack = boardkit.load_pack({"decks": {"pile": {"cards": cards}, "wines": wines}, "turn": "win"})
    assert face(pack, "pile/ace", "en")["colour"] == "#123456" and "icon" in face(pack, "pile/ace", "en")
    assert face(pack, "wines/rose", "en").keys() == {"name", "deck"}
    [fault] = boardkit.check_pack({"decks": {"pile": {"cards": {"ace": {"icon": "spades"}}}}, "turn": "win"})
    assert "spade" in fault.text()


def test_a_board_shows_numbers_but_no_other_id_and_counts_a_stack():
    assert not re.search("[a-k][0-9]", written(ElementTree.fromstring(board_svg(bundled("summit")))))
    game = bundled("backgammon").new_game(2, seed=1)
    svg = board_svg(game.pack, game)
    assert sorted(written(stack) for stack in groups(svg, "stack")) == ["×2"] * 2 + ["×3"] * 2 + ["×5"] * 4
    assert all(
        written(one) == one.get("data-square")
        for one in groups(svg, "square")[:24]
        if one.get("data-square").isdecimal()
    )
