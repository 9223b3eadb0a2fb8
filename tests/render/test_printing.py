import base64
import io
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from boardkit import translate
from boardkit.render import PrintError, board_layout, box_pdf
from boardkit.render.typesetting import text_width
from support.games import bundled, tiny_pack
from support.printed import MM, cards_of, cut_up, lines_of, pages_of, squeezed, text_of, words

EXAMPLES = sorted(path.parent for path in (Path(__file__).parents[2] / "docs" / "examples").glob("*/pack.yaml"))
FRENCH = "L’Œil – Gewürztraminer, 1\u202f200 €"
RED, GREEN, ORANGE = (193, 18, 31), (46, 125, 70), (224, 108, 0)
BOTH_LANGUAGES = ["fr", pytest.param("en", marks=pytest.mark.slow)]


@cache
def box(name, lang="fr"):
    return box_pdf(bundled(name), lang=lang)


@cache
def cut_cards(name, lang="fr"):
    """Each card of the pack with its printed front and back."""
    pack = bundled(name)
    copies = [card for card in pack.rules.cards.values() for _ in range(card.copies)]
    return [(card, *sides) for card, sides in zip(copies, cards_of(box(name, lang)), strict=True)]


def deck_pack(*cards, **deck):
    return tiny_pack(decks={"things": {"cards": [{"id": f"c{n}", **card} for n, card in enumerate(cards)], **deck}})


def fills(page):
    operations = page.get_contents().operations
    return [tuple(round(255 * float(value)) for value in values) for values, name in operations if name == b"rg"]


def png(damaged=False):
    file = io.BytesIO()
    Image.new("RGBA", (40, 30), (0, 99, 0, 200)).save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()[: 45 if damaged else None]).decode()


@pytest.mark.parametrize("lang", BOTH_LANGUAGES)
def test_every_diploma_is_there_in_full_with_its_challenge_behind_its_lesson(lang):
    def said(text):
        return squeezed(translate(text or "", lang))

    cards, sheet = cut_cards("puydomoise", lang), text_of(box("puydomoise", lang), "answers")
    assert len(cards) == 130 and len(cards) % 9
    for card, front, back in cards:
        green, orange, challenge = words(front), words(back), card.challenge
        assert said(card.name) in green and said(card.fields["info"]) in green and said(card.fields["commune"]) in green
        assert said(bundled("puydomoise").data["decks"][card.deck]["symbol"]) in green
        assert said(challenge.question.prompt) not in green
        assert said({"fr": "Moins de 11 ans", "en": "Under 11"}) + said(challenge.junior.line) in orange
        assert any(line.text == "60 s" for line in back) == challenge.question.timed
        for question in (challenge.question, challenge.junior):
            assert said(question.prompt) in orange and said(question.secret) in orange
            assert (
                "".join(f"{letter}.{said(text)}" for letter, text in zip("ABCDEFGHI", question.choices, strict=False))
                in orange
            )
            assert question.kind != "anagram" or said(question.letters(lang)) in orange
        # Whoever has to answer must not find the answer on the card.
        on_card = challenge.reader and not challenge.collective
        heading = said({"fr": "Réponse :", "en": "Answer:"})
        assert heading not in green and (heading in orange) == (on_card and bool(challenge.question.solution()))
        answers = orange.partition(heading)[2] if on_card else sheet.partition(f".{said(card.name)}")[2][:900]
        for question in (challenge.question, challenge.junior):
            assert all(said(text) in answers for text in question.items or [question.answer]), card.ref


def test_diplomas_are_green_on_one_side_and_orange_on_the_other():
    front, back = (fills(page) for page in pages_of(box("puydomoise"), "cards")[:2])
    assert GREEN in front and ORANGE not in front and ORANGE in back and GREEN not in back


