import json

import pytest
import yaml

from boardkit.errors import PackError
from boardkit.loading import check_pack, load_pack
from support.pack_files import MAP, PNG, RACE, cards_of, published_schema, squares_of, write_pack

EDITOR = published_schema()


@pytest.fixture
def variant(tmp_path):
    """Loads a variant, which must also pass `check`, and satisfy an editor before and after."""
    write_pack(tmp_path, {"race/pack.yaml": RACE, "map/pack.yaml": MAP})

    def load(text, base="race", **others):
        text = f"extends: ../{base}\n{text}"
        folder = write_pack(tmp_path / "mine", {"pack.yaml": text} | {f"{k}.csv": v for k, v in others.items()})
        assert check_pack(folder) == []
        EDITOR.validate(json.loads(json.dumps(yaml.safe_load(text))))
        pack = load_pack(folder)
        EDITOR.validate(pack.data)
        return pack

    return load


def test_everything_but_the_id_is_inherited(variant, tmp_path):
    assert variant("").data == load_pack(tmp_path / "race").data | {"id": "mine"}


def test_a_change_keeps_the_other_fields(variant):
    pack = variant("decks: {quiz: {cards: {q2: {price: 9, town: Thiers}}}}\nconstants: {fine: 7}")
    assert cards_of(pack, "quiz")["q2"] == {"id": "q2", "name": "Two", "price": 9, "town": "Thiers"}
    assert list(cards_of(pack, "quiz")) == ["q1", "q2"]
    assert pack.data["constants"] == {"fine": 7}


def test_a_changed_effect_or_challenge_keeps_nothing_of_the_old_one(variant):
    pack = variant(
        "kinds: {toll: {effects: {pay: {amount: 1}}}}\n"
        "decks: {quiz: {cards: {q1: {challenge: {kind: text, prompt: Which town, answer: Thiers}}}}}"
    )
    assert pack.data["kinds"]["toll"] == {"name": {"fr": "Péage", "en": "Toll"}, "effects": [{"pay": {"amount": 1}}]}
    assert "wrong" not in cards_of(pack, "quiz")["q1"]["challenge"]


@pytest.mark.parametrize(
    ("section", "old", "new"),
    [
        ("dice", "spinner", "{count: 2}"),
        ("kinds", "toll", "{legend: Free}"),
        ("procedures", "bonus", "{effects: [skip_turn]}"),
    ],
)
def test_add_and_replace(variant, section, old, new):
    found = variant(f"{section}: {{add: {{fresh: {new}}}, replace: {{{old}: {new}}}}}").data[section]
    assert found[old] == found["fresh"] == yaml.safe_load(new)
    assert list(found)[-1] == "fresh"


def test_remove_by_id_by_field_and_all(variant):
    pack = variant(
        "remove: [name]\ndice: {remove: spinner}\nprocedures: {remove: all}\nkinds: {toll: {remove: [effects]}}\n"
        "decks: {quiz: {cards: {remove: [q1], q2: {remove: [price]}}}}\nboard: {squares: {remove: [5]}}"
    )
    assert "name" not in pack.data and list(pack.data["dice"]) == ["die"] and pack.data["procedures"] == {}
    assert cards_of(pack, "quiz") == {"q2": {"id": "q2", "name": "Two"}}
    assert squares_of(pack)["5"] == {"id": "5", "kind": "plain"}


def test_a_removed_deck_loses_its_face(variant):
    pack = variant("decks: {remove: [quiz], add: {art: {cards: art.csv}}}", art="nom\nPeindre\n")
    assert pack.rules.dice["spinner"].faces == ("joker", "luck", "art")


def test_a_sheet_replaces_adds_or_changes_cards_with_the_inherited_fields(variant):
    sheet = "id;town\nq2;Ambert\n"
    assert cards_of(variant("decks: {quiz: {cards: new.csv}}", new=sheet), "quiz") == {
        "q2": {"id": "q2", "town": "Ambert"}
    }
    changed = cards_of(variant("decks: {quiz: {cards: {change: new.csv}}}", new=sheet), "quiz")
    assert (len(changed), changed["q2"]["town"], changed["q2"]["price"]) == (2, "Ambert", 2)
    added = cards_of(variant("decks: {quiz: {cards: {add: new.csv}}}", new="town\nAmbert\n"), "quiz")
    assert list(added) == ["q1", "q2", "quiz_01"]


