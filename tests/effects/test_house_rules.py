"""House rules add to a base, are printed with its rules, and can be options."""

import io
import json

import pytest
from click.testing import CliRunner

from boardkit import PackError, Player, check_pack, load_game, load_pack
from boardkit.apps.cli import main
from boardkit.apps.web.pack_info import describe
from boardkit.loading import export_json
from boardkit.render.facts import rule_paragraphs
from support.games import events_of, tiny_pack

DOUBLE = {"if": "count(faces) == 2 and count(distinct(faces)) == 1", "then": "extra_turn"}
STORK = {"name": "The stork", "text": "On a double, play again.", "after_turn": [DOUBLE]}
BOTS = [Player(bot="random")] * 3


def goose(**rules):
    return load_pack({"extends": "puydomoise", "house_rules": rules})


def finished(pack, seed, **options):
    game = pack.new_game(BOTS, seed, options)
    game.play_bots()
    return game


def said(game):
    return [event["text"] for event in events_of(game, "say")]


def test_the_stork_follows_the_dice_that_moved_the_pawn_and_winners_still_need_their_diplomas():
    pack = goose(stork=STORK)
    for seed in range(8):
        game = finished(pack, seed)
        turns = []
        for event in game.log:
            turns += [[]] * (event["type"] == "turn")
            turns[-1:] = [[*turn, event] for turn in turns[-1:]]
        for turn in turns:
            faces = next(event["faces"] for event in turn if event["type"] == "roll")
            assert any(event["type"] == "again" for event in turn) == (len(faces) == 2 and faces[0] == faces[1])
        held = game.view()["players"][game.winners[0]]["cards"]
        assert len({str(card).partition("/")[0] for card in held}) >= 3


def test_each_moment_runs_in_order_and_a_house_rule_cannot_skip_the_packs_own():
    def rule(name):
        return {moment: [{"say": f"{name} {moment}"}] for moment in ("setup", "before_turn", "after_turn")}

    last = rule("b") | {"after_turn": [{"say": "b after_turn"}, "end_turn"]}
    own = {"setup": [{"say": "setup"}], "turn": [{"say": "turn"}, "roll"], "after_turn": [{"say": "after"}, "win"]}
    game = tiny_pack(**own, house_rules={"a": rule("a"), "b": last}).new_game(2, 0)
    game.play("roll")
    start = ["setup", "a setup", "b setup", "a before_turn", "b before_turn"]
    assert said(game) == [*start, "turn", "a after_turn", "b after_turn", "after"]


def test_an_optional_rule_is_off_by_default_and_survives_an_export_and_a_save(tmp_path):
    pack = goose(stork=STORK | {"optional": True})
    assert finished(pack, 1).log == finished(load_pack("puydomoise"), 1).log
    exported = load_pack(json.loads(export_json(pack)))
    assert exported.data == pack.data and exported.options["stork"].default is False
    game = exported.new_game(BOTS, 1, {"stork": "yes"})
    for _ in range(20):
        game.play(game.bot_move())
    game.save(tmp_path / "game.jsonl")
    resumed = load_game(tmp_path / "game.jsonl")
    resumed.play_bots()
    assert events_of(resumed, "again") and resumed.log == finished(pack, 1, stork=True).log


@pytest.mark.parametrize("name", ["auction", "first_bottles", "round", "free-parking"])
def test_an_optional_rule_leaves_the_bases_names_their_meaning(name):
    rule = {"text": "Hello.", "optional": True, "setup": {"say": "Hello"}}
    pack = load_pack({"extends": "wine_cellar", "house_rules": {name: rule}})
    game, plain = finished(pack, 3, **{name: True}), finished(load_pack("wine_cellar"), 3)
    assert "Hello" in said(game) and events_of(game, "move") == events_of(plain, "move")


def test_an_optional_rule_cannot_take_an_options_id():
    with pytest.raises(PackError, match=r"house_rules\.mode.*already has a meaning"):
        load_pack({"extends": "wine_cellar", "house_rules": {"mode": {"text": "x", "optional": True}}})


def test_a_variant_of_a_variant_adds_changes_and_removes_rules(tmp_path):
    layers = {
        "one": {"extends": "goose", "house_rules": {"a": {"text": "A"}, "b": {"text": "B"}}},
        "two": {"extends": "../one", "house_rules": {"remove": ["a"], "b": {"optional": True}, "c": {"text": "C"}}},
    }
    for name, layer in layers.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.yaml").write_text(json.dumps(layer))
    assert [words for _, words in rule_paragraphs(load_pack(tmp_path / "two"), "en")[-1]] == [
        "House rules",
        "b (optional): B",
        "c: C",
    ]


def test_it_is_printed_everywhere_and_translated_by_a_sheet(tmp_path):
    from pypdf import PdfReader

    from boardkit.render import box_pdf

    rule = STORK | {"optional": True, "text": "Keep {decks_needed} decks."}
    layer = {"extends": "puydomoise", "languages": ["en"], "house_rules": {"stork": rule}}
    (tmp_path / "pack.yaml").write_text(json.dumps(layer))
    assert check_pack(tmp_path) == []
    printed = "The stork (optional): Keep 3 decks."
    assert printed in CliRunner().invoke(main, ["rules", str(tmp_path)]).output
    box = describe(pack := load_pack(tmp_path), "en")
    assert box["rules"][-1]["words"] == printed and box["options"][0]["text"] == "Keep 3 decks."
    pages = PdfReader(io.BytesIO(box_pdf(pack, lang="en", parts=["rules"]).pdf)).pages
    assert printed in " ".join(" ".join(page.extract_text() for page in pages).split())
    rows = "key,fr\nhouse_rules.stork.name,La cigogne\nhouse_rules.stork.text,Gardez {decks_needed} paquets.\n"
    (tmp_path / "fr.csv").write_text(rows)
    (tmp_path / "pack.yaml").write_text(json.dumps(layer | {"translations": {"fr": "fr.csv"}}))
    words = rule_paragraphs(load_pack(tmp_path), "fr")[-1][-1].words
    assert " ".join(words.split()) == "La cigogne (en option) : Gardez 3 paquets."
