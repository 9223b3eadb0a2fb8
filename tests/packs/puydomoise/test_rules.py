"""One test for each line of the rules (P) and each ruling (R)."""

import pytest

import boardkit
from boardkit import Answer, Player
from support.games import bundled, events_of, feed, move_ids, rigged

DECKS = ["clermont", "riom", "issoire", "thiers", "ambert"]
THREE_DECKS = ["clermont_01", "riom_01", "thiers_01"]
BOTS = [Player(bot="greedy")] * 3


@pytest.fixture(scope="module")
def pack():
    return bundled("puydomoise")


def squares_of(pack, kind):
    return [square.number for square in pack.rules.squares.values() if square.kind == kind]


def land_on(pack, kind, players=3, others=(0, 0), **position):
    """The first seat rolls 1 + 1 onto a square of this kind."""
    target = next(number for number in squares_of(pack, kind) if number >= 2)
    return feed(rigged(pack, players, squares=[target - 2, *others], **position), 1, 1)


def find_card(pack, kind=None, junior_kind=None, collective=False, reader=False, **question):
    for card in pack.rules.cards.values():
        challenge = card.challenge
        if (
            (challenge.collective, challenge.reader) == (collective, reader)
            and kind in (None, challenge.question.kind)
            and junior_kind in (None, challenge.junior.kind)
            and all(getattr(challenge.question, name) == value for name, value in question.items())
        ):
            return card
    raise LookupError("the pack has no such card")


def nearest_number_card(pack):
    return next(
        card
        for card in pack.rules.cards.values()
        if card.challenge.collective and card.challenge.question.tolerance and not card.challenge.reader
    )


def try_for(pack, card, players=3, **position):
    game = land_on(pack, "department_die", players, decks={card.deck: {"top": [card.id]}}, **position)
    return feed(game, card.deck)


def right_choice(card, junior=False):
    question = card.challenge.junior if junior else card.challenge.question
    return f"choice:{question.choices.index(question.answer) + 1}"


def held(game, seat):
    return [ref.partition("/")[2] for ref in game.view()["players"][seat]["cards"]]


def square(game, seat=0):
    return int(game.view()["players"][seat]["square"])


def turn_passed(game):
    return (game.decision.seat, game.decision.kind) == (1, "roll")


def under(game, deck):
    return game.position()["decks"][deck].get("bottom", [])


def english(text):
    return boardkit.translate(text, "en")


def test_p1_two_to_six_players_share_63_squares(pack):
    assert list(pack.player_counts) == [2, 3, 4, 5, 6]
    assert (pack.data["players"]["age"], pack.data["players"]["minutes"], pack.rules.track.length) == (8, 45, 63)
    target = squares_of(pack, "tasting")[0]
    game = land_on(pack, "tasting", others=(target, 0))
    assert square(game, 0) == square(game, 1) == target


def test_p2_the_dice(pack):
    red, department = pack.rules.dice["red"], pack.rules.dice["department"]
    assert (red.faces, red.count) == ((1, 2, 3, 4, 5, 6), 2)
    assert (department.faces, department.labels) == (("any", *DECKS), {"any": "63"})


def test_p3_five_decks_of_26(pack):
    assert {deck: len(rules.cards) for deck, rules in pack.rules.decks.items()} == dict.fromkeys(DECKS, 26)
    symbols = [boardkit.translate(deck["symbol"], "fr") for deck in pack.data["decks"].values()]
    assert symbols == ["Pneu", "Épi/Bovin", "Aluminium", "Couteau", "Fourme"]


def test_p4_only_green_faces_show(pack):
    game = rigged(pack, cards=[["riom_01"]])
    for deck in game.view()["decks"].values():
        card = pack.rules.cards[deck["top"]["ref"]]
        assert deck["top"]["info"] == english(card.fields["info"])
        assert english(card.challenge.question.prompt) not in str(game.view(0))
    assert "info" in pack.card("riom_01")
    assert "challenge" not in pack.card("riom_01")


def test_p5_the_youngest_starts_then_clockwise(pack):
    game = pack.new_game([Player("A", 40), Player("B", 8), Player("C", 12)], seed=1)
    while len(events_of(game, "turn")) < 4:
        game.play(game.decision.moves[0])
    assert [event["seat"] for event in events_of(game, "turn")] == [1, 2, 0, 1]


def test_p6_roll_move_and_show_the_legend(pack):
    target = squares_of(pack, "tasting")[0]
    game = feed(rigged(pack, squares=[target - 7, 0]), 3, 4)
    assert events_of(game, "move")[0]["path"] == [str(number) for number in range(target - 6, target + 1)]
    assert english(pack.data["kinds"]["tasting"]["legend"]) in game.describe(events_of(game, "land")[0])
    assert turn_passed(game)