@pytest.mark.parametrize("length", [16, 30])
def test_the_last_square_follows_the_end_of_the_track(variant, length):
    squares = squares_of(variant(f"board: {{length: {length}, squares: {{12: {{kind: toll}}}}}}"))
    assert len(squares) == length + 1
    assert [name for name, square in squares.items() if square["kind"] == "finish"] == [str(length)]
    assert (squares["8"]["to"], squares["3"]["to"], squares["12"]["kind"]) == (str(length), "15", "toll")


def test_roads_are_added_and_removed(variant):
    board = variant(
        "board:\n  squares: {remove: [c], add: {e: {}}}\n  roads: {remove: [[d, b], [island, d]], add: [[b, e, d]]}\n"
        "  ferries: {add: [[a, island]]}",
        base="map",
    ).data["board"]
    assert board["roads"] == [["a", "b"], ["b", "e"], ["e", "d"], ["a", "island"]]
    assert board["ferries"] == [["a", "island"]]


@pytest.mark.parametrize("text", ["board: {type: track, length: 3}", "replace: {board: {length: 3}}"])
def test_a_new_board_keeps_no_square_or_road(variant, text):
    board = variant(text + "\nafter_turn: win", base="map").data["board"]
    assert [square["id"] for square in board["squares"]] == ["0", "1", "2", "3"] and "roads" not in board


def test_a_track_is_replaced_by_a_map_with_no_type_written(variant):
    board = variant("replace: {board: {squares: {a: {}, b: {effects: win}}, roads: [[a, b]]}}").data["board"]
    assert board["type"] == "graph"


def test_one_language_is_enough(variant):
    pack = variant("languages: [fr]\nname: {fr: Ma course}")
    assert (pack.languages, pack.name) == (("fr",), {"fr": "Ma course"})


def test_a_variant_can_add_a_translation(variant):
    pack = variant("languages: [de, fr]\nname: {de: Das Rennen}\nkinds: {toll: {name: {de: Maut}}}")
    assert pack.name == {"fr": "La course", "en": "The race", "de": "Das Rennen"}


def test_change_reaches_an_id_that_is_a_verb(tmp_path):
    write_pack(tmp_path / "base", "turn: win\nconstants: {add: 1, change: 2}")
    pack = load_pack(write_pack(tmp_path / "mine", "extends: base\nconstants: {change: {add: 5}}"))
    assert pack.data["constants"] == {"add": 5, "change": 2}


def test_a_chain_reads_each_file_from_its_own_folder(tmp_path):
    write_pack(
        tmp_path,
        {
            "top/pack.yaml": "extends: ../middle\ndecks: {d: {cards: {add: cards.csv}}}",
            "top/cards.csv": "id;nom\ntop;Haut\n",
            "middle/pack.yaml": "extends: ./inner\ndeck_defaults: {face_up: true}",
            "middle/inner/pack.yaml": "turn: win\ndecks: {d: {cards: cards.csv}}",
            "middle/inner/cards.csv": "id;image\ninner;pin.png\n",
            "middle/inner/pin.png": PNG,
        },
    )
    pack = load_pack(tmp_path / "top")
    assert list(cards_of(pack, "d")) == ["inner", "top"] and pack.data["decks"]["d"]["face_up"]
    assert cards_of(pack, "d")["inner"]["picture"].startswith("data:image/png")


def test_a_mistyped_square_is_caught_where_the_base_states_no_type_or_length(tmp_path):
    write_pack(tmp_path / "map", MAP.replace("  type: graph\n", ""))
    write_pack(tmp_path / "race", RACE.replace("  length: 20\n", ""))
    for base, square, words in (("map", "iland", "Did you mean “island”?"), ("race", "200", "past the end")):
        [fault] = check_pack(write_pack(tmp_path, f"extends: {base}\nboard: {{squares: {{{square}: {{}}}}}}"))
        assert words in fault.text()


