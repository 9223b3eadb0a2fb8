"""The translations that a base ships for its variants, and those of the two bundled games."""

import csv
import re

import pytest
from untranslated import GAMES, lacking_in_game

import boardkit
from boardkit.authoring import new_pack
from boardkit.authoring.drafts import differences, read_draft
from boardkit.loading import find_pack
from boardkit.loading.building import Build
from boardkit.loading.chain import read_chain
from boardkit.loading.nodes import FaultLog
from boardkit.loading.translation_sheets import translation_sheet
from boardkit.text.locales import LANGUAGES

BASE = """
format: 1
name: {en: The race, fr: La course}
languages: [en, fr]
variant_translations: {pt: pt.csv}
board: {length: 9, squares: {3: {kind: bonus}, 9: {kind: finish}}}
dice: {die: {faces: 6}}
kinds:
  bonus: {name: Bonus, legend: {en: Play again., fr: Rejouez.}, effects: [extra_turn]}
  finish: {effects: [win]}
turn: [roll, move: roll]
"""
SHEET = (
    "key,en,pt\nname,The race,A corrida\nkinds.bonus.name,Bonus,Bônus\nkinds.bonus.legend,Play again.,Jogue de novo.\n"
)


@pytest.fixture
def base(tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base/pack.yaml").write_text(BASE, "utf-8")
    (tmp_path / "base/pt.csv").write_text(SHEET, "utf-8")
    return tmp_path / "base"


def variant(base, text):
    (folder := base.parent / "variant").mkdir()
    (folder / "pack.yaml").write_text(f"extends: ../base\n{text}\n", "utf-8")
    return folder


def test_the_base_does_not_claim_the_language(base):
    pack = boardkit.load_pack(base)
    assert (pack.languages, pack.name) == (("en", "fr"), {"en": "The race", "fr": "La course"})
    assert boardkit.check_pack(base) == []


@pytest.mark.parametrize("lang", ["pt", "pt-PT"])
def test_a_variant_in_the_language_inherits_its_texts(base, lang):
    folder = variant(base, f"languages: [{lang}]")
    bonus = boardkit.load_pack(folder).data["kinds"]["bonus"]
    assert (bonus["name"][lang], bonus["legend"][lang]) == ("Bônus", "Jogue de novo.")
    assert boardkit.check_pack(folder) == []


@pytest.mark.parametrize(
    ("field", "written", "loaded"),
    [
        ("name", "Bonus", "Bonus"),
        ("legend", "{en: Miss a turn.}", {"en": "Miss a turn."}),
        ("legend", "{pt: Outra vez.}", {"en": "Play again.", "fr": "Rejouez.", "pt": "Outra vez."}),
    ],
)
def test_what_a_variant_rewrites_is_kept(base, field, written, loaded):
    folder = variant(base, f"languages: [pt]\nkinds: {{bonus: {{{field}: {written}}}}}")
    assert boardkit.load_pack(folder).data["kinds"]["bonus"][field] == loaded


def test_checking_the_base_finds_a_changed_original_and_a_lost_sheet(base):
    (base / "pt.csv").write_text(SHEET.replace("Play again.", "Roll again."), "utf-8")
    assert [(fault.line, fault.warning) for fault in boardkit.check_pack(base)] == [(4, True)]
    (base / "pt.csv").unlink()
    assert ["pt.csv" in fault.text() for fault in boardkit.check_pack(base)] == [True]


def test_a_translators_sheet_starts_from_the_bases(base):
    rows = translation_sheet(variant(base, ""), "pt", base.parent / "new.csv", "en").rows
    assert ["name", "The race", "La course", "A corrida", ""] in rows


def test_a_draft_that_takes_up_the_language_repeats_none_of_its_texts(base):
    assert differences(read_draft(base), read_draft(base) | {"languages": ["pt"]}) == {"languages": ["pt"]}


@pytest.mark.parametrize("lang", LANGUAGES[2:])
@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_has_every_text_but_its_own_cards(game, lang):
    assert lacking_in_game(game, lang) == {}, f"add or update their rows in packs/{game}/translations/{lang}.csv"


@pytest.mark.parametrize("lang", LANGUAGES[2:])
@pytest.mark.parametrize("game", GAMES)
def test_a_translation_keeps_the_figures_of_its_original(game, lang):
    with (find_pack(game).parent / "translations" / f"{lang}.csv").open(encoding="utf-8-sig") as sheet:
        for row in csv.DictReader(sheet):
            assert sorted(re.findall(r"\d+", row[lang])) == sorted(re.findall(r"\d+", row["en"])), row["key"]


def shown_texts(folder, lang):
    """Every text of a pack that players see, by key, as it is shown in a language."""
    report = FaultLog()
    sheets = Build(read_chain(folder, report), {}, report, deep=False).translations
    return {key: sheets.written(key, lang) or sheets.originals[key]["en"] for key in sheets.texts}


@pytest.mark.parametrize("lang", LANGUAGES[2:])
@pytest.mark.parametrize("start", [*({"base": game} for game in GAMES), {"board": "track"}, {"board": "map"}], ids=str)
def test_a_new_pack_is_the_english_one_translated(start, lang, tmp_path):
    for code in ("en", lang):
        new_pack(tmp_path / code / "Game", lang=code, **start)
    english, other = (shown_texts(tmp_path / code / "Game", code) for code in ("en", lang))
    assert boardkit.load_pack(tmp_path / lang / "Game").languages == (lang,)
    assert other.keys() == english.keys()
    # Only a name may be the same in both. It has no word in lower case, apart from an Italian "di".
    assert [text for key, text in other.items() if text == english[key] and re.search(r" (?!di )[a-z]", text)] == []
