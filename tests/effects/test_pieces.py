"""Pieces on routes, and boards that are laid out."""

import pytest

import boardkit
from boardkit import load_pack
from boardkit.components import Graph
from boardkit.components.route import Route
from boardkit.engine.model import Cell
from support.games import events_of, feed, move_ids, rigged, tiny_pack

FORKED = {"routes": {"way": {"squares": ["s", "1..5", "h"], "forks": [["1", "x", "4"]]}}}


def race(move=None, board=FORKED, count=2, **sections):
    turn = ["roll", {"move_piece": {"by": "roll"} | (move or {})}]
    return tiny_pack(**{"board": board, "pieces": {"man": {"count": count}}, "turn": turn} | sections)


def squares(game, seat=0):
    return sorted(piece["square"] for piece in game.view()["pieces"] if piece["seat"] == seat)


@pytest.mark.parametrize(
    ("overshoot", "steps", "ways"),
    [
        ("stay", 3, []),
        ("stop", 3, [(3, "cd")]),
        ("bounce", 3, [(-3, "cdc")]),
        ("stay", -4, [(-4, "a")]),
        ("stay", 0, []),
    ],
)
def test_a_route_at_its_ends(overshoot, steps, ways):
    assert [(way.steps, "".join(way.path)) for way in Route(["abcd"], overshoot).ways("b", steps)] == ways


def test_a_route_that_closes_on_itself_has_no_home():
    route = Route(["yabca"])
    assert (route.home, route.resting, route.ways("c", 2)[0].path) == (None, {"y"}, ("a", "b"))


def test_a_one_way_road_is_not_offered_backwards():
    assert Graph(["ab"], one_way=["bca"]).neighbours("a") == ("b",)
    board = {"squares": {name: {} for name in "abc"}, "roads": [["a", "b"]], "one_way": [["b", "c", "a"]]}
    assert feed(rigged(tiny_pack(board=board)), 2).view()["players"][0]["square"] == "c"


def test_two_opposite_one_way_roads_both_exist(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "turn: win\nboard:\n  squares: {a: {}, b: {}, c: {}}\n  one_way: [[a, b, c], [b, a]]\n", encoding="utf-8"
    )
    for graph in (Graph([], one_way=["abc", "ba"]), load_pack(tmp_path).rules.graph):
        assert [graph.neighbours(square) for square in "abc"] == [("b",), ("a", "c"), ()]


def test_alike_pieces_on_one_square_are_one_move_and_one_position():
    pack = race(count=3)
    one, other = (feed(rigged(pack, pieces={"man.0": at}), 1) for at in (["s", "2", "s"], ["2", "s", "s"]))
    assert move_ids(one) == ["piece:man.0:s", "piece:man.0:2"]
    assert one.key() == other.key()
    one.play("piece:man.0:2")
    assert events_of(one, "move") == [{"type": "move", "seat": 0, "piece": "man.0.2", "start": "2", "path": ["3"]}]


def test_pieces_are_told_apart_while_a_variable_holds_one():
    pack = race(variables={"marked": {"per": "game", "blank": True}})
    one, other = (
        rigged(pack, pieces={"man.0": at}, variables={"marked": "man.0.1"}) for at in (["s", "2"], ["2", "s"])
    )
    assert one.key() != other.key()


def test_the_player_picks_the_way_at_a_fork():
    game = feed(rigged(race(count=1)), 3)
    assert (game.decision.kind, move_ids(game)) == ("fork", ["square:3", "square:4"])
    assert events_of(feed(game, "square:4"), "move")[0]["path"] == ["1", "x", "4"]


def test_a_piece_stops_in_mid_move():
    pack = race({"stop_at": "rivals(target)"}, {"length": 9}, count=1)
    assert squares(feed(rigged(pack, pieces={"man.1": [2]}), 5)) == ["2"]


def test_a_path_can_be_blocked_and_else_then_runs():
    blocked = {"unless": "any(rivals(s) for s in path)"}
    game, plain = (
        feed(rigged(race(blocked | more, {"length": 9}, count=1), pieces={"man.1": [2]}), 5)
        for more in ({"else": "skip_turn"}, {})
    )
    assert (squares(game), game.view()["players"][0]["skips"]) == (["0"], 1)
    assert "cannot move" in plain.describe(events_of(plain, "cannot_move")[0])


def test_a_square_applies_to_the_piece_that_passes_or_lands():
    kinds = {
        "toll": {"on_pass": {"add": {"seen": "position"}}},
        "lift": {"effects": {"move_piece": {"among": "piece", "to": "square.to"}}},
    }
    board = {"length": 9, "squares": {2: {"kind": "toll"}, 3: {"kind": "lift", "to": 8}}}
    game = feed(rigged(race(None, board, kinds=kinds, variables={"seen": {}})), 3)
    assert (squares(game), game.view()["players"][0]["variables"]) == (["0", "8"], {"seen": 2})