def test_p7_the_die_names_the_deck(pack):
    game = feed(land_on(pack, "department_die", BOTS, decks={"riom": {"top": ["riom_05"]}}), "riom")
    while game.chance and game.chance.source == "skill":
        feed(game, True)
    assert held(game, 0) == ["riom_05"]


def test_p7_three_of_that_deck_and_nothing_happens(pack):
    game = feed(land_on(pack, "department_die", cards=[["riom_01", "riom_02", "riom_03"]]), "riom")
    assert turn_passed(game)
    assert not events_of(game, "attempt")


def test_p7_any_offers_the_decks_held_at_most_twice(pack):
    cards = ["riom_01", "riom_02", "riom_03", "thiers_01", "thiers_02"]
    game = feed(land_on(pack, "department_die", cards=[cards]), "any")
    assert move_ids(game) == ["deck:clermont", "deck:issoire", "deck:thiers", "deck:ambert"]
    assert events_of(feed(game, "deck:thiers"), "attempt")[0]["deck"] == "thiers"


def test_p8_the_higher_total_takes_a_diploma_of_their_choice(pack):
    game = feed(land_on(pack, "vercingetorix", cards=[[], ["riom_01", "ambert_01"]]), "player:1", 6, 1, 3, 3)
    assert (game.decision.seat, move_ids(game)) == (0, ["card:ambert/ambert_01", "card:riom/riom_01"])
    feed(game, "card:riom/riom_01")
    assert (held(game, 0), held(game, 1)) == (["riom_01"], ["ambert_01"])


def test_p8_a_tie_does_nothing(pack):
    game = feed(land_on(pack, "vercingetorix", cards=[["thiers_01"], ["riom_01"]]), "player:1", 5, 2, 3, 4)
    assert (held(game, 0), held(game, 1), turn_passed(game)) == (["thiers_01"], ["riom_01"], True)


def test_p8_no_diplomas_no_battle(pack):
    assert turn_passed(land_on(pack, "vercingetorix"))


def test_p9_pascal_doubles_one_die_to_a_square_with_no_effect(pack):
    game = feed(land_on(pack, "pascal"), 4)
    assert square(game) == squares_of(pack, "pascal")[0] + 8
    assert [event["kind"] for event in events_of(game, "land")] == ["pascal"]
    assert turn_passed(game)


def test_p10_swap(pack):
    game = land_on(pack, "swap", cards=[["thiers_01", "thiers_02"], [], ["riom_01"]])
    assert move_ids(game) == ["player:2"]
    feed(game, "player:2", "card:riom/riom_01", "card:thiers/thiers_02")
    assert (held(game, 0), held(game, 2)) == (["riom_01", "thiers_01"], ["thiers_02"])


def test_p10_nothing_to_swap_with(pack):
    assert turn_passed(land_on(pack, "swap", cards=[[], ["riom_01"]]))


def test_p11_take(pack):
    game = feed(land_on(pack, "take", cards=[[], ["riom_01", "riom_02"]]), "player:1", "card:riom/riom_02")
    assert (held(game, 0), held(game, 1)) == (["riom_02"], ["riom_01"])


def test_p12_r9_bonus_takes_the_top_card_with_no_challenge(pack):
    game = land_on(pack, "bonus")
    top = game.view()["decks"]["issoire"]["top"]["id"]
    feed(game, "deck:issoire")
    assert (held(game, 0), events_of(game, "challenge"), turn_passed(game)) == ([top], [], True)


def test_p13_loss_puts_a_chosen_diploma_under_its_deck(pack):
    game = feed(land_on(pack, "loss", cards=[["riom_01", "ambert_02"]]), "card:ambert/ambert_02")
    assert (held(game, 0), under(game, "ambert")) == (["riom_01"], ["ambert/ambert_02"])
    assert turn_passed(land_on(pack, "loss"))


def test_p14_r4_each_arrow_leads_to_a_square_with_no_effect(pack):
    for number in squares_of(pack, "arrow"):
        game = feed(rigged(pack, squares=[number - 2, 0]), 1, 1)
        assert square(game) == int(pack.rules.squares[str(number)].fields["to"])
        assert (len(events_of(game, "land")), turn_passed(game)) == (1, True)


def test_p15_hike(pack):
    game = land_on(pack, "hike")
    assert square(game) == squares_of(pack, "hike")[0] + 3
    assert (len(events_of(game, "land")), turn_passed(game)) == (1, True)