@pytest.mark.parametrize("lang", BOTH_LANGUAGES)
def test_every_wine_card_is_there_in_full_with_its_own_back(lang):
    def said(text):
        return squeezed(translate(text, lang))

    pack, cards = bundled("wine_cellar"), cut_cards("wine_cellar", lang)
    assert Counter(card.deck for card, _, _ in cards) == {
        "missions": 16,
        "bottles": 162,
        "surprises": 52,
        "questions": 46,
    }
    for card, front, back in cards:
        face, fields = words(front), card.fields
        assert said(card.name) in face
        if card.deck == "bottles":
            assert f"{fields['price']}€" in face and said(pack.rules.regions[fields["region"]]) in face
            assert said(fields["text"]) in words(back) and said(fields["text"]) not in face
            continue
        assert words(back) == said(pack.rules.decks[card.deck].name) + said(pack.name)
        assert said(fields.get("text", "")) in face
        if card.deck == "missions":
            assert str(fields["need"]) in face
            assert all(said(pack.rules.cards[wine].name) in face for wine in fields["wines"])
        if card.deck == "questions":
            question = card.challenge.question
            assert words(line for line in front if line.colour == RED).endswith(
                said(pack.rules.cards[fields["bottle"]].name)
            )
            assert all(said(text) in face for text in (question.prompt, *question.choices))
            assert said(question.solution()) in face.partition(said({"fr": "Réponse :", "en": "Answer:"}))[2]


@pytest.mark.parametrize("name", ["puydomoise", "wine_cellar"])
def test_text_on_cards_is_legible_and_inside_the_cut(name):
    for card, *sides in cut_cards(name):
        for line in (line for side in sides for line in side):
            left = (line.x - 10.5 * MM) % (63 * MM)
            assert line.size >= 6.49, card.ref
            assert left > 3 * MM and left + text_width(line.text, line.size) < 60 * MM, card.ref


def test_there_are_160_banknotes():
    notes = [
        words(note) for page in pages_of(box("wine_cellar"), "money") for note in cut_up(page, 2, 6, 94, 44).values()
    ]
    assert Counter(re.search(r"(\d+)€", note)[1] for note in notes) == {"5": 40, "10": 40, "20": 40, "50": 40}


def test_a_bank_that_never_runs_out_still_gets_notes():
    notes = text_of(box_pdf(tiny_pack(money={"start": 300, "step": 5, "currency": "$"}), parts=["money"]))
    assert sorted(map(int, set(re.findall(r"tiny(\d+)\$", notes)))) == [5, 10, 50, 100]


@pytest.mark.parametrize("name", ["puydomoise", "wine_cellar"])
def test_the_rules_the_legend_and_the_board_are_whole(name):
    pack, printout = bundled(name), box(name)
    rules, legend, board, guide = (text_of(printout, part) for part in ("rules", "legend", "board", "guide"))
    assert all(squeezed(row.lstrip("#- ")) in rules for row in pack.data["rules"]["fr"].splitlines())
    for square in pack.rules.squares.values():
        assert squeezed(translate(square.legend, "fr")) in legend
        assert all(word in board for word in re.findall(r"\w+", translate(square.name, "fr")))
    cards = printout.pages["cards"]
    assert cards.start % 2 == 1 and f"pages{cards[0]}à{cards[-1]}" in guide
    assert squeezed(pack.data["credits"]["fr"]) in guide
    assert printout.warnings == ()


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_every_example_prints_with_no_warning(folder):
    pack = bundled(str(folder))
    printout = box_pdf(pack, lang="fr", paper="letter", save_ink=True)
    assert printout.warnings == () and ("board" in printout.pages) == bool(pack.rules.squares)
    assert squeezed(translate(pack.name, "fr")) in text_of(printout, "guide")


