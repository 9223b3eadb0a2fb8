"""A card's picture reaches a page when that page may show it, and no sooner."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

import boardkit
from boardkit import Player
from support.browsers import PHONE, TELEVISION
from support.pack_files import write_pack

QUESTION = "{info: Look well., picture: a.jpg, challenge: {kind: text, prompt: 'What is it?', answer: red}}"
MIME = "{picture: a.jpg, challenge: {kind: mime, prompt: Mime it., secret: a fox}}"


def pack_folder(folder, card, turn="challenge: q", more=""):
    Image.new("RGB", (400, 300), "red").save(file := io.BytesIO(), "JPEG")
    rules = f"decks: {{q: {{{more}cards: [{card}]}}, other: {{cards: [{QUESTION}]}}}}\nturn: [{turn}, roll]\n"
    return write_pack(folder / "pack", {"pack.yaml": rules + "dice: {die: {}}\n", "a.jpg": file.getvalue()})


def new_game(*arguments, **more):
    # A name that is a card's ref must not fetch its picture.
    return boardkit.load_pack(pack_folder(*arguments, **more)).new_game(["Ana", "other/other_01"], seed=1)


def pictures(visitor):
    return [ref for text in visitor.refresh().received for ref in json.loads(text).get("pictures", ())]


def reach(player, kind):
    while player.refresh().decision["kind"] != kind:
        player.play(player.decision["moves"][0]["id"])


def test_it_comes_once_with_its_question_and_not_with_its_lesson(serve, tmp_path):
    table = serve(game=new_game(tmp_path, QUESTION))
    ana, spectator = table.join(0), table.join()
    reach(ana, "ready")
    assert pictures(ana) == pictures(spectator) == []
    assert "data:image/jpeg" not in "".join(ana.received)
    ana.play("continue")
    assert pictures(ana) == pictures(spectator) == ana.game["pictured"] == ["q/q_01"]


def test_the_picture_of_a_mime_is_the_performers_until_it_is_judged(serve, tmp_path):
    table = serve(game=new_game(tmp_path, MIME))
    ana, other = table.join(0), table.join(1)
    reach(ana, "perform")
    assert (pictures(ana), pictures(other), pictures(table.join("host"))) == (["q/q_01"], [], [])
    ana.play("done")
    assert pictures(other) == ["q/q_01"]


def test_the_picture_of_a_secret_card_is_its_holders(serve, tmp_path):
    table = serve(game=new_game(tmp_path, "{picture: a.jpg}", "draw: q, roll", more="secret: true, "))
    ana, other = table.join(0), table.join(1)
    while not ana.refresh().game["view"]["players"][0]["cards"]:
        ana.play(ana.decision["moves"][0]["id"])
    assert (pictures(ana), pictures(other)) == (["q/q_01"], [])


def test_a_class_sees_it_when_the_teacher_shows_the_question(serve, tmp_path):
    table = serve(str(pack_folder(tmp_path, QUESTION)), players=[Player("A"), Player("B")], lesson=30)
    teacher, team = table.join("host"), table.join(0)
    if teacher.state["lobby"]:
        teacher.do("start")
    question = teacher.until(lambda one: one.game and one.game["lesson"]["question"]).game["lesson"]["question"]
    assert pictures(team) == []
    teacher.do("advance", ticket=question["ticket"], stage="intro")
    assert pictures(team) == ["q/q_01"]


def test_it_is_drawn_beside_the_question(serve, open_screen, tmp_path):
    game = new_game(tmp_path, QUESTION)
    while game.decision.kind != "answer":
        game.play(game.decision.moves[0])
    table = serve(game=game)
    for screen in (open_screen(f"{table.url}#{table.token(0)}", PHONE), open_screen(table.url, TELEVISION)):
        expect(screen.page.get_by_alt_text("The card’s picture")).to_have_js_property("naturalWidth", 400)
        assert "What is it?" in screen.text()
        assert screen.faults() == []
