"""Class mode, through the protocol."""

import csv
import io
import json
import shutil

import pytest

import boardkit
from boardkit import Player, SaveError
from boardkit.apps.host.lessons import lesson_in
from support.games import events_of
from support.quizzes import CHEESE, MIME, RIVER, quiz, written
from support.tables import Visitor, free_port
from support.terminal import flowing, run


class Class:
    """A lesson under way: the teacher's screen, and a device for each team."""

    def __init__(self, table, **settings):
        self.table, self.teacher = table, table.join("host")
        self.teams = [table.join(seat) for seat in table_people(table)]
        if table.room.host is None:
            self.teacher.do("set_lesson", **settings).do("start")

    @property
    def lesson(self):
        return self.teacher.refresh().game["lesson"]

    @property
    def question(self):
        return self.lesson["question"]

    def roll(self):
        self.teacher.refresh().play("roll")
        return self

    def answer(self, seat, text):
        return self.teams[seat].send("answer", ticket=f"{self.question['ticket']}/{seat}", text=text)

    def advance(self, times=1):
        for _ in range(times):
            question = self.question
            self.teacher.do("advance", ticket=question["ticket"], stage=question["stage"])
        return self

    def marks(self):
        return [team["right"] for team in self.question["teams"]]


def table_people(table):
    return [number for number, seat in enumerate(table.room.seating.seats) if seat.bot is None]


@pytest.fixture
def lesson(serve, tmp_path):
    def start(data, players=("Owls", "Foxes", "Bees"), **settings):
        players = [one if isinstance(one, Player) else Player(one) for one in players]
        return Class(serve(written(tmp_path / "quiz", data), players=players, seed=1, lesson=30), **settings)

    return start


def test_every_team_answers_and_the_card_goes_by_the_drawers_mark(lesson):
    room = lesson(quiz(CHEESE, info="Fourme is blue.")).roll()
    assert room.question["info"] == "Fourme is blue."
    assert "Which blue cheese" not in "".join(room.teams[1].refresh().received)
    assert room.answer(0, "Fourme")["code"] == "stale"
    room.advance()
    for seat, text in ((0, "Brie"), (0, "fourmme"), (1, "Zzyzx")):
        assert room.answer(seat, text)["type"] == "done"
    assert "fourmme" not in "".join(room.teams[1].refresh().received + room.teacher.refresh().received)
    assert room.question["solution"] is None
    assert room.advance().marks() == [True, False, False]
    assert room.answer(2, "Fourme")["code"] == "stale"
    assert room.advance().lesson["scores"] == [1, 0, 0]
    assert room.table.saved().view()["players"][0]["cards"] == ["quiz/q0"]


def test_strict_marking_counts_spelling_and_the_teacher_has_the_last_word(lesson):
    room = lesson(quiz(CHEESE), strict=True).roll()
    room.answer(0, "fourmme"), room.answer(1, "Fourme")
    assert room.advance().marks() == [False, True, False]
    for seat, right in ((0, True), (1, False)):
        room.teacher.do("overrule", ticket=room.question["ticket"], seat=seat, right=right)
    assert room.advance().lesson["scores"] == [1, 0, 0]
    assert events_of(room.table.saved(), "challenge")[0]["winner"] == 0


def test_a_team_answers_only_for_itself_and_only_the_teacher_runs_the_lesson(lesson):
    room = lesson(quiz(RIVER)).roll()
    ticket, team = room.question["ticket"], room.teams[0]
    assert team.refusal("play", ticket=f"{ticket}/1", move="choice:1") == "forbidden"
    assert room.table.join().refusal("play", ticket=f"{ticket}/None", move="choice:1") == "forbidden"
    assert team.refusal("play", ticket=f"{ticket}/0", move="choice:9") == "refused"
    assert team.refusal("answer", ticket=f"{ticket}/0", text="choice:1") == "refused"
    orders = {"advance": {"ticket": ticket, "stage": "answering"}, "peek": {"ticket": ticket}, "end_lesson": {}}
    assert {team.refusal(kind, **fields) for kind, fields in orders.items()} == {"forbidden"}
    room.teacher.do("play", ticket=f"{ticket}/1", move="choice:2")
    room.teacher.do("advance", ticket=ticket, stage="answering")
    assert room.teacher.refusal("advance", ticket=ticket, stage="answering") == "stale"
    assert [team["answered"] for team in room.question["teams"]] == [False, True, False]