def test_a_player_may_choose_among_counts_or_pass():
    game = feed(rigged(race({"by": "[1, roll]", "may_pass": True}, {"length": 9})), 4)
    assert move_ids(game) == ["piece:man.0:0", "pass"]
    assert move_ids(feed(game.copy(), "piece:man.0:0")) == ["square:1", "square:4"]
    assert squares(feed(game, "pass")) == ["0", "0"]


def test_a_chosen_piece_of_a_rival_is_sent_back():
    turn = [{"choose_piece": {"among": "pieces(others)", "where": "piece.progress > 1", "do": {"send_back": "piece"}}}]
    game = rigged(race(turn=[*turn, "roll"]), pieces={"man.1": ["1", "x"]})
    assert [move.label for move in game.decision.moves] == ["Player 2’s man, on x"]
    assert squares(feed(game, "piece:man.1:x"), 1) == ["1", "s"]


def test_a_shared_piece_leaves_the_players_their_pawns():
    pack = tiny_pack(
        pieces={"wolf": {"per": "game"}},
        turn=["roll", {"move": "roll"}, {"move_piece": {"among": "pieces(wolf)", "by": 1}}],
    )
    view = feed(rigged(pack), 3).view()
    assert (view["players"][0]["square"], view["pieces"]) == (
        "3",
        [{"id": "wolf.1", "kind": "wolf", "seat": None, "square": "1"}],
    )


@pytest.mark.parametrize(
    ("board", "cells"),
    [
        ({"length": 3, "layout": "ring"}, [(1, 1), (0, 1), (0, 0), (1, 0)]),
        ({"length": 4, "layout": "snake"}, [(0, 1), (1, 1), (2, 1), (2, 0), (1, 0)]),
        ({"length": 2, "grid": "0 0 .\n2..1 ."}, [(0, 0, 2, 1), (1, 1), (0, 1)]),
        ({"length": 2, "squares": {0: {"at": [0, 0]}, 2: {"at": [4, 2]}}}, [(0, 0), (2, 1), (4, 2)]),
    ],
)
def test_a_board_is_laid_out(board, cells):
    assert list(tiny_pack(board=board).rules.board.cells.values()) == [Cell(*cell) for cell in cells]


def test_a_field_named_at_stays_the_packs_own():
    board = {"length": 1, "fields": {"at": "word"}, "squares": {1: {"at": "home"}}}
    assert tiny_pack(board=board).rules.squares["1"].fields["at"] == "home"


def test_constants_change_the_pieces_and_are_what_a_save_holds():
    game = boardkit.load_pack("ur", constants={"pieces": "2"}).new_game(2)
    loaded = boardkit.loads_game(game.dumps())
    assert len(loaded.view()["pieces"]) == 4
    assert "has 2 pieces" in loaded.pack.rules.box.rule_book["en"]


@pytest.mark.parametrize(("forks", "ends"), [([], "2"), ([["4", "1"]], "3")])
def test_a_piece_never_backs_into_its_yard_but_may_go_round(forks, ends):
    board = {"routes": {"way": {"squares": ["y", "1..4", "h"], "forks": forks}}}
    game = feed(rigged(race({"by": -3, "among": "pieces(others)"}, board, count=1), pieces={"man.1": ["2"]}), 1)
    assert squares(game, 1) == [ends]
    assert [game.describe(one) for one in events_of(game, "move")] == [
        "Player 1 moves a piece of Player 2 from 2 to 3."
    ] * bool(forks)


def two_routes(start, **route):
    routes = {"up": {"squares": ["1..6"], **route}, "down": {"squares": ["6..1"], **route}}
    turn = ["roll", {"say": "{count(mine(1))} {count(p for p in pieces(me) if p.waiting)}"}]
    pieces = {"man": {"count": 4, "start": start}}
    return {"dice": {"die": {}}, "pieces": pieces, "board": {"routes": routes}, "turn": turn}


@pytest.mark.parametrize(("yard", "told"), [(True, "0 1"), (False, "1 0")])
def test_pieces_start_on_the_board_as_far_along_each_route(yard, told):
    game = boardkit.load_pack(two_routes({2: 2, 3: 1}, yard=yard)).new_game(2)
    assert [piece["square"] for piece in game.view()["pieces"]] == list("22315546")
    game.play("roll")
    assert game.describe(next(event for event in game.log if event["type"] == "say")) == told


@pytest.mark.parametrize(("start", "cause"), [({2: 5}, "only 4"), ({9: 1}, "cannot start on “9”")])
def test_a_start_that_does_not_fit_is_refused(start, cause):
    with pytest.raises(boardkit.PackError, match=f"pieces.man.start.*{cause}"):
        boardkit.load_pack(two_routes(start))