@pytest.mark.parametrize("kind", ["tasting", "water_sports"])
def test_p16_a_rest_costs_no_turn(pack, kind):
    game = land_on(pack, kind)
    assert (square(game), game.view()["players"][0]["skips"], turn_passed(game)) == (squares_of(pack, kind)[0], 0, True)


def test_p17_the_green_face_comes_first(pack):
    card = find_card(pack, "choice")
    game = try_for(pack, card)
    lesson, prompt = english(card.fields["info"]), english(card.challenge.question.prompt)
    assert all(game.view(seat)["scene"]["lines"] == [lesson] for seat in (None, 0, 1, 2))
    assert prompt not in str([game.view(0), game.events(0)])
    feed(game, "continue")
    assert game.decision.prompt == game.view()["scene"]["lines"][0] == prompt
    assert lesson not in str(game.view(0))


def test_p18_another_player_reads_the_orange_face(pack):
    card = find_card(pack, "text", reader=True)
    game = feed(try_for(pack, card), "continue")
    prompt = english(card.challenge.question.prompt)
    assert (game.decision.seat, game.decision.kind, game.decision.private) == (1, "read", True)
    assert game.decision.details[0] == prompt
    assert english(card.challenge.question.answer) in game.decision.details[-1]
    feed(game, "continue")
    assert (game.decision.seat, game.decision.kind) == (0, "answer")
    assert all(prompt not in str([game.view(seat), game.events(seat)]) for seat in (0, 2, None))


def test_p19_everybody_takes_part_the_reader_too(pack):
    game = feed(try_for(pack, find_card(pack, collective=True, reader=True)), "continue", "continue")
    assert [decision.seat for decision in game.pending] == [0, 1, 2]


@pytest.mark.parametrize(("timed", "seconds"), [(True, 60), (False, None)])
def test_p20_the_hourglass_runs_only_on_the_attempt(pack, timed, seconds):
    game = try_for(pack, find_card(pack, reader=True, timed=timed))
    assert game.decision.seconds is None
    assert feed(game, "continue").decision.seconds is None
    assert feed(game, "continue").decision.seconds == seconds


@pytest.mark.parametrize(("age", "typed"), [(10, None), (11, "text"), (None, "text")])
def test_p21_under_11s_follow_their_line(pack, age, typed):
    card = find_card(pack, "text", junior_kind="choice")
    game = feed(try_for(pack, card, [Player("A", age), "B", "C"]), "continue")
    assert game.decision.input == typed
    assert (english(card.challenge.junior.line) in str(game.decision.details)) == (age == 10)


def test_p22_some_challenges_are_written_or_drawn(pack):
    assert feed(try_for(pack, find_card(pack, "drawing")), "continue").decision.kind == "perform"
    assert feed(try_for(pack, find_card(pack, "list")), "continue").decision.input == "list"


def test_p23_won_or_put_under(pack):
    card = find_card(pack, "choice")
    assert held(feed(try_for(pack, card), "continue", right_choice(card)), 0) == [card.id]
    game = feed(try_for(pack, card), "continue")
    feed(game, next(move for move in move_ids(game) if move != right_choice(card)))
    assert (held(game, 0), under(game, card.deck)) == ([], [card.ref])


def test_p24_r2_three_decks_stop_on_63_and_surplus_is_lost(pack):
    game = feed(rigged(pack, squares=[60, 0], cards=[THREE_DECKS]), 6, 5)
    assert events_of(game, "move")[0]["path"] == ["61", "62", "63"]
    assert (square(game), game.over, turn_passed(game)) == (63, False, True)


@pytest.mark.parametrize("face", range(1, 7))
def test_p25_a_3_or_a_6_wins(pack, face):
    game = feed(rigged(pack, squares=[63, 0], cards=[THREE_DECKS]), face)
    assert events_of(game, "roll")[0]["faces"] == [face]
    assert (game.winners, square(game)) == ([0] if face in (3, 6) else [], 63)


def test_p26_r4_without_three_decks_back_to_45_with_no_effect(pack):
    game = feed(rigged(pack, squares=[60, 0], cards=[["riom_01", "riom_02", "thiers_01"]]), 2, 1)
    assert (square(game), turn_passed(game)) == (45, True)
    assert "45" not in [event["square"] for event in events_of(game, "land")]


def test_r1_pawns_start_on_0(pack):
    game = pack.new_game(6)
    assert [player["square"] for player in game.view()["players"]] == ["0"] * 6
    assert list(pack.rules.squares) == [str(number) for number in range(64)]
    assert not pack._compiled.tree.squares["0"].on_land