def test_a_secret_goes_to_the_one_screen_that_asks_and_the_others_guess_it(lesson):
    room = lesson(quiz(MIME)).roll()
    phone = room.table.join("host").do("peek", ticket=room.question["ticket"])
    assert phone.game["lesson"]["question"]["solution"] == "volcano"
    room.advance()
    assert not any("volcano" in "".join(one.refresh().received) for one in (room.teacher, *room.teams))
    assert room.answer(0, "volcano")["code"] == "stale"
    room.answer(2, "a volcano")
    assert room.advance().marks() == [True, False, True]


def test_the_young_versions_are_asked_on_request(lesson):
    room = lesson(quiz(CHEESE | {"junior": RIVER}), junior=True).roll()
    assert room.question["form"]["prompt"] == "Which river?"
    room.advance(2)
    assert "Allier" in room.teacher.refresh().story[-3]["text"]
    room.teacher.do("new_game", revision=room.teacher.state["revision"]).do("set_lesson", on=False).do("start")
    assert room.table.game.players == (Player("Owls"), Player("Foxes"), Player("Bees"))


def test_the_hourglass_collects_what_was_typed_and_the_lesson_waits_for_its_last_question(lesson):
    room = lesson(quiz(CHEESE | {"timed": True})).roll()
    room.teams[1].do("draft", ticket=f"{room.question['ticket']}/1", text="Fourme")
    room.table.time += 31 * 60
    room.teacher.until(lambda screen: screen.game["lesson"]["question"]["stage"] == "marking")
    assert room.marks() == [False, True, False]
    room.advance().teacher.until(lambda screen: screen.game["lesson"]["results"])
    assert room.teacher.refusal("play", ticket=room.teacher.decision["ticket"], move="roll") == "stale"
    room.teacher.do("extend_lesson")
    assert room.lesson["left"] == 10 * 60
    assert room.roll().question["stage"] == "answering"
    assert lesson_in(room.table.saved()).settings.minutes == 30


def test_results_put_the_most_missed_first_and_a_second_game_starts_from_them(lesson):
    cards = [{"kind": "number", "prompt": f"Say {number}.", "answer": number} for number in range(20)]
    room, asked = lesson(quiz(*cards), players=("Owls", "=1+1")), []
    for right_teams in (2, 1, 0):
        asked.append(room.roll().question["form"]["prompt"])
        for seat in range(2):
            room.answer(seat, asked[-1][4:-1] if seat < right_teams else "99")
        room.advance(2)
    results = room.teacher.do("end_lesson").game["lesson"]["results"]
    assert [(one["prompt"], one["misses"]) for one in results["questions"]] == list(
        zip(asked[::-1], (2, 1, 0), strict=True)
    )
    assert [(one["seat"], one["place"], one["right"]) for one in results["teams"]] == [(0, 1, 2), (1, 2, 1)]
    heading, worst, *_, total = csv.reader(io.StringIO(results["sheet"].removeprefix("\ufeff")))
    assert heading[3:5] == ["Owls", "'=1+1"]
    assert (worst[0], worst[2:], total[:5]) == (asked[2], ["2", "0", "0", "99", "99"], ["Total", "", "3", "2", "1"])

    room.teacher.do("new_game", revision=room.teacher.state["revision"], from_missed=True).do("start")
    for prompt in (asked[2], asked[1]):
        assert room.roll().question["form"]["prompt"] == prompt
        room.advance(2)


def test_undo_brings_back_the_marks_and_then_the_roll_and_loses_no_answer(lesson):
    room = lesson(quiz(CHEESE, CHEESE)).roll()
    room.answer(1, "Fourme")
    room.advance().teacher.do("overrule", ticket=room.question["ticket"], seat=0, right=True)
    assert room.advance().teacher.game["last_move"]["reopens_marks"]
    room.teacher.do("undo", revision=room.teacher.state["revision"])
    assert (room.lesson["asked"], room.question["stage"], room.marks()) == (0, "marking", [True, True, False])
    assert room.table.saved().view()["players"][0]["cards"] == []
    room.teacher.do("undo", revision=room.teacher.state["revision"], agreed=True)
    assert room.question is None
    assert room.roll().question["teams"][1]["said"] == "Fourme"


