"""Games of pieces, kept dice, rows and owners, played to their end in Chromium by tapping what is drawn."""

from collections import Counter

import pytest
from playwright.sync_api import expect

import boardkit
from boardkit import Player
from boardkit.apps.host.picks import is_picking
from support.browsers import PHONE, TELEVISION
from support.rehearsals import turns
from support.tables import PATIENCE

ANA, BO, HAL, IDA = Player("Ana"), Player("Bo"), Player("Hal", bot="greedy"), Player("Ida", bot="greedy")

expect.set_options(timeout=PATIENCE * 1000)


def tap(locator):
    """With no click count, which the page would take for a double tap at a test's speed."""
    locator.first.dispatch_event("click")


def keep_dice(form, decision, faces):
    wanted = Counter(faces)
    for place, face in enumerate(decision.moves[0].to_dict()["faces"]):
        die, is_kept = form.locator(f'[data-die="{place}"]'), wanted[face] > 0
        wanted[face] -= 1
        if die.get_attribute("aria-pressed") != str(is_kept).lower():
            tap(die)
    tap(form.locator(".move.main"))


def play_by_tapping(screen, decision, move, taps):
    """Counts in `taps` the ways that it used."""
    page, form = screen.page, screen.form(decision.id)
    told = next(one.to_dict() for one in decision.moves if one.id == move)
    form.wait_for()
    way = page.locator(f'[data-way="{move}"]')
    if decision.kind == "keep":
        how = "dice"
        keep_dice(form, decision, told["faces"])
    elif "piece" in told and taps["piece"] > taps["destination"] and way.count():
        how = "destination"
        tap(way)
    elif how := next((field for field in ("piece", "square", "place", "zone") if field in told), None):
        tap(page.locator(f'[data-target="{move}"]'))
    elif is_picking(decision):
        how = "card"
        screen.pick(decision.id, [move])
    else:
        screen.decide(decision.id, move)
    taps[how] += 1


def check_position(page, view):
    for piece in view["pieces"]:
        expect(page.locator(f'[data-piece="{piece["id"]}"]')).to_have_attribute("data-square", piece["square"])
    for name, zone in view["zones"].items():
        if zone["seat"] is None and all(zone["cards"]):
            numbers = [str(int(ref.rpartition("/n")[2])) for ref in zone["cards"]]
            expect(page.locator(f'main [data-zone="{name}"] .name')).to_have_text(numbers)


class Evening:
    """Ana has a phone, and anybody else shares the television."""

    def __init__(self, serve, open_screen, game, **options):
        self.game, self.table = game, serve(game=game.copy())
        self.phone = open_screen(self.table.link(0), PHONE, **options)
        self.television = open_screen(self.table.link("host"), TELEVISION, **options)
        self.taps = Counter()

    def play(self, watch=lambda decision, screen: None):
        game, inspected = self.game, set()
        for decision, move in turns(game):
            screen = self.phone if decision.seat == 0 else self.television
            if decision.private and screen is self.television:
                expect(screen.page.locator(".curtain")).to_be_visible()
                expect(screen.page.locator(".decision, .secrets")).to_have_count(0)
                tap(screen.page.get_by_role("button", name=f"I am {game.players[decision.seat].name}"))
                self.taps["curtain"] += 1
            if (decision.kind, decision.seat) not in inspected:
                inspected.add((decision.kind, decision.seat))
                screen.form(decision.id).wait_for()
                check_position(screen.page, game.view())
                assert self.phone.faults() == self.television.faults() == []
            watch(decision, screen)
            play_by_tapping(screen, decision, move, self.taps)
        for screen in (self.phone, self.television):
            screen.page.locator(".verdict h2").wait_for()
            assert screen.faults() == []
        assert self.table.saved().log == game.log
        return self.phone.page


def short_game(name, constants, players, options=None, needs=(), ends=lambda game: True):
    """Of the first few games that meet these decisions and end so, the shortest."""
    pack, found = boardkit.load_pack(name, constants=constants), []
    for seed in range(300):
        game = pack.new_game(players, seed, options, lang="en")
        kinds = [decision.kind for decision, _ in turns(game)]
        if set(needs) <= set(kinds) and ends(game):
            found.append((len(kinds), seed))
        if len(found) == 4:
            break
    return pack.new_game(players, min(found)[1], options, lang="en")


