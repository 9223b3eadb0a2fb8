"""A zipped folder as a pack."""

import shutil
import unicodedata
import zipfile
from pathlib import Path

import pytest

from boardkit import check_pack, load_pack
from boardkit.engine import limits

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "finistere"
PACK = "name: Zip\nturn: [win]\ndecks: {d: {cards: été.csv}}\n"
CARDS = "question,answer\n2 + 2?,4\n"


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("inside", [".", "finistere"])
def test_it_is_the_same_pack_as_its_folder(tmp_path, inside):
    file = shutil.make_archive(tmp_path / "jeu", "zip", EXAMPLE if inside == "." else EXAMPLE.parent, inside)
    assert load_pack(file).data == load_pack(EXAMPLE).data


@pytest.mark.parametrize("name", ["été".encode("cp850"), unicodedata.normalize("NFD", "été").encode()])
def test_names_are_read_as_windows_and_macos_write_them(tmp_path, name):
    stand_in = "x" * len(name)
    file = zipped(tmp_path / "a.zip", {"a/pack.yaml": PACK, f"a\\{stand_in}.csv": CARDS, "__MACOSX/pack.yaml": "?"})
    file.write_bytes(file.read_bytes().replace(stand_in.encode(), name))
    assert len(load_pack(file).rules.cards) == 1


def test_a_base_comes_from_the_same_zip_and_never_from_beside_it(tmp_path):
    files = {"mine/pack.yaml": "extends: ../base\nname: Mine", "base/pack.yaml": PACK, "base/été.csv": CARDS}
    assert load_pack(zipped(tmp_path / "mine.zip", files)).name == "Mine"
    assert "several packs" in check_pack(zipped(tmp_path / "other.zip", files))[0].text()
    shutil.unpack_archive(tmp_path / "mine.zip", tmp_path)
    assert "../base" in check_pack(zipped(tmp_path / "top.zip", {"pack.yaml": "extends: ../base"}))[0].text()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"notes.txt": ""}, "holds no `pack.yaml`"),
        ({"../pack.yaml": PACK}, "holds no `pack.yaml`"),
        ({"pack.yaml": PACK.replace("été", "../été"), "../été.csv": CARDS}, "folder"),
        ({"pack.yaml": PACK, "été.csv": "\n" * (limits.FILE_BYTES + 1)}, "5 MB"),
        ({"pack.yaml": PACK, "été.csv": "question,anser\na,b\n"}, "été.csv:1:2"),
    ],
)
def test_what_is_wrong_inside_is_named(tmp_path, files, words):
    assert words in check_pack(zipped(tmp_path / "a.zip", files))[0].text()


def test_a_damaged_or_swollen_zip_is_refused(tmp_path, monkeypatch):
    file = zipped(tmp_path / "a.zip", {"pack.yaml": PACK, "été.csv": CARDS})
    whole = file.read_bytes()
    for content in (whole[:-30], whole[:45] + b"\0\0\0" + whole[48:]):
        file.write_bytes(content)
        assert "damaged" in check_pack(file)[0].text()
    file.write_bytes(whole)
    monkeypatch.setattr(limits, "UNZIPPED_BYTES", 50)
    assert "holds too much" in check_pack(file)[0].text()
