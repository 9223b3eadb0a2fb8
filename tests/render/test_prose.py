import re

import pytest

from boardkit.render import board_svg
from boardkit.render.facts import facts, rule_paragraphs
from support.games import tiny_pack


def test_rules_are_read_as_headings_items_and_text():
    pack = tiny_pack(rules="\n# Aim\nGet\n there.\n- Roll,\nthen move.\n- Stop.\n  \n\n-3 is a loss.\n")
    assert rule_paragraphs(pack, "en") == [
        [("heading", "Aim"), ("text", "Get there."), ("item", "Roll, then move."), ("item", "Stop.")],
        [("text", "-3 is a loss.")],
    ]


@pytest.mark.parametrize(
    ("players", "told"),
    [
        ({"min": 1, "max": 1}, "1 joueur"),
        ({"min": 2, "max": 2, "minutes": 5}, "2 joueurs · environ 5 minutes"),
        ({"min": 2, "max": 4, "age": 8}, "2 à 4 joueurs · dès 8 ans"),
    ],
)
def test_facts(players, told):
    assert facts(tiny_pack(players=players), "fr") == told


def test_a_track_names_its_special_squares_and_does_not_repeat_the_ordinary_ones():
    kinds = {"quiz": {"name": "Quizzing", "icon": "die"}, "duel": {"name": "Kleber", "icon": "swords"}}
    board = {"length": 20, "default_kind": "quiz", "squares": {5: {"kind": "duel", "name": "Obernai"}}}
    written = re.findall(r">([^<]+)</text>", board_svg(tiny_pack(kinds=kinds, board=board), legend=False))
    assert {"Kleber", "Obernai"} <= set(written) and "Quizzing" not in written