@pytest.mark.parametrize(("cards", "end"), [(THREE_DECKS, 63), ([], 45)])
@pytest.mark.parametrize(("kind", "more"), [("pascal", [3]), ("hike", []), ("arrow", [])])
def test_r3_however_63_is_reached(pack, kind, more, cards, end):
    squares = [
        {"id": "61", "kind": kind, "to": "63"} if one["id"] == "61" else one for one in pack.data["board"]["squares"]
    ]
    variant = boardkit.load_pack({**pack.data, "board": {**pack.data["board"], "squares": squares}})
    game = feed(rigged(variant, squares=[59, 0], cards=[cards]), 1, 1, *more)
    assert (square(game), turn_passed(game)) == (end, True)


def test_r5_other_ways_exceed_the_limit_of_three(pack):
    card = find_card(pack, "choice", collective=True)
    three = [ref for ref in pack.rules.decks[card.deck].cards if ref != card.ref][:3]
    assert len(held(feed(land_on(pack, "bonus", cards=[three]), f"deck:{card.deck}"), 0)) == 4
    assert len(held(feed(land_on(pack, "take", cards=[three, [card.ref]]), "player:1", f"card:{card.ref}"), 0)) == 4
    game = feed(try_for(pack, card, cards=[[], three]), "continue", "give_up", right_choice(card), "give_up")
    assert len(held(game, 1)) == 4


def test_r6_an_empty_deck_gives_nothing_and_is_never_offered(pack):
    riom = {"cards": [[], list(pack.rules.decks["riom"].cards)]}
    assert turn_passed(feed(land_on(pack, "department_die", **riom), "riom"))
    assert "deck:riom" not in move_ids(land_on(pack, "bonus", **riom))
    assert "deck:riom" not in move_ids(feed(land_on(pack, "department_die", **riom), "any"))
    assert turn_passed(land_on(pack, "bonus", cards=[[], list(pack.rules.cards)]))


@pytest.mark.parametrize("kind", ["vercingetorix", "swap", "take"])
def test_r7_a_player_on_63_is_safe(pack, kind):
    game = land_on(pack, kind, others=(63, 0), cards=[["ambert_01"], THREE_DECKS, ["ambert_02"]])
    assert move_ids(game) == ["player:2"]
    assert turn_passed(land_on(pack, kind, others=(63, 0), cards=[[], THREE_DECKS]))


def test_r7_a_player_on_63_joins_collective_challenges(pack):
    card = find_card(pack, "choice", collective=True)
    game = feed(try_for(pack, card, others=(63, 0)), "continue", "give_up", right_choice(card), "give_up")
    assert held(game, 1) == [card.id]


@pytest.mark.parametrize("kind", ["vercingetorix", "swap", "take", "loss"])
def test_r8_there_is_no_way_to_decline(pack, kind):
    game = land_on(pack, kind, cards=[["ambert_01"], ["riom_01"]])
    assert game.decision.seat == 0
    assert all(move.startswith(("player:", "card:")) for move in move_ids(game))


def test_r8_the_caller_can_lose_and_an_empty_loser_gives_nothing(pack):
    game = feed(land_on(pack, "vercingetorix", cards=[["ambert_01"]]), "player:2", 1, 1, 6, 6)
    assert game.decision.seat == 2
    assert held(feed(game, "card:ambert/ambert_01"), 2) == ["ambert_01"]
    game = feed(land_on(pack, "vercingetorix", cards=[["ambert_01"]]), "player:2", 6, 6, 1, 1)
    assert (held(game, 0), turn_passed(game)) == (["ambert_01"], True)


def test_r10_a_tie_goes_clockwise_from_the_drawer(pack):
    card = find_card(pack, "choice", collective=True)
    start = squares_of(pack, "department_die")[2] - 2
    for failing, winner in [((), 1), ((1,), 2), ((1, 2), 0), ((0, 1, 2), None)]:
        game = rigged(pack, 3, turn=1, squares=[0, start, 0], decks={card.deck: {"top": [card.id]}})
        feed(game, 1, 1, card.deck, "continue")
        for seat in (0, 2, 1):
            game.play("give_up" if seat in failing else right_choice(card), seat=seat)
        assert events_of(game, "challenge")[0]["winner"] == winner


def test_r10_the_nearest_number_wins_and_answers_stay_secret(pack):
    card = nearest_number_card(pack)
    question = card.challenge.question
    games = [feed(try_for(pack, card), "continue") for _ in range(2)]
    games[0].play(Answer(f"{question.number + question.tolerance:g}"))
    games[1].play("give_up")
    assert (games[0].view(1), games[0].events(1)) == (games[1].view(1), games[1].events(1))
    game = feed(games[0], "give_up", Answer(f"{question.number:g}"))
    assert held(game, 2) == [card.id]