@pytest.mark.parametrize("count", [1, 2, 4, 10])
@pytest.mark.parametrize(
    ("paper", "size", "grid"),
    [("a4", "standard", (3, 63, 88)), ("letter", "standard", (3, 63, 88)), ("letter", "large", (2, 92, 128))],
)
def test_backs_line_up_on_a_part_filled_sheet(count, paper, size, grid):
    cards = [
        {"info": f"lesson {n}.", "challenge": {"kind": "text", "prompt": f"ask {n}.", "answer": "x"}}
        for n in range(count)
    ]
    printout = box_pdf(deck_pack(*cards, face_up=True), paper=paper, card_size=size, parts=["cards"])
    pairs = [(words(front), words(back)) for front, back in cards_of(printout, *grid)]
    assert len(pairs) == count
    assert all(f"lesson{n}." in front and f"ask{n}." in back for n, (front, back) in enumerate(pairs))
    assert {round(page.mediabox.width) for page in pages_of(printout)} == {{"a4": 595, "letter": 612}[paper]}


@pytest.mark.parametrize("deck", [{}, {"secret": True}, {"secret": True, "face_up": True, "private": ["text"]}])
def test_the_backs_of_a_hidden_deck_are_identical_to_the_last_stroke(deck):
    def back(card):
        return pages_of(box_pdf(deck_pack(card, **deck), parts=["cards"]))[1].get_contents().get_data()

    assert back({"name": "One", "text": "Win."}) == back({"name": "Two", "text": "Lose.", "price": 5, "picture": png()})


def test_a_collective_answer_is_never_on_its_card():
    challenge = {"kind": "text", "prompt": "Who?", "answer": "Nemo", "collective": True, "reader": True}
    printout = box_pdf(deck_pack({"challenge": challenge}))
    assert "Nemo" not in text_of(printout, "cards") and "Nemo" in text_of(printout, "answers")


def test_crop_marks_are_in_line_with_every_cut():
    page = pages_of(box_pdf(deck_pack({"text": "A"}), parts=["cards"]))[0]
    operations = page.get_contents().operations
    marks = operations[: next(index for index, (_, name) in enumerate(operations) if name == b"S")]
    starts = [(round(float(at[0]) / MM, 1), round(float(at[1]) / MM, 1)) for at, name in marks if name == b"m"]
    assert Counter(x for x, y in starts if not 16 < y < 281) == {10.5: 2, 73.5: 2, 136.5: 2, 199.5: 2}
    assert Counter(y for x, y in starts if not 10 < x < 200) == {16.5: 2, 104.5: 2, 192.5: 2, 280.5: 2}


def test_french_and_markup_print_as_typed_in_an_embedded_font():
    pack = deck_pack({"name": "<b>R&D</b>", "text": FRENCH}, {"text": "Ce\u0301zanne"})
    page = pages_of(box_pdf(pack, parts=["cards"], card_size="large"))[0]
    assert {"<b>R&D</b>", FRENCH, "Cézanne"} <= {line.text for line in lines_of(page)}
    assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


def test_long_text_shrinks_and_then_its_card_is_named():
    def size(text):
        ((front, _),) = cards_of(box_pdf(deck_pack({"text": text}), parts=["cards"]))
        assert squeezed(text) in words(front)
        return next(line.size for line in front if "word" in line.text)

    assert size("word") > size("word " * 170) >= 6.5
    assert size("word" * 40) >= 6.5
    pack = deck_pack({"text": "Fine."}, {"name": "Endless", "text": "word " * 400})
    with pytest.raises(
        PrintError, match=r"Card things/c1 \(“Endless”\): the text does not fit, even at 6.5 points"
    ) as raised:
        box_pdf(pack)
    assert "things/c0" not in str(raised.value)
    forced = box_pdf(pack, parts=["cards"], force=True)
    assert "[…]" in text_of(forced) and len(forced.warnings) == 1
    assert box_pdf(pack, parts=["cards"], card_size="large").warnings == ()


LONG = "word " * 400