def test_a_counted_mark_is_corrected_during_the_lesson_and_in_a_past_one(lesson):
    room = lesson(quiz(CHEESE, turn=["roll", {"challenge": "quiz"}, {"if": "me.seat == 1", "then": "win"}]))
    teacher = room.roll().advance(2).teacher

    def correct(at, seat, right):
        return teacher.do("change_mark", revision=teacher.state["revision"], at=at, seat=seat, right=right)

    (counted,) = teacher.do("review_marks", open=True).game["lesson"]["counted"]["questions"]
    assert correct(counted["at"], 2, True).game["lesson"]["scores"] == [0, 0, 1]
    room.roll().advance(2).teacher.do("new_game", revision=teacher.state["revision"])
    (past,) = teacher.state["lobby"]["lessons"]
    teacher.do("resume", name=past["name"])
    correct(counted["at"], 0, True), correct(counted["at"], 2, None)
    assert room.lesson["results"]["teams"][0] == {"seat": 0, "place": 1, "right": 1, "asked": 2}
    assert lesson_in(room.table.saved()).sheets[0].right == [True, False, None]


def test_teams_are_placed_by_their_share_of_right_answers(lesson):
    room = lesson(quiz(CHEESE, CHEESE)).roll()
    room.answer(0, "Fourme"), room.answer(1, "Fourme")
    room.advance(2).roll().advance(2).teacher.do("end_lesson")
    at = room.table.room.host.lesson.sheets[1].at
    room.teacher.do("change_mark", revision=room.teacher.state["revision"], at=at, seat=1, right=None)
    assert [(one["seat"], one["place"]) for one in room.lesson["results"]["teams"]] == [(1, 1), (0, 2), (2, 3)]


def test_a_crash_at_any_line_keeps_a_questions_marks_and_its_award_together(lesson):
    room = lesson(quiz(CHEESE, CHEESE)).roll()
    room.answer(0, "Fourme")
    before = len(room.advance().table.path.read_text(encoding="utf-8").splitlines())
    lines = room.advance().table.path.read_text(encoding="utf-8").splitlines(keepends=True)
    games = [boardkit.loads_game("".join(lines[:count])) for count in range(before, len(lines) + 1)]
    assert {(len(events_of(game, "challenge")), len(lesson_in(game).sheets)) for game in games} == {(0, 0), (1, 1)}


def test_a_lessons_save_grows_no_faster_than_its_questions(tmp_path):
    game = boardkit.load_pack(quiz(CHEESE)).new_game(2, 1)
    game.notes["sheets"], sizes = [], []
    for number in range(60):
        game.notes["sheets"].append({"at": number, "said": ["an answer"] * 12})
        game.save(tmp_path / "lesson.jsonl")
        sizes.append((tmp_path / "lesson.jsonl").stat().st_size)
    assert sizes[59] - sizes[58] == sizes[29] - sizes[28]
    assert boardkit.load_game(tmp_path / "lesson.jsonl").notes == game.notes


def test_a_teams_unsent_correction_counts_and_the_teachers_unsent_text_does_not(lesson):
    room = lesson(quiz(CHEESE)).roll()
    ticket = room.question["ticket"]
    room.answer(0, "Brie"), room.teams[0].do("draft", ticket=f"{ticket}/0", text="Fourme")
    room.teacher.do("draft", ticket=f"{ticket}/1", text="Fourme")
    room.teams[2].do("draft", ticket=f"{ticket}/2", text="Brie"), room.answer(2, "Fourme")
    assert room.advance().marks() == [True, False, True]


@pytest.mark.parametrize(("kind", "marks"), [("drawing", [False] * 3), ("perform", [False, None, None])])
def test_every_team_draws_and_a_mark_given_by_mistake_can_be_removed(lesson, kind, marks):
    room = lesson(quiz({"kind": kind, "prompt": "A volcano!"})).roll().advance()
    for right in (True, None):
        room.teacher.do("overrule", ticket=room.question["ticket"], seat=1, right=right)
    assert room.marks() == marks


def test_an_orders_letters_come_with_their_words(lesson):
    room = lesson(quiz({"kind": "order", "prompt": "In order?", "items": ["Milk", "Cheese"]})).roll()
    room.answer(0, "b a")
    assert "b a (Milk → Cheese)" in room.advance().teacher.do("end_lesson").game["lesson"]["results"]["sheet"]


def test_a_bots_card_is_put_to_the_class_and_left_to_its_luck(lesson):
    room = lesson(quiz(CHEESE), players=(Player(bot="random", skill=1), "Owls"))
    room.teacher.until(lambda screen: screen.game["lesson"]["question"])
    assert room.advance().marks() == [False]
    assert room.advance().lesson["scores"] == [None, 0]
    assert events_of(room.table.saved(), "challenge")[0]["winner"] == 0


