"""The installed command, in a pseudo-terminal of 80 by 24."""

import json
import random
import re
import sys

import pytest

import boardkit
from support.games import bundled, events_of
from support.terminal import Terminal, any_reply, flowing, landed_on

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="pexpect has no pseudo-terminal on Windows")


@pytest.fixture
def start():
    started = []

    def started_at_its_prompt(*arguments, **settings):
        started.append(Terminal(*arguments, **settings))
        assert started[-1].prompt(), started[-1].screen
        return started[-1]

    yield started_at_its_prompt
    for terminal in started:
        terminal.child.close(force=True)


def quiz_pack(tmp_path, **challenge):
    card = {"name": "Cheese", "info": "The lesson says Fourme.", "challenge": {"prompt": "Which cheese?", **challenge}}
    data = {"id": "quiz", "hourglass": 1, "dice": {"die": {}}, "decks": {"quiz": {"cards": {"one": card}}}}
    path = tmp_path / "quiz.json"
    path.write_text(json.dumps(data | {"turn": [{"challenge": "quiz"}, "roll"]}), encoding="utf-8")
    return path


def test_a_whole_game_from_the_first_question_to_the_winner(start, saves):
    terminal, rng = start("play", "puydomoise", "--seed", "5", "--pace", "0", "--lang", "fr"), random.Random(1)
    for typed in ("Léa", "9", "Papa", "41", "", "1"):
        terminal.type(typed)
    assert "LPR──" in terminal.screen
    for _ in range(2000):
        if not terminal.type(any_reply(terminal.screen, rng)):
            break
    assert terminal.status() == 0
    game = boardkit.load_game(*saves.glob("finished/*.jsonl"))
    assert game.over
    everything = terminal.everything
    told = (event for event in game.log if event["type"] in ("move", "land", "challenge", "card", "end"))
    assert all(flowing(game.describe(event)) in everything for event in told)


def test_a_lesson_and_secret_answers_leave_no_trace(start, tmp_path):
    pack = quiz_pack(tmp_path, kind="text", answer="Fourme", collective=True)
    terminal = start("play", pack, "--players", "Ana,Bo")
    assert "The lesson says" in terminal.screen
    terminal.type("rules")
    assert "The lesson says" in terminal.screen
    terminal.type()
    assert "Pass the keyboard to Ana" in terminal.screen
    assert "The lesson says" not in terminal.everything
    terminal.type()
    terminal.type("Cantal")
    assert "Pass the keyboard to Bo" in terminal.screen
    assert "Cantal" not in terminal.everything
    terminal.type()
    up_arrow = "\x1b[A"
    terminal.type(up_arrow + "Fourme")
    assert "Ana answers “Cantal”" in terminal.screen
    assert "Bo answers “Fourme”: right" in terminal.screen


def test_the_hourglass_ends_the_attempt_and_a_late_answer_goes_nowhere(start, tmp_path, saves):
    terminal = start("play", quiz_pack(tmp_path, kind="text", answer="Fourme", timed=True), "--players", "Ana,@random")
    terminal.type()
    assert "turn the hourglass" in terminal.screen
    terminal.type()
    assert terminal.prompt()
    assert "The hourglass has run out" in terminal.screen
    terminal.type("Fourme")
    game = boardkit.load_game(*saves.glob("*.jsonl"))
    assert [event["text"] for event in events_of(game, "answer")] == [None]
    assert "The lesson says" in terminal.screen


def test_missions_are_shown_to_their_owners_alone(start):
    game = bundled("wine_cellar").new_game(["Ana", "Bo"], seed=4)
    missions = {
        name: game.pack.card(game.view(seat)["goal"]["card"])["name"] for seat, name in enumerate(["Ana", "Bo"])
    }
    terminal, seen = start("play", "wine_cellar", "--players", "Ana,Bo", "--seed", "4", NO_COLOR="1"), []

    def type_and_look(line=""):
        terminal.type(line)
        for name, mission in missions.items():
            if mission in terminal.everything:
                assert f"For {name} alone" in terminal.screen
                seen.append(name)

    while "Enter: Roll" not in terminal.screen:
        type_and_look()
    for line in ("cards", "mission", "Bo", "", ""):
        type_and_look(line)
    assert seen == ["Ana", "Bo", "Bo"]
    assert not re.search(r"\x1b\[[\d;]*\b(3\d|4\d|9\d)\b[\d;]*m", terminal.raw)


@pytest.mark.parametrize("way", ["ctrl-c", "closed window"])
def test_an_interrupted_game_loses_nothing(way, start, tmp_path, saves):
    terminal = start("play", quiz_pack(tmp_path, kind="number", answer="63"), "--players", "Ana,Bo")
    terminal.type()
    if way == "ctrl-c":
        terminal.child.sendintr()
        assert terminal.status() == 130
        assert "boardkit resume" in terminal.screen
        assert "Traceback" not in terminal.everything
    else:
        terminal.child.close(force=True)
    assert boardkit.load_game(*saves.glob("*.jsonl")).decision.kind == "answer"


def test_a_file_is_replaced_only_after_a_yes(start, tmp_path):
    path = tmp_path / "precious"
    path.write_text("mine", encoding="utf-8")
    terminal = start("play", quiz_pack(tmp_path, kind="number", answer="63"), "--players", "Ana,Bo", "--save", path)
    terminal.type("")
    assert path.read_text(encoding="utf-8") == "mine"
    terminal.type("yes")
    assert boardkit.load_game(path).decision.kind == "ready"


def test_a_cellar_that_is_picked_up_leaves_the_screen(start, tmp_path):
    game = landed_on("blind_tasting", ["Ana", boardkit.Player(bot="greedy")])
    game.play("player:1")
    game.save(tmp_path / "game")
    terminal = start("resume", tmp_path / "game")
    while "Enter: go on" in terminal.screen:
        terminal.type()
    assert "Bandol (" in terminal.screen
    terminal.type("tavel")
    assert "Which appellation" in terminal.screen
    assert "Tavel (" not in terminal.screen


def test_what_was_typed_counts_when_the_hourglass_runs_out(start, tmp_path, saves):
    pack = quiz_pack(tmp_path, kind="text", answer="Fourme", timed=True)
    terminal = start("play", pack, "--players", "Ana,@random")
    terminal.type()
    # Typed ahead, so that it is there however soon the sand runs out.
    terminal.child.send("\rFourme")
    assert terminal.prompt() and terminal.prompt()
    terminal.type()
    assert events_of(boardkit.load_game(*saves.glob("*.jsonl")), "answer")[0]["right"]


def test_a_secret_is_erased_with_no_alternate_screen_and_no_clear(start, tmp_path):
    """As on the classic Windows console. iTerm2, for its part, keeps what "clear" removes."""
    import pyte

    terminal = start("play", quiz_pack(tmp_path, kind="text", answer="Fourme", collective=True), "--players", "Ana,Bo")
    for typed in ("", "", "Cantal"):
        terminal.type(typed)
    screen = pyte.Screen(80, 200)
    pyte.Stream(screen).feed(re.sub(r"\x1b\[(\?1049[hl]|2J|H)", "", terminal.raw))
    shown = " ".join(screen.display)
    assert "Pass the keyboard to Bo" in shown
    assert "Cantal" not in shown and "The lesson says" not in shown
