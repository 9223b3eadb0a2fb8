"""Whole games in Chromium, with a television and two phones of 360×640, played by keyboard."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from boardkit import Answer, Player, load_game, translate
from support.browsers import PHONE, TELEVISION, Hands, Screen
from support.games import served
from support.rehearsals import short_seed, turns
from support.tables import PATIENCE, free_port

PLAYERS = [Player("Ana", 9), Player("Bo"), Player("Hal", bot="greedy", skill=1)]
ONLOOKER = (Path(__file__).parents[1] / "support" / "onlooker.js").read_text(encoding="utf-8")

expect.set_options(timeout=PATIENCE * 1000)


def holds(messages, secret):
    written = json.dumps(secret)[1:-1]
    return any(written in message for message in messages)


def catch_up(screen, game, seat):
    """Waits until a screen has been sent the position."""
    view = game.view(seat)
    expected = view["waiting"], view["players"], view["scene"] and view["scene"]["lines"]
    for _ in range(PATIENCE * 100):
        last = next(json.loads(text) for text in reversed(screen.received) if text.startswith('{"type":"state"'))
        seen = last["game"] and last["game"]["view"]
        if seen and (seen["waiting"], seen["players"], seen["scene"] and seen["scene"]["lines"]) == expected:
            return
        screen.page.wait_for_timeout(10)
    raise AssertionError(f"The screen of seat {seat} never showed {expected}.")


class Watch:
    """Searches all that each screen has received for what belongs to another."""

    def __init__(self, game, screens):
        self.game, self.screens = game, screens
        self.allowed = {seat: [] for seat in screens}
        self.typed = {}
        self.searched = set()

    def secrets(self):
        """Each with its sort and its owner."""
        game = self.game
        for seat, player in enumerate(game.players):
            goal = game.view(seat)["goal"]
            if goal:
                face = game.pack.card(goal["card"], game.lang)
                yield from (("mission", seat, secret) for secret in (face["ref"], face["text"]))
            if player.bot is None:
                reads = (event for event in game.events(seat) if event["type"] == "read" and event["seat"] == seat)
                yield from (("label", seat, translate(event["text"], game.lang)) for event in list(reads)[-1:])
        for decision in game.pending:
            if decision.private:
                yield from ((decision.kind, decision.seat, line) for line in decision.details)

    def check(self, decision, move):
        game = self.game
        for seat, known in self.allowed.items():
            known.append(json.dumps(game.view(seat)))
        if not decision.private:
            return
        for seat, screen in self.screens.items():
            catch_up(screen, game, seat)
        for seat, screen in self.screens.items():
            public = [*self.allowed[seat], json.dumps(game.events(seat))]
            for sort, owner, secret in self.secrets():
                if owner != seat and (sort == "mission" or not holds(public, secret)):
                    assert not holds(screen.received, secret), (sort, seat, secret)
                    self.searched.add(sort)
            # The first answer of a collective challenge is in, and must wait for this one.
            for owner, text in self.typed.items():
                if owner != seat:
                    assert not holds(screen.received, text), (seat, text)
                    self.searched.add("typed")
        is_first = isinstance(move, Answer) and len(game.pending) > 1 and decision.input != "number"
        self.typed = {decision.seat: move.text} if is_first else {}
        # The search can find a secret: it finds this one where it belongs.
        assert all(holds(self.screens[decision.seat].received, line) for line in decision.details)


def check_lessons(screen, pack, lang):
    """A green face is sent only while it is being read."""
    lessons = [translate(card.fields["info"], lang) for card in pack.rules.cards.values() if "info" in card.fields]
    openings = [json.dumps(lesson[:60])[1:-1] for lesson in lessons]
    for state in screen.states():
        scene, text = state["game"] and state["game"]["view"]["scene"], json.dumps(state)
        expected = 1 if scene and scene.get("stage") == "lesson" else 0
        assert sum(opening in text for opening in openings) == expected


@pytest.mark.parametrize(
    ("name", "lang", "start", "needs", "longest", "sorts"),
    [
        ("puydomoise", "fr", "Commencer la partie", {"read", "judge", "typed"}, 60, {"read", "typed"}),
        ("wine_cellar", "en", "Start the game", {"road", "buy", "bid", "read"}, 110, {"mission", "label", "read"}),
    ],
)
def test_a_whole_game_stays_in_sight_and_keeps_each_seats_secrets(
    serve, open_screen, name, lang, start, needs, longest, sorts
):
    seed = short_seed(name, PLAYERS, needs, longest)
    table = serve(name, players=PLAYERS, seed=seed, lang=lang, pace=0.001)
    television = open_screen(f"{table.url}#{table.token('host')}", TELEVISION)
    phones = [open_screen(f"{table.url}#{table.token(seat)}", PHONE, staged=True) for seat in (0, 1)]
    for phone in phones:
        phone.page.evaluate(f"() => {{ {ONLOOKER} }}")
    screens = {None: television, 0: phones[0], 1: phones[1]}
    television.press(start)

    game = served(name).new_game(PLAYERS, seed, lang=lang)
    watch, inspected = Watch(game, screens), set()
    hands = Hands()
    for decision, move in turns(game):
        phone = phones[decision.seat]
        watch.check(decision, move)
        if decision.kind not in inspected and not hands.are_picking:
            inspected.add(decision.kind)
            expect(phone.form(decision.id)).to_contain_text(decision.prompt)
            assert phone.faults() == television.faults() == []
        if not hands.are_picking:
            phone.form(decision.id).evaluate("form => inspectDecision(form)")
        hands.decide(phone, game, decision, move)

    for screen in screens.values():
        expect(screen.page.locator(".verdict h2")).to_contain_text(PLAYERS[game.winners[0]].name)
        assert screen.faults() == []
        assert all(address.startswith(table.url) for address in screen.requested)
        check_lessons(screen, game.pack, lang)
    for phone in phones:
        assert not (missed := phone.page.evaluate("outOfSight")), "\n".join(missed)
        assert {"dice", "walk", "card", "verdict", "prize", "decision"} <= set(phone.page.evaluate("[...inspected]"))
        assert phone.shows_whole(".verdict h2, .moment")
    assert table.saved().log == game.log
    assert watch.searched >= sorts
    for seat, phone in enumerate(phones):
        assert not holds(phone.received, table.token("host"))
        assert not holds(phone.received, table.token(1 - seat))
    # Up to the last move, and not only at the private moments above.
    for seat, screen in screens.items():
        during = [json.dumps(state) for state in screen.states() if state["game"] and not state["game"]["view"]["over"]]
        for sort, owner, secret in watch.secrets():
            assert sort != "mission" or holds(during, secret) == (owner == seat)


def test_a_server_killed_in_mid_auction_resumes_with_the_same_links(launch, browser, tmp_path):
    options = {"mode": "timed", "rounds": 4}
    seed = short_seed("wine_cellar", PLAYERS, {"outbid"}, 60, options)
    flags = ["--players", "Ana:9,Bo,Hal@greedy:1", "--option", "mode=timed", "--option", "rounds=4", "--pace", 0]
    arguments = ["wine_cellar", "--port", free_port(), "--seed", seed, *flags]
    server = launch(*arguments)
    screens = [Screen(browser, link, size) for link, size in zip(server.links, (TELEVISION, PHONE, PHONE), strict=True)]
    television, *phones = screens
    television.press("Start the game")

    game, killed = served("wine_cellar").new_game(PLAYERS, seed, options), False
    hands = Hands()
    for decision, move in turns(game):
        phone = phones[decision.seat]
        if killed or decision.kind != "bid" or game.view()["scene"]["bid"] is None:
            hands.decide(phone, game, decision, move)
            continue
        expect(phone.form(decision.id)).to_be_visible()
        server.kill()
        killed = True
        expect(phone.page.locator(".offline")).to_be_visible()
        (save,) = tmp_path.glob("*.jsonl")
        assert load_game(save).log == game.log
        # Played while the server is down: the page keeps it, and sends it when it can.
        hands.decide(phone, game, decision, move)
        assert launch(*arguments).links == server.links

    for screen in screens:
        expect(screen.page.locator(".verdict h2")).to_contain_text(PLAYERS[game.winners[0]].name)
        assert [error for error in screen.errors if "WebSocket connection" not in error] == []
        screen.page.context.close()
    assert killed
    finished = load_game(save)
    assert finished.log == game.log
    assert finished.view() == game.view()
    assert not any(token in save.read_text(encoding="utf-8") for token in server.tokens)
