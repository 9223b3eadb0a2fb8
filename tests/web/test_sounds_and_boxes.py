"""A card's sound reaches a page when that page may play it, and boxes are ticked by tapping."""

import json

from playwright.sync_api import expect

import boardkit
from boardkit import Player
from support.browsers import PHONE
from support.pack_files import write_pack
from support.quizzes import METALS, MIME, WAV, at_the_question, quiz, written


def folder_with(folder, challenge, **more):
    return write_pack(written(folder / "pack", quiz(challenge | {"sound": "a.wav"}, **more)), {"a.wav": WAV})


def sounds(visitor):
    return [ref for text in visitor.refresh().received for ref in json.loads(text).get("sounds", ())]


def test_the_sound_of_a_mime_waits_for_the_lesson_and_is_the_performers(serve, tmp_path):
    table = serve(game=boardkit.load_pack(folder_with(tmp_path, MIME, info="Listen.")).new_game(2, seed=1))
    ana, other = table.join(0), table.join(1)
    while ana.refresh().decision["kind"] != "perform":
        assert "data:audio" not in "".join(ana.received)
        ana.play(ana.decision["moves"][0]["id"])
    assert (sounds(ana), sounds(other)) == (["quiz/q0"], [])


def test_a_class_hears_it_when_the_teacher_shows_the_question(serve, tmp_path):
    pack = folder_with(tmp_path, METALS, info="Listen.", turn=[{"challenge": "quiz"}, "roll"])
    table = serve(str(pack), players=[Player("A"), Player("B")], lesson=30)
    teacher = table.join("host")
    if teacher.state["lobby"]:
        teacher.do("start")
    question = teacher.until(lambda one: one.game and one.game["lesson"]["question"]).game["lesson"]["question"]
    assert sounds(teacher) == []
    teacher.do("advance", ticket=question["ticket"], stage="intro")
    assert sounds(teacher) == ["quiz/q0"]


def test_a_phone_plays_the_sound_and_ticks_boxes(serve, open_screen, tmp_path):
    table = serve(game=at_the_question(boardkit.load_pack(folder_with(tmp_path, METALS))))
    screen = open_screen(f"{table.url}#{table.token(0)}", PHONE)
    expect(screen.page.locator("audio")).to_have_js_property("duration", 0.01)
    screen.page.get_by_label("Your answer").fill("b c")
    screen.page.get_by_label("B. wood").uncheck()
    screen.page.get_by_label("A. iron").check()
    expect(screen.page.get_by_label("Your answer")).to_have_value("A C")
    assert screen.faults() == []
    screen.press("Send")
    expect(screen.page.locator(".told-solution").first).to_contain_text("A. iron · C. tin, pure")
