"""Class mode, in a browser."""

from playwright.sync_api import expect

from boardkit import Player
from support.browsers import PHONE, PROJECTOR, Screen
from support.quizzes import CHEESE, MIME, RIVER, quiz, written
from support.tables import PATIENCE, free_port

expect.set_options(timeout=PATIENCE * 1000)


def test_a_lesson_from_the_lobby_to_the_sheet(serve, open_screen, tmp_path):
    table = serve(written(tmp_path / "quiz", quiz(RIVER, info="The Allier runs north.")), players=[Player()] * 3)
    teacher = open_screen(table.link("host"), PROJECTOR)
    teacher.page.get_by_label("Play as a class").click()
    teacher.page.get_by_label("Length of the lesson").fill("20")
    pupil = open_screen(table.url, PHONE)
    pupil.press("Team 2")
    expect(teacher.page.get_by_text("1 device")).to_be_visible()
    teacher.press("Start the game")
    expect(teacher.page.get_by_role("timer")).to_contain_text(":")
    assert table.room.host.lesson_left == 20 * 60
    latecomer = open_screen(table.url, PHONE)
    latecomer.page.get_by_text("Join a team").click()
    latecomer.press("Team 3")
    teacher.press("Let it join")
    expect(latecomer.page.locator(".me")).to_contain_text("Team 3")
    teacher.press("Roll")
    teacher.press("Show the question")
    pupil.press("Allier")
    assert pupil.shows_whole(".standing, [role=timer], .move")
    expect(pupil.page.get_by_role("status")).to_contain_text("Your team’s answer: Allier")

    teacher.page.locator('[data-team="0"]').click()
    assert teacher.shows_whole(".prompt, .proxy")
    teacher.press("Seine")
    expect(teacher.page.locator(".proxy")).to_have_count(0)
    expect(teacher.page.get_by_role("status")).to_contain_text("2 of 3")
    teacher.press("Show the answer")
    expect(pupil.page.get_by_role("heading", name="Right!").locator(".icon")).to_be_visible()
    expect(teacher.page.locator(".team.right")).to_have_count(1)
    teacher.page.locator('[data-team="2"]').press("Enter")
    expect(teacher.page.locator(".team.right")).to_have_count(2)
    assert teacher.faults() == pupil.faults() == []
    teacher.press("End the lesson")
    teacher.press("Yes, show the results")
    expect(pupil.page.locator(".by-question")).to_contain_text("Missed by 1 of 3")
    teacher.page.locator(".by-question summary").click()
    for button, tally in (("Team 2: wrong", "Missed by 2 of 3"), ("Team 2: right", "Missed by 1 of 3")):
        teacher.press(button)
        expect(teacher.page.locator(".by-question")).to_contain_text(tally)
    with teacher.page.expect_download() as download:
        teacher.press("Download the sheet")
    assert "Which river?,Allier,1,0,1,1,Seine,Allier," in download.value.path().read_text(encoding="utf-8")
    assert all(address.startswith((table.url, "blob:")) for address in teacher.requested + pupil.requested)
    teacher.press("Play again, missed cards first")
    expect(teacher.page.locator(".settings")).to_contain_text("1 missed card comes first.")
    expect(teacher.page.get_by_role("heading", name="Past lessons")).to_be_visible()


def test_twelve_teams_and_a_long_card_fit_the_projector_and_a_secret_leaves_it(serve, open_screen, tmp_path):
    pack = written(tmp_path / "quiz", quiz(MIME, info="A long lesson on lava. " * 35, board={"length": 40}))
    teacher = open_screen(serve(pack, players=[Player()] * 12, lesson=45).link("host"), PROJECTOR)
    teacher.press("Start the game")
    expect(teacher.page.locator(".holder")).to_have_count(12)
    assert teacher.shows_whole(".holder")
    teacher.press("Roll")
    teacher.press("Look away: show the secret here")
    expect(teacher.page.locator(".solution")).to_contain_text("volcano")
    assert teacher.shows_whole(".team, .face > *, .teacher button")
    teacher.press("Show the question")
    expect(teacher.page.locator('[data-stage="answering"]')).to_be_visible()
    assert "volcano" not in teacher.text()
    assert teacher.page.locator(".prompt").evaluate("words => parseFloat(getComputedStyle(words).fontSize)") >= 40


def test_thirty_pages_lose_no_acknowledged_answer_when_the_server_is_killed(launch, browser, tmp_path):
    pack = written(tmp_path / "quiz", quiz(CHEESE, CHEESE))
    arguments = [pack, "--port", free_port(), "--players", 12, "--lesson", 45]
    server = launch(*arguments)
    teacher = Screen(browser, server.links[0], PROJECTOR)
    first = Screen(browser, server.links[1], PHONE)
    pupils = [first, *(Screen(browser, server.links[1 + number % 12], PHONE, beside=first) for number in range(1, 30))]

    def send(pupil, text):
        pupil.page.get_by_label("Your answer").fill(text)
        pupil.press("Send")

    def expect_answer(pupil, text):
        expect(pupil.page.get_by_role("status")).to_contain_text(f"Your team’s answer: {text}")

    teacher.press("Start the game")
    teacher.press("Roll")
    said = ["Fourme" if team % 2 else f"Word{team}" for team in range(12)]
    for team in range(11):
        send(pupils[team], said[team])
        expect_answer(pupils[team], said[team])
    server.kill()
    expect(pupils[11].page.locator(".offline")).to_be_visible()
    # Sent while the server is down: the page keeps it until it can be acknowledged.
    send(pupils[11], said[11])
    launch(*arguments)
    for number, pupil in enumerate(pupils):
        expect(pupil.page.locator(".offline")).to_have_count(0)
        expect_answer(pupil, said[number % 12])

    for button in ("Show the answer", "Count the marks and go on", "Roll"):
        teacher.press(button)
    send(pupils[13], "Fourme")
    expect_answer(pupils[1], "Fourme")
    for button in ("Show the answer", "End the lesson", "Yes, show the results"):
        teacher.press(button)
    for screen in (teacher, *pupils):
        expect(screen.page.locator(".by-question summary")).to_have_text(["Missed by 11 of 12", "Missed by 6 of 12"])
    for screen in (teacher, first):
        screen.page.context.close()


def test_a_long_answer_is_masked_while_the_teacher_types_it_and_whole_at_the_marks(serve, open_screen, tmp_path):
    lakes = ["Pavin", "Aydat", "Chambon", "Guéry", "Servières", "Montcineyre", "Bourdouze", "Chauvet"]
    pack = written(tmp_path / "quiz", quiz({"kind": "list", "prompt": "Lakes?", "items": lakes}))
    teacher = open_screen(serve(pack, players=[Player()] * 12, lesson=45).link("host"), PROJECTOR)
    teacher.press("Start the game")
    teacher.press("Roll")
    teacher.page.locator('[data-team="0"]').click()
    field = teacher.page.get_by_label("Your answer")
    field.fill(", ".join(lakes))
    expect(field).to_have_css("-webkit-text-security", "disc")
    teacher.press("Send")
    teacher.press("Show the answer")
    said = teacher.page.locator('[data-team="0"] .words span')
    expect(said).to_have_text(", ".join(lakes))
    assert said.evaluate("words => words.scrollHeight <= words.clientHeight") and teacher.shows_whole(".team")