@pytest.mark.parametrize(
    "card",
    [
        {"name": LONG},
        {"text": LONG, "picture": png()},
        {"challenge": {"kind": "text", "prompt": "Who?", "answer": LONG}},
        {"challenge": {"kind": "text", "prompt": "Who?", "answer": "x", "junior": {"line": LONG}}},
    ],
)
def test_no_part_of_a_card_is_cut_silently(card):
    with pytest.raises(PrintError, match="things/c0"):
        box_pdf(deck_pack(card), parts=["cards"])


def test_every_character_that_the_font_lacks_is_named_with_its_place():
    pack = tiny_pack(
        rules="Roll 🎲.",
        board={"length": 5, "squares": {"3": {"name": "東"}}},
        decks={"things": {"cards": [{"id": "ok", "text": "Fine."}, {"id": "cheers", "text": "Santé 🍷"}]}},
    )
    with pytest.raises(PrintError) as raised:
        box_pdf(pack)
    assert sorted(str(raised.value).splitlines()[:-1]) == [
        "Card things/cheers (“cheers”): the font cannot print 🍷 (U+1F377).",
        "Rules: the font cannot print 🎲 (U+1F3B2).",
        "Square “3”: the font cannot print 東 (U+6771).",
    ]
    assert "Santé□" in text_of(box_pdf(pack, parts=["cards"], force=True))


def test_pictures_are_printed_and_a_damaged_one_is_named():
    front, back = pages_of(box_pdf(deck_pack({"picture": png()}), parts=["cards"]))
    assert [image.image.size for image in front.images] == [(40, 30)] and not back.images
    with pytest.raises(PrintError, match=r"things/c0.*damaged"):
        box_pdf(deck_pack({"picture": png(damaged=True)}))


def test_rules_of_any_length_run_on_over_pages():
    text = " ".join(f"w{number}" for number in range(3000))
    printout = box_pdf(tiny_pack(rules=f"# Heading\n{text}\n\n- An item\nthat goes on"), parts=["rules"])
    lines = [line for page in pages_of(printout) for line in lines_of(page)]
    assert len(printout.pages["rules"]) > 2 and all(line.y < 287 * MM for line in lines)
    assert words(line for line in lines if line.text[0] == "w") == squeezed(text)
    assert lines[-1].text == "An item that goes on"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tiles_join_up_into_the_board(paper):
    pack = tiny_pack(board={"length": 63})
    pages, layout = pages_of(box_pdf(pack, paper=paper, parts=["board"])), board_layout(pack, legend=False)
    found = set()
    for page in pages:
        lines = lines_of(page)
        row, rows, column, columns = map(int, re.findall(r"\d+", lines[-1].text))
        numbers = [line for line in lines if line.text.isdigit() and 0 < int(line.text) < 63]
        scale = numbers[0].size / 34
        assert rows * columns == len(pages) > 1 and 122 * scale >= 28 * MM
        assert layout.width / columns * scale <= page.mediabox.width - 19.9 * MM
        for line in numbers:
            middle = line.x + text_width(line.text, line.size, True) / 2
            x = (middle - page.mediabox.width / 2) / scale + (column - 0.5) * layout.width / columns
            y = (line.y - page.mediabox.height / 2) / scale + (row - 0.5) * layout.height / rows - 0.35 * 34
            assert (x, y) == pytest.approx(layout.squares[line.text][:2], abs=0.5)
            found.add(int(line.text))
    assert found == set(range(1, 63))


def test_the_board_on_one_sheet():
    printout = box_pdf(bundled("wine_cellar"), parts=["board"], board="sheet")
    (page,) = pages_of(printout)
    assert sorted(round(float(side) / MM) for side in page.mediabox[2:]) == [594, 841]
    assert "A1" in printout.directions[0] and "Strasbourg" in text_of(printout)


