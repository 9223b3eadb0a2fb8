"""`check` warns where a pack's words, board and rules disagree. Each such pack still loads."""

import json
from copy import deepcopy

import pytest

from boardkit import check_pack, load_pack, translate
from boardkit.apps.studio.projects import opened
from boardkit.apps.studio.review import remarks
from boardkit.apps.studio.wording import for_teachers
from boardkit.game.seating import seating_problem
from boardkit.render.facts import rule_paragraphs

QUESTION = {"kind": "number", "prompt": "How far is Oakham?", "answer": "12"}
BASE = {
    "name": "Market day",
    "rules": "Reach the end with {keys_needed} keys. Mind the Toll bridge.",
    "players": {"max": 3},
    "constants": {"keys_needed": 2},
    "variables": {"keys": {"name": "Keys", "per": "player"}},
    "money": {"start": 50},
    "dice": {"die": {"faces": 6}, "luck": {"faces": ["any", "no"], "labels": {"any": "?"}}},
    "regions": {"tuscany": {"name": "Tuscany"}},
    "decks": {
        "quiz": {"cards": {"far": {"challenge": QUESTION}}},
        "events": {
            "cards": {"gift": {"name": "Gift", "text": "A Tuscan friend in Oakham pays 5.", "effects": {"receive": 5}}}
        },
    },
    "kinds": {
        "toll": {"name": "Toll bridge", "legend": "Pay 10.", "effects": [{"pay": 10}]},
        "luck": {"name": "Luck", "legend": "On “?”, draw.", "effects": [{"roll": "luck"}, {"follow": "events"}]},
    },
    "board": {"length": 9, "squares": {"2": {"kind": "toll"}, "3": {"kind": "luck"}, "4": {"name": "Oakham"}}},
    "turn": [
        {"if": "position == last_square", "then": "win", "else": ["roll", {"move": "roll"}, {"add": {"keys": 1}}]}
    ],
    "after_turn": [{"if": "position == last_square and keys < keys_needed", "then": {"go_to": 0}}],
}
AGAIN = {"if": "roll == 6", "then": "extra_turn"}


def squares(**changes):
    return {"board": {"squares": {name[1:]: square for name, square in changes.items()}}}


@pytest.fixture
def variant(tmp_path):
    def write(layer, base=BASE):
        for name, content in (("base", base), ("mine", {"extends": "../base", **layer})):
            (tmp_path / name).mkdir(exist_ok=True)
            (tmp_path / name / "pack.yaml").write_text(json.dumps(content, indent=1, ensure_ascii=False), "utf-8")
        return tmp_path / "mine"

    return write


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        ({"after_turn": [AGAIN]}, "drops its test `position == last_square and keys < keys_needed`"),
        ({"remove": ["after_turn"]}, "decides who wins"),
        ({"after_turn": [AGAIN], "rules": "Bring {keys_needed} keys. A six plays again."}, "decides who wins"),
        ({"after_turn": [AGAIN], "rules": BASE["rules"] + " A six plays again."}, "decides who wins"),
        ({"turn": ["roll", {"move": "roll"}, {"if": "roll == 1", "then": "win"}, {"add": {"keys": 1}}]}, "`turn`"),
        ({"rules": {"add": "A six plays again."}}, "write it under `house_rules`"),
        ({"kinds": {"toll": {"legend": {"en": "Pay.", "add": "Twice."}}}, "languages": ["en"]}, "whole of `kinds.toll"),
        ({"house_rules": {"six": {"after_turn": [AGAIN]}}}, "“six” has no `text`"),
        ({"rules": "Bring {keys_neded} keys."}, "Did you mean “keys_needed”"),
        ({"rules": "Mind {kinds.tol.name}."}, "“kinds.tol.name”"),
        ({"rules": "{if junor} Help the young."}, "Did you mean “junior”"),
        ({"kinds": {"toll": {"name": "Ferry"}}}, "“Toll bridge”, which this variant calls “Ferry”"),
        ({"board": {"squares": {"remove": [2]}}}, "“Toll bridge”, which this variant no longer has"),
        (squares(_4={"name": "Elmley"}), "`decks.events.cards.gift.text` speaks of “Oakham”"),
        ({"regions": {"remove": "all"}}, "“Tuscan”"),
        ({"kinds": {"toll": {"effects": [{"pay": 20}]}}}, "its `legend` is still that of"),
        ({"decks": {"events": {"cards": {"gift": {"effects": {"pay": 5}}}}}}, "its `text` is still that of"),
        ({"dice": {"luck": {"labels": {"any": "67"}}}}, "a face “?”"),
        (squares(_5={"to": 8}), "arrow from the square “5” to “8”"),
        (squares(_5={"to": 8, "effects": {"move": 2}}), "arrow from the square “5” to “8”"),
        (squares(_2={"effects": {"receive": 3}}), "the legend of “toll”"),
        (squares(_5={"name": "oakham"}), "4, 5 have the same name"),
        (squares(_5={"name": " "}), "`board.squares.5.name` is empty"),
        ({"kinds": {"luck": {"name": "Toll bridge"}}}, "toll, luck have the same name"),
        ({"after_turn": [*BASE["after_turn"], {"if": "me.seat == 2", "then": {"go_to": 0}}]}, "between bots: 3."),
    ],
)
def test_each_kind_gives_one_warning_in_the_variant(variant, layer, words):
    folder = variant(layer)
    [fault] = [fault for fault in check_pack(folder) if fault.path != ("languages",)]
    assert fault.warning and words in fault.text() and fault.file == str(folder / "pack.yaml")
    assert "{" not in fault.message.render("fr").replace("{dice.", "")
    load_pack(folder)