def test_a_rule_that_fails_after_a_question_can_be_given_up(lesson):
    turn = ["roll", {"challenge": "quiz"}, {"set": {"share": "6 // share"}}]
    room = lesson(quiz(CHEESE, turn=turn, variables={"share": {"start": 0}})).roll().advance()
    assert room.teacher.refusal("advance", ticket=room.question["ticket"], stage="marking") == "refused"
    assert (room.lesson["asked"], room.question["stage"]) == (0, "marking")
    assert room.teacher.do("give_up_turn").game["lesson"]["asked"] == 1
    assert room.table.saved().decision.seat == 1


def test_an_answer_that_cannot_be_stored_is_refused(lesson, monkeypatch):
    def fail(seating):
        raise SaveError(boardkit.text.Phrase("The disk is full."))

    room = lesson(quiz(CHEESE)).roll()
    monkeypatch.setattr(room.table.storage, "keep", fail)
    assert room.answer(0, "Fourme")["reason"] == "The disk is full."
    assert not room.question["teams"][0]["answered"]


def test_a_lesson_is_refused_where_it_cannot_be_played(lesson, serve, tmp_path):
    teacher = serve(written(tmp_path / "race", quiz(turn=["roll"], decks={}))).join("host")
    assert "no challenge" in teacher.send("set_lesson", on=True)["reason"]
    copy = shutil.copy(lesson(quiz(CHEESE)).table.path, tmp_path / "copy.save")
    assert "boardkit serve --save" in flowing(run("resume", copy, "--lang", "en").stderr)
    with copy.open("a", encoding="utf-8") as file:
        file.write(json.dumps({"type": "notes", "notes": {"class_lesson": {"sheets": 3}}}) + "\n")
    with pytest.raises(SaveError, match="marks"):
        serve(save=copy)


def test_once_a_lesson_has_begun_joining_a_team_takes_the_teachers_consent(serve, tmp_path):
    table = serve(written(tmp_path / "quiz", quiz(CHEESE)), players=[Player()] * 2, lesson=30)
    teacher = table.join("host")
    assert table.join().state["seats"][0]["join"] == table.token(0)
    teacher.do("start").do("pause", paused=True)
    pupil = table.join()
    for agreed in (False, True):
        assert not any(table.token(seat) in text for seat in (0, 1) for text in pupil.refresh().received)
        pupil.do("ask_to_join", seat=1)
        (request,) = teacher.refresh().state["requests"]
        assert pupil.refusal("admit", request=request["id"], agreed=True) == "forbidden"
        teacher.do("admit", request=request["id"], agreed=agreed)
    assert pupil.refresh().state["admitted"] == table.token(1)


def test_forty_devices_lose_no_acknowledged_answer_when_the_server_is_killed(launch, tmp_path):
    pack = written(tmp_path / "quiz", quiz(*[CHEESE | {"timed": True}] * 2))
    arguments = [pack, "--port", free_port(), "--players", 12, "--lesson", 45]
    server = launch(*arguments)
    teacher = Visitor(server.port, server.tokens[0]).do("start")
    devices = [Visitor(server.port, server.tokens[1 + number % 12]) for number in range(40)]
    ticket = teacher.play("roll").game["lesson"]["question"]["ticket"]
    for number, device in enumerate(devices):
        device.do("answer", ticket=f"{ticket}/{number % 12}", text=f"word{number}")
    server.kill()
    for visitor in (teacher, *devices):
        visitor.close()

    assert launch(*arguments).links == server.links
    teacher = Visitor(server.port, server.tokens[0])
    assert teacher.game["clocks_held"]
    teams = teacher.do("advance", ticket=ticket, stage="answering").game["lesson"]["question"]["teams"]
    assert {team["said"] for team in teams} == {f"word{number}" for number in range(28, 40)}
    teacher.close()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["puydomoise", "wine_cellar"])
def test_twelve_teams_play_a_bundled_game_to_its_end(serve, name):
    table = serve(name, players=[Player()] * 12, seed=2, lesson=45)
    room = Class(table)
    while not room.lesson["results"]:
        if question := room.question:
            for team in question["teams"] if question["stage"] == "marking" else ():
                room.teacher.do("overrule", ticket=question["ticket"], seat=team["seat"], right=team["seat"] % 4 > 0)
            room.advance()
        else:
            seat = table.game.decision.seat
            room.teams[seat].refresh().play(table.game.bot_move("greedy"))
    saved = table.saved()
    assert saved.winners and saved.log == table.game.log
    assert len(room.lesson["results"]["questions"]) == len(events_of(saved, "challenge"))
