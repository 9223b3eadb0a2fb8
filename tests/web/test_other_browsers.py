"""The table, a published page and the studio, in Firefox and in WebKit, which is Safari's engine."""

import time

import pytest

from boardkit import Player
from support.studios import PATIENCE, run

# Presses the first of these that can be pressed, and says so if the page is at fault.
PLAY_ON = """
  window.onerror ??= (message) => (window.fault = message);
  const first = (selectors) => selectors.map((one) => document.querySelector(one)).find(Boolean);
  const moves = ["[data-confirm]:enabled", "[data-move=roll]", ".move.plain", ".move:enabled"];
  first([".start", ".teacher .main", ...moves])?.click();
  const isWide = document.documentElement.scrollWidth > innerWidth;
  return window.fault ?? (isWide ? "too wide" : first([".verdict", ".by-team"]) && "over");
"""


def awaited(browser, body):
    """Runs a script until it returns something."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not (found := browser.run(body)):
        assert time.monotonic() < deadline, browser.run("return document.body.innerText")
        time.sleep(0.05)
    return found


def text_of(browser, selector):
    return awaited(browser, f"return document.querySelector({selector!r})?.textContent")


def press(browser, words):
    awaited(
        browser,
        f"""const button = [...document.querySelectorAll("button")].find((one) => one.textContent.includes({words!r}));
        button?.click();
        return Boolean(button);""",
    )


@pytest.mark.parametrize(
    ("name", "lesson"),
    [
        ("puydomoise", None),
        *(pytest.param(*case, marks=pytest.mark.slow) for case in [("wine_cellar", None), ("puydomoise", 45)]),
    ],
)
def test_a_served_game_is_played_to_its_end(other_browser, serve, name, lesson):
    table = serve(name, players=[Player("Ana", 9), Player(bot="greedy", skill=1)], seed=3, lesson=lesson)
    other_browser.visit(table.link("host"))
    assert awaited(other_browser, PLAY_ON) == "over"
    assert table.saved().winners


def test_a_published_page_starts_from_a_file_and_keeps_its_game(other_browser, runtime, tmp_path):
    (tmp_path / "pack.yaml").write_text("name: Mine\ndice: {die: {}}\nturn: [roll, {if: round > 50, then: win}]")
    run("publish", tmp_path, "-o", file := tmp_path / "game.html", "--runtime", runtime, "--pace", 0, "--lang", "en")
    other_browser.visit(file.as_uri())
    press(other_browser, "Start the game")
    press(other_browser, "Roll")
    story = awaited(other_browser, 'return document.querySelector("[role=log]").textContent.match(/.*rolls.*/)?.[0]')
    other_browser.visit(file.as_uri())
    assert story in text_of(other_browser, "[role=log]")


def test_the_studio_starts_from_a_file_and_checks_and_draws_a_game(other_browser, runtime, tmp_path):
    run("studio", "-o", file := tmp_path / "studio.html", "--runtime", runtime, "--lang", "en")
    other_browser.visit(file.as_uri())
    press(other_browser, "Quiz race")
    assert text_of(other_browser, "button.verdict[aria-busy=false]").strip() != "Checking…"
    assert awaited(other_browser, 'return document.querySelector(".preview img")?.naturalWidth')
    press(other_browser, "Try")
    press(other_browser, "Have bots play")
    assert "A game for 4 takes about" in text_of(other_browser, ".balance p strong")
