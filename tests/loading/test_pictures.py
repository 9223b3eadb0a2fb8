import base64
import io
import random
import sys

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Inserted
from PIL import Image

from boardkit import load_game
from boardkit.loading import export_json, export_sheets, load_pack, photos
from boardkit.render import box_pdf
from support.pack_files import PNG, cards_of, rezipped, workbook, write_pack


def photo(size=(1600, 1200), seed=0):
    """Taken with the phone upright, somewhere."""
    image = Image.frombytes("RGB", (400, 300), random.Random(seed).randbytes(360_000)).resize(size)
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "SecretPhone"
    notes.get_ifd(0x8825)[1] = "N"
    image.save(file := io.BytesIO(), "JPEG", quality=95, exif=notes, comment="SecretPlace")
    return file.getvalue() + b"SecretVideo"


def deck(folder, name, files):
    return load_pack(write_pack(folder, {"pack.yaml": f"turn: win\ndecks: {{d: {{cards: {name}}}}}\n", **files}))


def content_of(card):
    return base64.b64decode(card["picture"].partition(",")[2])


@pytest.mark.parametrize("size", [(1600, 1200), (40, 30)])
def test_a_photo_is_turned_shrunk_and_stripped(size):
    content = photos.prepared(photo(size), photos.CARD)
    image = Image.open(io.BytesIO(content))
    assert image.width < image.height <= 1000 and len(content) <= 150_000
    assert not image.getexif() and b"Secret" not in content
    assert photos.prepared(content, photos.CARD) == content


def test_without_pillow_a_photo_keeps_only_its_orientation(monkeypatch):
    taken = photo((40, 30))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "PIL", None)
        content = photos.prepared(taken, photos.CARD)
    assert dict(Image.open(io.BytesIO(content)).getexif()) == {0x0112: 6} and b"Secret" not in content


def test_sixteen_bits_of_grey_stay_grey():
    Image.new("I;16", (4, 4), 0x8080).save(file := io.BytesIO(), "PNG")
    assert Image.open(io.BytesIO(photos.prepared(file.getvalue(), photos.CARD))).getpixel((0, 0)) == (128, 128, 128)


def test_photos_are_stored_once_and_weigh_little(tmp_path):
    rows = "".join(f"Where?,here,{number % 2}.jpg\n" for number in range(12))
    files = {"c.csv": f"question,answer,picture\n{rows}", "0.jpg": photo(), "1.jpg": photo(seed=1)}
    pack = deck(tmp_path / "pack", "c.csv", files)
    pack.new_game(["Ana", "Bob"]).save(tmp_path / "game.jsonl")
    (tmp_path / "pack.json").write_text(export_json(pack), encoding="utf-8")
    (tmp_path / "box.pdf").write_bytes(box_pdf(pack).pdf)
    assert all((tmp_path / name).stat().st_size < 550_000 for name in ("game.jsonl", "pack.json", "box.pdf"))
    export_sheets(pack, tmp_path / "sheets")
    for copy in (
        load_game(tmp_path / "game.jsonl").pack,
        load_pack(tmp_path / "pack.json"),
        load_pack(tmp_path / "sheets"),
    ):
        assert copy.data == pack.data


def test_a_picture_over_a_row_is_its_cards(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(workbook(A=[["name"], ["A"], ["B"]])))
    book.active.add_image(Inserted(io.BytesIO(photo((40, 30)))), "C3")
    book.save(file := io.BytesIO())
    first, second = cards_of(deck(tmp_path, "c.xlsx", {"c.xlsx": file.getvalue()}), "d").values()
    assert "picture" not in first and Image.open(io.BytesIO(content_of(second))).size == (30, 40)


def test_a_picture_placed_in_a_cell_is_its_cards(tmp_path):
    content = rezipped(
        workbook(A=[["name", "picture"], ["A", "#VALUE!"]]),
        {
            "xl/worksheets/sheet1.xml": (b't="e"', b't="e" vm="1"'),
            "xl/metadata.xml": '<metadata><futureMetadata name="XLRICHVALUE"><bk><x:rvb i="0"/></bk></futureMetadata>'
            '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
            "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
            "xl/richData/rdrichvaluestructure.xml": '<all><s><k n="_rvRel:LocalImageIdentifier"/></s></all>',
            "xl/richData/richValueRel.xml": '<all><rel r:id="a"/></all>',
            "xl/richData/_rels/richValueRel.xml.rels": '<all><Relationship Id="a" Target="../media/1.png"/></all>',
            "xl/media/1.png": PNG,
        },
    )
    assert content_of(cards_of(deck(tmp_path, "c.xlsx", {"c.xlsx": content}), "d")["d_01"]) == PNG


def test_a_name_that_is_stored_decomposed_is_found(tmp_path):
    files = {"re\u0301gions/e\u0301te\u0301.csv": "name,picture\nA,été.png\n", "e\u0301te\u0301.png": PNG}
    assert content_of(cards_of(deck(tmp_path, "régions/été.csv", files), "d")["d_01"]) == PNG


@pytest.mark.slow
def test_sixty_photos_of_six_megabytes(tmp_path):
    files = {"c.csv": "question,answer,picture\n" + "".join(f"Where?,here,{number}.jpg\n" for number in range(60))}
    grain = Image.effect_noise((4000, 3000), 40).convert("RGB")
    for number in range(60):
        view = Image.frombytes("RGB", (800, 600), random.Random(number).randbytes(1_440_000)).resize(grain.size)
        Image.blend(view, grain, 0.35).save(tmp_path / f"{number}.jpg", quality=91)
        assert (tmp_path / f"{number}.jpg").stat().st_size > 6_000_000
    pack = deck(tmp_path, "c.csv", files)
    pack.new_game(2).save(tmp_path / "game.jsonl")
    sizes = (tmp_path / "game.jsonl").stat().st_size, len(box_pdf(pack).pdf)
    print(sizes, (tmp_path / "0.jpg").stat().st_size)
    assert max(sizes) < 20_000_000
    assert load_game(tmp_path / "game.jsonl").pack.data == pack.data


def test_a_cards_own_icon_is_exported_as_a_file(tmp_path):
    icon = f"data:image/png;base64,{base64.b64encode(PNG).decode()}"
    pack = load_pack({"decks": {"bids": {"cards": [{"id": "ace", "icon": icon}]}}, "turn": "win"})
    export_sheets(pack, tmp_path / "out", format="csv")
    assert (tmp_path / "out" / "pictures" / "ace_icon.png").exists()
    assert load_pack(tmp_path / "out").data["decks"] == pack.data["decks"]
