"""A pack's own logo, cover, backs, font and artwork, and pages with a bleed."""

import base64
import io
import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest
import yaml
from PIL import Image, ImageFont

import boardkit
from boardkit.loading import export_sheets
from boardkit.render import PrintError, board_layout, board_svg, box_pdf
from boardkit.text.fonts import Font
from boardkit.text.fonts import bundled as bundled_font
from support.games import bundled
from support.printed import MM, pages_of, squeezed, text_of

SVG = "{http://www.w3.org/2000/svg}"
SIZES = {"logo.png": (90, 30), "cover.png": (64, 48), "back.png": (50, 50), "valley.png": (200, 100)}
VERA = files("reportlab").joinpath("fonts/Vera.ttf").read_bytes()


@pytest.fixture
def folder(tmp_path):
    """Writes a small pack with all its artwork, and these changes."""

    def write(**changes):
        for name, size in SIZES.items():
            Image.new("RGB", size, "teal").save(tmp_path / name)
        (tmp_path / "own.ttf").write_bytes(VERA)
        squares = {0: {"pin": [10, 80]}, 2: {"name": "Colmar"}, 4: {"pin": [90, 20]}}
        data = {
            "id": "valley",
            "name": "The valley",
            "rules": "Roll and move.",
            "notice": "Not for children under 3.",
            "logo": "logo.png",
            "cover": "cover.png",
            "font": "own.ttf",
            "dice": {"die": {}},
            "decks": {"news": {"back": "back.png", "cards": {"rain": {"text": "It rains.", "copies": 2}}}},
            "board": {"length": 4, "picture": "valley.png", "squares": squares},
            "turn": ["roll", {"move": "roll"}, {"if": "square.number == 4", "then": "win"}],
        }
        (tmp_path / "pack.yaml").write_text(yaml.safe_dump(data | changes, allow_unicode=True), encoding="utf-8")
        return tmp_path

    return write


def pictures_on(page):
    return {name for name, size in SIZES.items() for image in page.images if image.image.size == size}


def test_each_picture_and_the_notice_are_where_they_belong(folder):
    printout = box_pdf(boardkit.load_pack(folder()), bleed=3)
    found = {part: [pictures_on(page) for page in pages_of(printout, part)] for part in printout.pages}
    assert found["guide"] == found["lid"] == [{"logo.png", "cover.png"}]
    assert found["board"] == [{"logo.png", "valley.png"}]
    assert found["cards"] == [set(), {"back.png"}] * 2
    for part in ("guide", "rules", "board", "lid"):
        assert squeezed("Not for children under 3.") in text_of(printout, part)


def test_every_page_has_its_trim_box_and_its_bleed(folder):
    printout = box_pdf(boardkit.load_pack(folder()), bleed=3)
    for page in pages_of(printout):
        assert page.bleedbox == page.mediabox
        margins = [abs(trim - edge) / MM for trim, edge in zip(page.trimbox, page.mediabox, strict=True)]
        assert margins == pytest.approx([3] * 4, abs=0.01)
    for part, size in {"cards": (63, 88), "rules": (210, 297), "lid": (276, 363)}.items():
        trim = pages_of(printout, part)[0].trimbox
        assert (trim.width / MM, trim.height / MM) == pytest.approx(size, abs=0.01)


def test_the_lid_is_printed_at_home_only_on_request_and_a_bleed_has_limits(folder):
    pack = boardkit.load_pack(folder())
    assert "lid" not in box_pdf(pack).pages
    assert list(box_pdf(pack, parts="lid").pages) == ["lid"]
    for bleed in (-1, 11, float("nan")):
        with pytest.raises(PrintError, match="from 0 to 10 mm"):
            box_pdf(pack, bleed=bleed)


