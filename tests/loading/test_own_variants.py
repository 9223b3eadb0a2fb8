"""What a variant is told when it takes things away from its base."""

import pytest

from boardkit import check_pack, load_pack


def checked(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    return check_pack(tmp_path)


def test_a_removal_names_what_depended_on_it(tmp_path):
    faults = checked(tmp_path, "extends: wine_cellar\nkinds:\n  remove: [ferry]\n")
    card = next(
        ref for ref, card in load_pack("wine_cellar").rules.cards.items() if "ferry" in str(card.fields.get("effects"))
    )
    assert {fault.line for fault in faults} == {3}
    assert any("the square “ferry_1”" in fault.text() for fault in faults)
    assert any(f"the card “{card.partition('/')[2]}”" in fault.text() for fault in faults)


def test_a_card_cannot_send_a_pawn_to_a_kind_that_the_board_lacks(tmp_path):
    squares = "".join(f"    ferry_{number}: {{kind: question}}\n" for number in (1, 2, 3))
    [fault] = checked(tmp_path, f"extends: wine_cellar\nboard:\n  squares:\n{squares}")
    assert (fault.warning, "the card “" in fault.text(), "kind “ferry”" in fault.text()) == (True, True, True)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ("extends: puydomoise\ndecks: {remove: [riom, thiers, ambert]}", "asks for 3, and the game has enough for 2"),
        ("extends: ur\ngoal: {when: all_home(me) and not pieces(me)}", "nobody won any"),
        ("dice: {d: {}}\nmoney: {notes: {5: 9}}\nturn: [roll, receive: 5]\ngoal: {when: cash >= 50}", "asks for 50"),
    ],
)
def test_a_game_that_cannot_be_won_is_found(tmp_path, edit, message):
    assert [message in fault.text() for fault in checked(tmp_path, edit)] == [True]


def test_the_bases_description_and_credits_do_not_show_through_in_silence(tmp_path):
    text = "extends: puydomoise\nname: Le Cantalou\ncredits: Nous\ndecks: {riom: {cards: {remove: all}}}\n"
    assert [(fault.line, "`description`" in fault.text()) for fault in checked(tmp_path, text)] == [
        (2, True),
        (4, False),
    ]


def test_the_printed_rules_take_their_numbers_from_the_variant():
    variant = {"extends": "wine_cellar", "money": {"start": 120, "currency": "CHF"}, "constants": {"first_bottles": 2}}
    rules = load_pack(variant).rules.box.rule_book["en"]
    assert ("gets 120 CHF" in rules, "draws 2 questions" in rules, "€" in rules) == (True, True, False)
