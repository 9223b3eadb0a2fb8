"""What a published page keeps in the browser. The tests share one browser profile, since Python is slow to start."""

import pytest
from playwright.sync_api import expect

from boardkit import load_game, load_pack
from support.studios import PATIENCE, Tab, offline, run

PACK = "id: mon_jeu\nname: Mon jeu\ndice: {die: {}}\nturn: [roll, {if: round > %d, then: win}]\n"
SPY = """window.connections = [];
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...given) {
  const request = open.apply(this, given);
  request.addEventListener("success", () => connections.push(request.result));
  return request;
};
window.persistCalls = 0;
if (navigator.storage) navigator.storage.persist = async () => ++persistCalls > 0;"""
CLOSE = "connections.forEach((one) => one.close())"
EMPTY = 'new Promise((done) => (indexedDB.deleteDatabase("boardkit").onsuccess = () => done()))'
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def context(browser):
    with offline(browser) as context:
        context.add_init_script(SPY)
        yield context


@pytest.fixture
def publish(runtime, tmp_path):
    def write(folder, rounds):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "pack.yaml").write_text(PACK % rounds)
        file = tmp_path / f"{folder}-{rounds}.html"
        run("publish", tmp_path / folder, "-o", file, "--runtime", runtime, "--pace", 0, "--lang", "en")
        return file

    return write


def roll(tab):
    ticket = tab.page.locator("[data-ticket]:has([data-move]:enabled)").first.get_attribute("data-ticket")
    tab.press("Roll")
    tab.page.wait_for_selector(f'[data-ticket="{ticket}"]', state="detached")
    tab.page.wait_for_selector("[data-move]:enabled")


def saved(tab, folder):
    tab.press("Saves")
    return load_game(tab.take("Download the save", folder))


def test_a_game_outlives_closed_and_emptied_storage_and_only_its_own_editions_find_it(context, publish, tmp_path):
    first = Tab(context, publish("mine", 50))
    assert first.page.evaluate("persistCalls") == 0
    first.press("Start the game")
    for mishap in (CLOSE, EMPTY):
        roll(first)
        first.page.evaluate(mishap)
    roll(first)
    assert first.page.evaluate("persistCalls") == 1 and first.page.locator(".notice").count() == 0
    log = saved(first, tmp_path).log
    first.page.close()

    namesake = Tab(context, publish("theirs", 50))
    expect(namesake.button("Start the game")).to_be_visible()
    load_pack(tmp_path / "theirs").new_game(["Ana", "Bo"]).save(tmp_path / "same.jsonl")
    namesake.press("Saves")
    namesake.give("Open a save", tmp_path / "same.jsonl")
    expect(namesake.page.locator("main")).to_contain_text("Ana’s turn")
    assert "edition" not in namesake.page.locator("#app").text_content()
    namesake.page.close()

    corrected = Tab(context, publish("mine", 60))
    expect(corrected.page.locator("#app")).to_contain_text("began with an earlier edition")
    assert saved(corrected, tmp_path).log == log
    corrected.page.close()


def test_the_games_that_an_earlier_release_kept_are_offered(context, publish, tmp_path):
    page, file = context.new_page(), publish("mine", 50)
    (tmp_path / "blank.html").write_text("")
    page.goto((tmp_path / "blank.html").as_uri())
    page.evaluate(
        """(text) => new Promise((done) => {
          const request = indexedDB.open("boardkit", 1);
          request.onupgradeneeded = () => request.result.createObjectStore("files");
          request.onsuccess = () => {
            const whole = request.result.transaction("files", "readwrite");
            whole.objectStore("files").put(text, ["game mon_jeu Mon jeu", "mon_jeu-20260101-120000.jsonl"]);
            whole.oncomplete = () => done();
          };
        })""",
        load_pack(tmp_path / "mine").new_game(["Ana", "Zoé"]).dumps(),
    )
    page.goto(file.as_uri())
    expect(page.locator("main")).to_contain_text("Zoé")
    page.close()


def test_the_title_and_the_board_show_before_any_script_runs(browser, runtime, tmp_path):
    run("publish", "goose", "-o", file := tmp_path / "game.html", "--runtime", runtime, "--lang", "en")
    with browser.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).goto(file.as_uri())
        expect(page.get_by_role("heading")).to_contain_text("Goose")
        assert page.get_by_role("img", name="board").bounding_box()["height"] > 300