def test_the_special_die_has_each_face_once():
    net = text_of(box("puydomoise"), "dice")
    assert [net.count(face) for face in ("63", "Clermont-Ferrand", "Riom", "Issoire", "Thiers", "Ambert")] == [1] * 6
    assert "dice" not in box("wine_cellar").pages
    assert "Undéordinaire." in text_of(box("wine_cellar"), "guide")


@pytest.mark.parametrize("decks", [4, 6])
def test_a_die_for_another_number_of_decks_has_room_for_their_names(decks):
    named = {f"d{n}": {"name": f"Clermont-Ferrand {n}", "cards": [{"id": "a"}]} for n in range(decks)}
    net = text_of(box_pdf(tiny_pack(decks=named, dice={"die": {"faces": [0], "deck_faces": True}}), parts=["dice"]))
    assert len({net.count(f"Clermont-Ferrand{n}") for n in range(decks)} - {0}) == 1


@pytest.mark.parametrize(
    ("faces", "count", "how", "each"),
    [(2, 1, "tabs", 3), (3, 3, "tabs", 6), (5, 1, "Spin", 2), (7, 1, "Spin", 1), (12, 2, "Spin", 2), (50, 2, "bag", 1)],
)
def test_a_die_with_any_number_of_faces_is_fair(faces, count, how, each):
    printout = box_pdf(tiny_pack(dice={"die": {"faces": faces, "count": count}}), parts=["dice"])
    printed = Counter(
        line.text.strip() for page in pages_of(printout) for line in lines_of(page) if line.text.strip().isdigit()
    )
    assert printed == {str(face): each for face in range(1, faces + 1)}
    assert how in text_of(printout)


def test_each_seat_has_a_two_sided_pawn_and_a_counter():
    (page,) = pages_of(box_pdf(tiny_pack(players={"min": 2, "max": 12}), parts=["pawns"]))
    numbers = [line for line in lines_of(page) if line.text.strip().isdigit()]
    assert Counter(int(line.text) for line in numbers) == dict.fromkeys(range(1, 13), 3)
    assert max(line.y for line in numbers) < 262 * MM


def test_saving_ink_keeps_the_words_and_leaves_every_ground_white():
    def printed(save_ink):
        pack = tiny_pack(decks={"things": {"cards": [{"id": "a", "text": "A"}]}}, rules="Go.")
        printout = box_pdf(pack, parts=["rules", "cards", "board"], save_ink=save_ink)
        grounds, colour, xs = set(), None, []
        for values, name in (step for page in pages_of(printout) for step in page.get_contents().operations):
            if name == b"rg":
                colour = tuple(map(float, values))
            elif name in (b"m", b"l", b"re"):
                xs = [*xs, values[0]] if name == b"l" else [values[0], values[0] + sum(values[2:3])]
            elif name in (b"f*", b"B*") and max(xs) - min(xs) > 60:
                grounds.add(colour)
        return text_of(printout), grounds

    (text, grounds), (thrifty_text, thrifty_grounds) = printed(False), printed(True)
    assert text == thrifty_text and len(grounds) > 4 and thrifty_grounds == {(1, 1, 1)}


def test_the_same_pack_gives_the_same_file():
    assert box_pdf(tiny_pack()).pdf == box_pdf(tiny_pack()).pdf


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"parts": ["card"]}, "Did you mean “cards”"),
        ({"paper": "a5"}, "a4, letter"),
        ({"parts": ["money"]}, "nothing to print"),
    ],
)
def test_a_wrong_request_is_explained(settings, message):
    with pytest.raises(PrintError, match=message):
        box_pdf(tiny_pack(), **settings)


def test_a_hyphen_that_cannot_break_is_printed_and_a_soft_one_is_not():
    printed = box_pdf(deck_pack({"name": "Puy\u2011de\u2011Dôme", "text": "vol\u00adcan"}, name="Pa\u00adquet"))
    text = text_of(printed)
    assert not printed.warnings
    assert "Puy-de-Dôme" in text and "volcan" in text and "\u00ad" not in text
