"""True-or-false, pairs and exact spelling, from a sheet to the table."""

import pytest

import boardkit
from boardkit import Answer, PackError, Player, UnreadableAnswer
from boardkit.render import box_pdf
from boardkit.testing import assert_conforms
from support.pack_files import write_pack
from support.printed import text_of

HEADER = "type;question;réponse;paires;orthographe exacte\n"
TRUTH = "vrai/faux;La Loire passe à Paris.;faux;;\n"
PAIRS = "paires;Associe.;;France -> Paris | Pérou -> Lima | Italie -> Rome;\n"
SPELT = ";Un cheval, des…;chevaux;;oui\n"


def pack_of(folder, *rows):
    rules = "decks: {q: {cards: q.csv}}\nturn: [challenge: q, {if: winner, then: win}]\n"
    return boardkit.load_pack(write_pack(folder, {"pack.yaml": rules, "q.csv": HEADER + "".join(rows)}))


def asked(folder, row):
    game = pack_of(folder, row).new_game(2, seed=1, lang="fr")
    while game.decision.kind != "answer":
        game.play(game.decision.moves[0])
    return game


def test_true_or_false(tmp_path):
    game = asked(tmp_path, TRUTH)
    assert [move.label for move in game.decision.moves[:2]] == ["Vrai", "Faux"]
    mistaken = game.copy()
    mistaken.play("choice:1")
    assert not mistaken.over
    game.play("choice:2")
    assert game.winners == [0]


def test_pairs_are_shown_apart_and_matched_by_letter(tmp_path):
    game = asked(tmp_path, PAIRS)
    details = list(game.decision.details)
    assert details[:3] == ["1. France", "2. Pérou", "3. Italie"]
    letters = {line[3:]: line[0] for line in details[3:6]}
    with pytest.raises(UnreadableAnswer, match="each number"):
        game.play(Answer("A"))
    game.play(Answer(f"2{letters['Lima']} 1{letters['Paris']} 3{letters['Rome']}"))
    assert game.winners == [0]


def test_the_table_has_the_last_word_on_a_spelling_that_is_refused(tmp_path):
    game = asked(tmp_path, SPELT)
    assert "L’orthographe compte." in game.decision.details
    game.play(Answer("chevaus"))
    assert (game.decision.kind, game.decision.seat, game.over) == ("review", 1, False)
    game.play("overrule")
    assert game.winners == [0]


def test_they_are_printed_played_by_bots_and_keep_their_secrets(tmp_path):
    pack = pack_of(tmp_path, TRUTH, PAIRS, SPELT)
    text = text_of(box_pdf(pack, lang="fr"))
    assert all(words in text for words in ("Vrai", "Faux", "Pérou", "Lima", "Associez", "orthographe"))
    assert boardkit.playout(pack.new_game([Player(bot="greedy"), Player(bot="search")], seed=1)).game.winners
    assert_conforms(pack, games=6)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("vrai/faux;Q ?;peut-être;;", "`true` or `false`"),
        ("paires;Q ?;;a -> b | c;", "2 to 9 pairs"),
        ("paires;Q ?;;a -> b | a -> c;", "2 to 9 pairs"),
        ("paires;Q ?;;;", "items"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused(tmp_path, row, words):
    with pytest.raises(PackError, match=words):
        pack_of(tmp_path, row)