def test_ur_is_played_by_tapping_a_piece_or_where_it_goes(serve, open_screen):
    evening = Evening(serve, open_screen, short_game("ur", {"pieces": 2}, [ANA, HAL], needs=["piece"]))
    page = evening.play()
    assert evening.taps["piece"] and evening.taps["destination"]
    expect(page.locator("tr.won td").last).to_have_text("2")


def test_ludo_in_teams_has_the_routes_colours_and_a_teams_win(serve, open_screen):
    players = [ANA, HAL, Player("Joe", bot="greedy"), IDA]
    evening = Evening(serve, open_screen, short_game("ludo", {"pieces": 1}, players, {"teams": True}))
    panel = evening.television.page.locator('[data-seat="1"]')
    expect(panel).to_contain_text("With Ida")
    expect(panel.locator(".body")).to_have_attribute("fill", evening.game.pack.rules.board.routes["green"].colour)
    expect(evening.play().locator(".verdict h2")).to_contain_text("win the game together")


@pytest.mark.parametrize(("is_won", "words"), [(True, "Everybody wins!"), (False, "Everybody loses.")])
def test_the_orchard_is_won_or_lost_by_everybody(serve, open_screen, is_won, words):
    game = short_game(
        "orchard", {"fruit": 1, "raven": 2}, [ANA, BO], None, ["square"], lambda one: bool(one.winners) == is_won
    )
    evening = Evening(serve, open_screen, game)
    page = evening.play()
    assert evening.taps["square"]
    expect(page.locator(".verdict h2")).to_have_text(words)
    assert page.locator(".ranking").count() == 0


def test_dice_are_kept_by_tapping_them_and_the_sheet_is_filled(serve, open_screen):
    pack = boardkit.load_pack("five_dice", constants={"throws": 2})
    evening = Evening(serve, open_screen, pack.new_game([ANA], 1, lang="en"))
    expect(evening.television.page.locator("[aria-label$=secrets]")).to_have_count(0)
    page = evening.play()
    assert evening.taps["dice"] == 12
    boxes = evening.game.view()["players"][0]["variables"]
    expect(page.locator(".sheet tbody td")).to_have_text([str(boxes[name]) for name in boxes if name != "made_it"])


def test_estates_shows_owners_and_who_is_out(serve, open_screen):
    def somebody_is_out(game):
        return any(player["out"] for player in game.view()["players"])

    game = short_game("estates", {"rounds": 3, "tax": 900}, [ANA, HAL, IDA], None, ["bid"], somebody_is_out)
    evening = Evening(serve, open_screen, game)
    page, view = evening.play(), game.view()
    for player in view["players"]:
        panel = page.locator(f'[data-seat="{player["seat"]}"]')
        owned = [
            game.pack.rules.squares[at].name["en"]
            for at, one in view["squares"].items()
            if one["owner"] == player["seat"]
        ]
        expect(panel.locator(".chip")).to_have_text(owned)
        assert ("Out of the game" in panel.text_content()) == player["out"]
    tap(page.locator(".holder .chip"))
    expect(page.locator(".map-tools p")).to_contain_text("Rent for 0 to 3 houses")


def test_rows_are_chosen_in_secret_on_a_phone_and_behind_the_curtain(serve, open_screen):
    evening = Evening(serve, open_screen, short_game("rows", {"hand": 3}, [ANA, BO, Player("Cy")], needs=["zone"]))
    hand = evening.game.view(0)["players"][0]["cards"]
    expect(evening.phone.page.locator(".decision .small-card")).to_have_count(len(hand))
    assert not any(ref in text for ref in hand for text in evening.television.received)
    page = evening.play()
    assert evening.taps["zone"] and evening.taps["curtain"] >= 4
    expect(page.locator(".ranking")).to_contain_text("The lowest wins.")