def test_r10_children_follow_their_own_line(pack):
    card = find_card(pack, "choice", collective=True)
    game = feed(try_for(pack, card, ["A", Player("B", 9), "C"]), "continue")
    adult, child, _ = game.pending
    assert len(child.moves) == len(card.challenge.junior.choices) + 1 < len(adult.moves)
    assert held(feed(game, "give_up", right_choice(card, junior=True), "give_up"), 1) == [card.id]


@pytest.mark.parametrize(
    ("players", "first"),
    [
        (["A", Player("B", 90)], 1),
        ([Player("A", 5, bot="random"), Player("B", 90)], 1),
        ([Player("A", 30), Player("B", 9), Player("C", 9)], 1),
        (["A", Player(bot="random")], 0),
    ],
)
def test_r11_unknown_ages_and_bots_count_as_oldest(pack, players, first):
    assert pack.new_game(players).decision.seat == first


def test_r12_the_reader_is_the_next_person_or_the_screen(pack):
    card = find_card(pack, "text", reader=True)
    assert feed(try_for(pack, card, ["A", BOTS[0], "C"]), "continue").decision.seat == 2
    alone = feed(try_for(pack, card, ["A", *BOTS[:2]]), "continue").decision
    assert (alone.kind, alone.prompt) == ("answer", english(card.challenge.question.prompt))


def test_r12_a_reader_who_competes_is_not_shown_the_answer(pack):
    for card in pack.rules.cards.values():
        if card.challenge.collective and card.challenge.reader:
            reading = feed(try_for(pack, card), "continue").decision
            assert reading.kind == "read"
            assert not any(line.startswith("Answer:") for line in reading.details)


def test_r13_one_attempt_and_an_hourglass_each(pack):
    card = find_card(pack, collective=True, timed=True)
    game = feed(try_for(pack, card), "continue")
    assert [decision.seconds for decision in game.pending] == [60, 60, 60]
    game.play("give_up", seat=0)
    with pytest.raises(boardkit.IllegalMove):
        game.play("give_up", seat=0)
    assert events_of(feed(game, "give_up", "give_up"), "challenge")[0]["winner"] is None


@pytest.mark.parametrize(("players", "judge"), [(["A", BOTS[0], "C"], 2), (["A", *BOTS[:2]], 0)])
@pytest.mark.parametrize("verdict", ["success", "failure"])
def test_r14_the_table_judges_a_mime(pack, players, judge, verdict):
    card = find_card(pack, "mime")
    game = feed(try_for(pack, card, players), "continue", "done")
    assert (game.decision.seat, game.decision.kind) == (judge, "judge")
    assert held(feed(game, verdict), 0) == [card.id] * (verdict == "success")


@pytest.mark.parametrize("kind", ["choice", "mime", "list"])
def test_r15_a_bot_passes_with_its_skill(pack, kind):
    card = find_card(pack, kind)
    game = try_for(pack, card, [Player(bot="random", skill=0.75), "B", "C"])
    assert game.chance == ("skill", {True: 0.75, False: 0.25})
    assert held(feed(game, True), 0) == [card.id]


@pytest.mark.parametrize(("share", "winner"), [(0.25, 0), (0.75, 1)])
def test_r15_a_passing_bot_is_off_by_half_the_tolerance(pack, share, winner):
    card = nearest_number_card(pack)
    guess = card.challenge.question.number + share * card.challenge.question.tolerance
    game = feed(try_for(pack, card, ["A", *BOTS[:2]]), "continue", Answer(f"{guess:.4f}"), True, False)
    assert held(game, winner) == [card.id]


def test_r16_a_player_sent_back_can_still_qualify(pack):
    late = [pack.rules.squares[str(number)].kind for number in range(47, 63)]
    assert late.count("department_die") >= 2
    assert "bonus" in late


def test_the_table_can_overrule_a_mark_either_way(pack):
    card = find_card(pack, "text")
    game = feed(try_for(pack, card), "continue", Answer("something else"))
    assert (game.decision.seat, game.decision.kind) == (1, "review")
    assert held(feed(game.copy(), "keep_mark"), 0) == []
    assert held(feed(game, "overrule"), 0) == [card.id]
    long_word = next(
        one
        for one in pack.rules.cards.values()
        if one.challenge.question.kind == "anagram" and not (one.challenge.reader or one.challenge.collective)
    )
    typo = english(long_word.challenge.question.answer) + "x"
    game = feed(try_for(pack, long_word), "continue", Answer(typo))
    assert held(feed(game.copy(), "keep_mark"), 0) == [long_word.id]
    assert held(feed(game, "overrule"), 0) == []