def test_roads_are_edited_only_in_a_variant(tmp_path):
    faults = check_pack(write_pack(tmp_path, MAP.replace("[[d, island]]", "{add: [[d, island]]}")))
    assert [fault.line for fault in faults if "Expected a list" in fault.text()] == [11]


@pytest.mark.parametrize("text", [RACE, MAP, "name: {fr: 1789}\ncredits: 1.10"])
def test_an_editor_accepts_numbers_as_ids_and_texts(text):
    assert EDITOR.is_valid(json.loads(json.dumps(yaml.safe_load(text))))


def test_a_cycle_is_refused(tmp_path):
    write_pack(tmp_path, {f"{one}/pack.yaml": f"extends: ../{other}" for one, other in ("ab", "bc", "cb")})
    with pytest.raises(PackError, match="a → b → c → b"):
        load_pack(tmp_path / "a")


def test_an_inherited_constant_that_no_longer_fits_is_named(tmp_path):
    text = "extends: puydomoise\ndecks: {remove: [riom]}\nreplace:\n  board: {length: 20}\n"
    (fault,) = (fault for fault in check_pack(write_pack(tmp_path, text)) if not fault.warning)
    assert (fault.file, fault.line) == (str(tmp_path / "pack.yaml"), 1)
    assert "Give “fallback_square” another value" in fault.text()


def test_an_arrow_that_points_nowhere_is_found(tmp_path):
    (fault,) = check_pack(write_pack(tmp_path, "extends: puydomoise\nboard:\n  squares:\n    4: {kind: arrow}\n"))
    assert (fault.file, fault.line) == (str(tmp_path / "pack.yaml"), 4)
    assert "Add `to:`" in fault.text()


@pytest.mark.parametrize("written", ["{}", "{a1: {name: First}}"])
@pytest.mark.parametrize(
    ("edit", "unknown"),
    [
        ("board: {squares: {a3: {name: Mine}, side: {name: Aside}}}", None),
        ("board: {squares: {a6: {name: Mine}}}\nconstants: {steps: 6}", None),
        ("board: {squares: {b2: {name: Mine}}, routes: {add: {other: [b0, b1..b3]}}}", None),
        ("board: {squares: {a6: {name: Mine}}}", "a6"),
        ("board: {squares: {sied: {name: Mine}}}", "Did you mean “side”?"),
    ],
)
def test_only_a_square_on_a_route_needs_no_add(written, edit, unknown, tmp_path):
    base = f"""
constants: {{steps: 4}}
dice: {{die: {{faces: 2}}}}
pieces: {{stone: {{}}}}
board:
  routes: {{way: {{squares: [a0, a1..steps, home], forks: [[a1, side, a3]]}}}}
  squares: {written}
turn: [roll, move_piece: roll]
goal: {{when: all_home(me)}}
"""
    write_pack(tmp_path, {"base/pack.yaml": base, "mine/pack.yaml": f"extends: ../base\n{edit}"})
    if unknown:
        (fault,) = check_pack(tmp_path / "mine")
        assert unknown in fault.text() and fault.line == 2
    else:
        assert "Mine" in [square.name for square in load_pack(tmp_path / "mine").rules.squares.values()]


def test_a_variant_that_removes_what_its_bases_progress_reads_still_loads(tmp_path):
    base = "constants: {goal: 3, far: 9}\nturn: win\nprogress: [{name: A, value: goal}, {name: B, value: far}]\n"
    write_pack(tmp_path / "base", base)
    variant = write_pack(tmp_path / "mine", "extends: ../base\nconstants: {remove: [goal]}\n")
    assert [line["name"] for line in load_pack(variant).data["progress"]] == ["B"]
    with pytest.raises(PackError, match="goal"):
        load_pack(write_pack(tmp_path / "own", base.replace("goal: 3, ", "")))