@pytest.mark.parametrize(
    "layer",
    [
        {},
        {"constants": {"keys_needed": 3}, "board": {"length": 12}},
        {"after_turn": [*BASE["after_turn"], AGAIN]},
        {"after_turn": [{"if": "keys < 2 and position == last_square", "then": {"go_to": 1}}]},
        {"after_turn": [AGAIN], "rules": "Reach the end. A six plays again."},
        {"after_turn": [], "house_rules": {"keys": {"text": "Bring keys.", "after_turn": BASE["after_turn"]}}},
        {"kinds": {"toll": {"name": "Old toll bridge"}}},
        {"kinds": {"toll": {"legend": "Pay 20.", "effects": [{"pay": 20}]}}},
        {"kinds": {"toll": {"effects": [{"say": "Halt!"}, {"pay": 10}]}}},
        squares(_5={"to": 8, "effects": {"move": 3}}, _6={"to": 1, "effects": {"go_to": "square.to"}}),
        squares(_4={"name": "Elmley"}) | {"decks": {"events": {"cards": {"gift": {"text": "Oakham is far. Take 5."}}}}},
    ],
)
def test_a_sound_variant_gets_no_warning(variant, layer):
    assert check_pack(variant(layer)) == []


def test_a_card_on_a_square_that_does_nothing_with_it():
    faults = check_pack({"extends": "wine_cellar", "board": {"squares": {"reims": {"card": "chablis"}}}})
    assert ["does nothing with it" in fault.text() for fault in faults] == [True]


def test_a_new_region_is_told_of_the_bases_wines_and_cheeses(tmp_path):
    from boardkit.authoring.drafts import starter_draft

    draft, base = starter_draft("Vini", "en", "wine_cellar"), load_pack("wine_cellar").data
    draft["kinds"]["ferry"], draft["decks"]["surprises"] = deepcopy(
        (base["kinds"]["ferry"], base["decks"]["surprises"])
    )
    draft["decks"]["missions"]["cards"][0]["name"] = "Aperitivo"
    told = " ".join(one["text"] for one in remarks(draft, "en", {"base": "wine_cellar", "folder": None, "files": {}}))
    assert all(f"speaks of “{word}”" in told for word in ("Corsican", "Sauternes", "Munster"))
    book = translate(load_pack(draft).rules.box.rule_book, "en")
    assert "mission is “Aperitivo”" in book and "My first cellar" not in book + told


@pytest.mark.parametrize("lang", ["it", "de"])
def test_the_bases_own_translations_are_proofread_too(lang):
    layer = {"extends": "puydomoise", "languages": [lang], "after_turn": [AGAIN]}
    assert any("decides who wins" in fault.text() for fault in check_pack(layer))
    layer = {
        "extends": "wine_cellar",
        "languages": [lang],
        "kinds": {"jackpot": {"name": "Bingo"}, "fair": {"name": "Expo"}},
    }
    assert any("calls “Expo”" in fault.text() for fault in check_pack(layer))