def test_a_face_down_card_is_tapped_and_a_number_is_chosen(serve, open_screen):
    cards = {f"n{number:02}": {"name": number, "worth": number + 1} for number in range(1, 5)}
    data = {
        "id": "lucky_dip",
        "players": {"min": 1, "max": 2},
        "decks": {"pile": {"secret": True, "fields": {"worth": "number"}, "cards": cards}},
        "zones": {"dip": {"seen_by": "nobody"}},
        "setup": [{"draw": {"deck": "pile", "count": 3, "to": "dip"}}],
        "turn": [
            {"choose_number": {"to": 9}},
            {"choose_place": {"in": "dip"}},
            {"reveal": {"zone": "dip", "at": "place"}},
            "win",
        ],
    }
    evening = Evening(serve, open_screen, boardkit.load_pack(data).new_game([ANA], 1, lang="en"))
    expect(evening.phone.page.locator(".zone .back")).to_have_count(3)
    evening.play()
    assert evening.taps["place"] == 1


def test_a_piece_glides_over_the_squares_on_its_way(serve, open_screen):
    pack = boardkit.load_pack("ur", constants={"pieces": 1})

    def rolls_three(seed):
        game = pack.new_game([ANA, BO], seed)
        game.play("roll")
        return game.view()["pieces"][0]["square"] == "a3"

    game = pack.new_game([ANA, BO], next(filter(rolls_three, range(99))))
    screen = open_screen(serve(game=game.copy()).link(0), PHONE, motion="no-preference")
    screen.page.evaluate("""() => {
      const piece = document.querySelector('[data-piece="stone.0.1"]');
      window.stops = [];
      new MutationObserver(() => stops.push(piece.style.transform)).observe(piece, { attributeFilter: ["style"] });
    }""")
    screen.decide(game.decision.id, "roll")
    screen.wait_until("new Set(stops).size === 3")


@pytest.mark.parametrize("name", ["ur", "ludo", "orchard", "five_dice", "estates", "rows"])
def test_each_game_at_its_full_length(serve, open_screen, name):
    evening = Evening(serve, open_screen, boardkit.load_pack(name).new_game([ANA, BO], 4, lang="en"))
    evening.play()
    assert evening.game.over


def test_a_secret_variable_can_be_looked_at_again_on_a_shared_screen(serve, open_screen):
    code = {"name": "Code", "secret": [0, 417]}
    data = {"id": "safe", "dice": {"die": {}}, "variables": {"code": code}, "turn": [{"set": {"code": 417}}, "roll"]}
    page = open_screen(
        serve(game=boardkit.load_pack(data).new_game([ANA, BO], 1, lang="en")).link("host"), TELEVISION
    ).page
    page.locator(".decision").wait_for()
    expect(page.locator("body")).not_to_contain_text("417")
    tap(page.get_by_role("button", name="Ana"))
    expect(page.get_by_role("dialog")).to_contain_text("417")


def test_poker_shows_chips_and_each_cards_icon(serve, open_screen):
    evening = Evening(serve, open_screen, boardkit.load_pack("kuhn").new_game([ANA, HAL], 1, lang="en"))
    expect(evening.phone.page.locator(".cash.in-chips")).to_have_text(["1 chip", "1 chip", "2 chips"])
    expect(evening.phone.page.locator(".secrets .card-icon")).to_have_count(1)
    evening.play()


def test_a_player_is_shown_as_out_of_the_hand(serve, open_screen):
    game = boardkit.load_pack("outbid", constants={"hands": 2}).new_game([ANA, BO, Player("Cy")], 1, lang="en")
    game.play("give_up")
    evening = Evening(serve, open_screen, game)
    expect(evening.television.page.locator('[data-seat="0"]')).to_contain_text("Out of this hand")
    evening.play()


def test_summit_is_played_to_its_end_and_stacks_show_their_count(serve, open_screen):
    evening = Evening(serve, open_screen, short_game("summit", {"summits": 1}, [ANA, HAL]))
    expect(evening.phone.page.locator('[data-piece="camp.0.1"] .stack')).to_have_text("×11")
    evening.play()


def test_checkers_are_borne_off_by_tapping(serve, open_screen):
    game = boardkit.load_pack("backgammon").new_game([ANA, HAL], 1, lang="en")
    while sum(piece["square"].endswith("_off") for piece in game.view()["pieces"]) < 8:
        game.play(game.bot_move("random"))
    evening = Evening(serve, open_screen, game)
    evening.play()
    assert evening.taps["piece"]
