"""The studio's side of "Is it fair?", with its workers' part run in this process."""

import json

import pytest

from boardkit import BoardkitError, load_pack
from boardkit.analysis.balancing.settings import edits_for, tunable_settings
from boardkit.apps.studio import actions, batches, fairness
from boardkit.apps.studio.review import finished
from boardkit.loading.loader import load_edited


def shown_at_the_end(draft, aim, players):
    step = fairness.begin(draft, aim, players, 2, "en")
    while step["batches"]:
        step = fairness.go_on([batches.play(step["spec"], numbers) for numbers in step["batches"]], "en")
    return json.loads(json.dumps(step["shown"]))


def test_accepted_changes_give_the_pack_that_balance_tried():
    draft = actions.start("Cave", "fr", "wine_cellar")["draft"]
    pack = load_pack(finished(draft))
    tuned = [one for one in tunable_settings(pack) if one.role in ("need", "list")]
    edits = json.loads(json.dumps(edits_for(pack, {one: one.original - 1 for one in tuned})))
    assert (
        tuned and load_pack(finished(fairness.accepted(draft, edits, "fr"))).data == load_edited(pack, edits, {}).data
    )
    assert fairness.accepted(draft | {"decks": {}}, edits, "fr")["decks"] == {}


def test_a_game_that_fails_is_told_without_a_command():
    turn = ["roll", {"if": "1 / (round - 2) > 5", "then": "win"}]
    with pytest.raises(BoardkitError, match="a game went wrong") as failure:
        shown_at_the_end({"name": "A", "languages": ["en"], "dice": {"die": {}}, "turn": turn}, "judge", 2)
    assert "boardkit" not in str(failure.value)


@pytest.mark.slow
def test_an_easy_mission_is_named_and_then_mended():
    draft = actions.start("Cave", "fr", "wine_cellar")["draft"]
    easy = draft["decks"]["missions"]["cards"][0]
    easy["need"] -= 2
    judged = shown_at_the_end(draft, "judge", 4)
    assert judged["answer"] == "no" and easy["name"] in judged["sentence"]["fr"]
    proposal = shown_at_the_end(draft, "mend", 4)
    assert proposal["is_met"]
    assert shown_at_the_end(fairness.accepted(draft, proposal["edits"], "fr"), "judge", 4)["answer"] == "yes"