def test_the_studio_gives_the_verdict_of_check(tmp_path):
    layer = {"extends": "puydomoise", "after_turn": [AGAIN], "kinds": {"hike": {"effects": {"move": 1}}}}
    (tmp_path / "pack.yaml").write_text(json.dumps(layer))
    project = opened(tmp_path)
    told = {remark["text"] for remark in remarks(project["draft"], "en", project["origin"])}
    assert len(told) == 2 and told == {for_teachers(fault.message).render("en") for fault in check_pack(tmp_path)}


def test_too_few_missions_are_a_warning_and_only_a_table_that_needs_more_is_refused():
    missions = [card["id"] for card in load_pack("wine_cellar").data["decks"]["missions"]["cards"]]
    layer = {"extends": "wine_cellar", "decks": {"missions": {"cards": {"remove": missions[4:]}}}}
    [fault] = check_pack(layer)
    assert fault.warning and "only 4 of 6 players" in fault.text() and "`players: {max: 4}`" in fault.text()
    assert check_pack(layer | {"players": {"max": 4}}) == []
    pack = load_pack(layer)
    assert "only 4 of the 5 players" in seating_problem(pack, 5, {}).text("en")
    tables = [(4, {}), (6, {"mode": "timed"}), (6, {"mode": "challenge"})]
    assert [seating_problem(pack, *table) for table in tables] == [None] * 3


def test_the_rule_book_keeps_only_what_the_pack_has(variant):
    rules = """# Play
        Roll. {if junior} Help the young.
        {if number or mime} Count.
        - {if timed} Hurry,
          always.
        - Mind the {kinds.toll.name}, and “{dice.luck.labels.any}”.
        # {if kinds.shop} Shops
        Buy.

        Sell.
        # Extras
        - {if decks.tricks} Cheat."""
    pack = load_pack(variant({"kinds": {"toll": {"name": "Ford"}}}, BASE | {"rules": rules}))
    printed = [words for passages in rule_paragraphs(pack, "en") for _, words in passages]
    assert printed == ["Play", "Roll. Count.", "Mind the Ford, and “?”."]


def test_the_goose_game_promises_only_what_its_variants_cards_have():
    decks = {"remove": "all", "add": {name: {"cards": {"one": {"challenge": QUESTION}}} for name in "abc"}}
    pack = load_pack({"extends": "puydomoise", "decks": decks, "dice": {"department": {"labels": {"any": "67"}}}})
    promises = ("hourglass", "collective", "Players under", "mimes", "next player")
    assert all(words in load_pack("puydomoise").rules.box.rule_book["en"] for words in promises)
    assert not any(words in pack.rules.box.rule_book["en"] for words in promises)
    assert "On “67”" in pack.rules.squares["1"].legend["en"]


def test_a_translation_made_before_its_original_had_conditions_still_holds(variant):
    folder = variant(
        {"translations": {"nl": "nl.csv"}}, BASE | {"rules": "{if number} Mind the {kinds.toll.name} now."}
    )
    (folder / "nl.csv").write_text("key,en,nl\nrules,Mind the Toll bridge now.,Let op de tolbrug.\n")
    assert load_pack(folder).rules.box.rule_book["nl"] == "Let op de tolbrug."
    (folder / "nl.csv").write_text("key,en,nl\nrules,Cross the Toll bridge now.,Over de tolbrug.\n")
    assert "nl" not in load_pack(folder).rules.box.rule_book


def warnings_of_card(card, deck="cards", **sections):
    pack = {"turn": ["win"], "decks": {deck: {"cards": [card]}}, **sections}
    return " ".join(fault.text() for fault in check_pack(pack) if fault.warning)


def test_a_price_that_the_money_cannot_make_is_pointed_out():
    assert "nearest that can is 15" in warnings_of_card({"price": 16}, money={"step": 5})
    assert "cannot be paid" not in warnings_of_card({"price": 15}, money={"step": 5})


def test_a_wrong_answer_that_is_the_right_one_but_for_a_capital():
    challenge = {"kind": "choice", "prompt": "Which?", "answer": "The elephant", "wrong": ["the elephant"]}
    assert "only by a capital" in warnings_of_card({"challenge": challenge})
    assert "only by a capital" not in warnings_of_card({"challenge": challenge | {"match_case": True}})


def test_an_unprintable_text_is_found_in_indonesian_and_in_a_deck_called_grid():
    assert "U+1F377" in warnings_of_card({"name": {"id": "Anggur 🍷"}}, languages=["id"])
    assert "U+1F377" in warnings_of_card({"name": "Wine 🍷"}, deck="grid")