def test_squares_lie_where_they_are_pinned_on_the_picture(folder):
    pack = boardkit.load_pack(folder())
    root, spots = ElementTree.fromstring(board_svg(pack)), board_layout(pack).squares
    picture = next(use for use in root.iter(f"{SVG}use") if float(use.get("width")) > 500)
    x, y, width, height = (float(picture.get(name)) for name in ("x", "y", "width", "height"))
    assert width / height == 2
    for name, place in {"0": (0.1, 0.8), "2": (0.5, 0.5), "4": (0.9, 0.2)}.items():
        assert ((spots[name].x - x) / width, (spots[name].y - y) / height) == pytest.approx(place, abs=0.001)


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ({"squares": {0: {"pin": [1, 1]}, 4: {"pin": [9, 9]}}}, "the board has none"),
        ({"picture": "valley.png", "squares": {0: {"pin": [1, 1]}, 3: {"pin": [9, 9]}}}, "Square “4” needs a `pin`"),
    ],
)
def test_a_wrong_pin_is_explained(folder, board, message):
    (fault,) = boardkit.check_pack(folder(board={"length": 4, **board}))
    assert message in fault.text("en") and fault.line


def test_an_older_pack_may_have_its_own_field_called_pin(folder):
    pack = boardkit.load_pack(folder(board={"length": 4, "fields": {"pin": "number"}, "squares": {1: {"pin": 1234}}}))
    assert pack.rules.board.pins == {} and pack.rules.squares["1"].fields["pin"] == 1234


def test_the_pack_s_font_is_the_only_one_in_its_box_and_does_not_reach_the_next(folder):
    def fonts_in(pack):
        pages = pages_of(box_pdf(pack, parts=["rules"]))
        return {font.get_object()["/BaseFont"] for page in pages for font in page["/Resources"]["/Font"].values()}

    assert {"Vera" in name for name in fonts_in(boardkit.load_pack(folder()))} == {True}
    assert {"Liberation" in name for name in fonts_in(bundled("pig"))} == {True}


def test_artwork_and_font_outlive_a_save_and_an_export(folder, tmp_path):
    pack = boardkit.load_pack(folder())
    pack.new_game(2, seed=1).save(tmp_path / "game.jsonl")
    export_sheets(pack, tmp_path / "out", format="csv")
    assert "base64" not in (tmp_path / "out" / "pack.yaml").read_text(encoding="utf-8")
    for again in (boardkit.load_game(tmp_path / "game.jsonl").pack, boardkit.load_pack(tmp_path / "out")):
        assert (again.rules.box, again.rules.looks) == (pack.rules.box, pack.rules.looks)


@pytest.mark.parametrize("content", [b"", b"OTTO" + VERA[4:], VERA[:300], VERA[:30_000]], ids=range(4))
def test_a_file_that_is_no_usable_font_is_named(folder, content):
    (folder(font="bad.ttf") / "bad.ttf").write_bytes(content)
    (fault,) = boardkit.check_pack(folder(font="bad.ttf"))
    assert "“bad.ttf” is not a TrueType font" in fault.text("en") and fault.line


def test_the_svg_carries_the_glyphs_that_it_uses():
    svg = board_svg(bundled("estates"), lang="fr", embed_font=True)
    (family,) = set(re.findall(r"@font-face\{font-family:([\w-]+)", svg))
    assert ElementTree.fromstring(svg).get("font-family").startswith(family)
    cut = base64.b64decode(re.search(r"font-weight:700;src:url\(data:font/ttf;base64,([^)]+)", svg)[1])
    whole = bundled_font(True).content
    assert len(cut) < len(whole) / 5 and Font(cut).widths == Font(whole).widths
    small, full = (ImageFont.truetype(io.BytesIO(font), 40) for font in (cut, whole))
    assert [bytes(small.getmask(char)) for char in "Théâtre"] == [bytes(full.getmask(char)) for char in "Théâtre"]
    assert small.getmask("Ж").getbbox() is None


def test_check_warns_of_what_print_would_refuse(folder):
    decks = {
        "news": {"cards": {"toast": {"text": "Cheers 🍷", "effects": {"say": "🎉"}}, "fine": {"text": "Œuf\n5\u202f€"}}}
    }
    (fault,) = boardkit.check_pack(folder(decks=decks))
    assert fault.warning and "🍷 (U+1F377)" in fault.text("en") and "Cheers" in fault.excerpt
    with pytest.raises(PrintError, match="1F377"):
        box_pdf(boardkit.load_pack(folder(decks=decks)), parts="cards")


def test_the_wine_box_warns_of_alcohol():
    printout = box_pdf(bundled("wine_cellar"), lang="fr", parts=["guide", "rules", "lid"])
    for part in printout.pages:
        assert squeezed("L’abus d’alcool est dangereux pour la santé") in text_of(printout, part)
