"""A language is added to a pack as a teacher would: through the command, and a sheet."""

import csv
import io

import openpyxl
import pytest
from click.testing import CliRunner
from untranslated import lacking

from boardkit import check_pack, load_pack
from boardkit.apps.cli import main
from boardkit.loading.translations.merging import interface_sentences
from boardkit.text import Phrase
from boardkit.text.locales import LANGUAGES, shipped
from boardkit.text.phrases import blanks_in

PACK = """\
name: {fr: La course, en: The race}
languages: [fr, en]
constants: {prize: 3}
rules: {fr: "Gagnez {prize} points.", en: "Win {prize} points."}
board: {length: 2, squares: {2: {effects: win}}}
dice: {die: {faces: [1]}}
decks:
  quiz:
    cards:
      - {name: Le chat, challenge: {kind: text, prompt: "Qui miaule ?", answer: le chat}}
      - {name: "=Le chien", challenge: {kind: number, prompt: "Combien de pattes ?", answer: 4}}
turn:
  - roll
  - say: {fr: "{me} [avance|avancent].", en: "{me} [walks|walk]."}
  - move: roll
"""
PROMPT = "decks.quiz.cards.quiz_01.challenge.prompt"


def run(*args, status=0, **settings):
    result = CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False, **settings)
    assert result.exit_code == status, result.output
    return result.output


def rows_of(file):
    return {row["key"]: row for row in csv.DictReader(io.StringIO(file.read_text("utf-8-sig")))}


def fill(file, lang, translations):
    rows = rows_of(file)
    for key, wording in translations.items():
        rows[key][lang] = wording
    with file.open("w", encoding="utf-8", newline="") as out:
        writer = csv.DictWriter(out, next(iter(rows.values())), delimiter=",")
        writer.writeheader()
        writer.writerows(rows.values())


@pytest.fixture
def base(tmp_path):
    (folder := tmp_path / "race").mkdir()
    (folder / "pack.yaml").write_text(PACK, "utf-8")
    return folder


def add(folder, lang, translations, more=""):
    sheet = folder / f"{lang}.csv"
    run("translate", folder, "--to", lang, "-o", sheet)
    fill(sheet, lang, translations)
    with (folder / "pack.yaml").open("a", encoding="utf-8") as file:
        file.write(f"translations:\n  {lang}: {sheet.name}\n{more}")
    return sheet


def edit(folder, old, new):
    (folder / "pack.yaml").write_text((folder / "pack.yaml").read_text("utf-8").replace(old, new), "utf-8")


def variant_of(base, text=""):
    (folder := base.with_name("variant")).mkdir()
    (folder / "pack.yaml").write_text(f"extends: ../race\n{text}", "utf-8")
    return folder


def test_the_sheet_holds_the_packs_texts_and_the_interface(base):
    run("translate", base, "--to", "OC", "-o", base / "oc.csv")
    rows = rows_of(base / "oc.csv")
    assert rows["name"] == {"key": "name", "fr": "La course", "en": "The race", "oc": "", "notes": ""}
    assert rows["turn.2.say"]["fr"] == "{me} [avance|avancent]."
    assert "decks.quiz.cards.quiz_02.challenge.answer" not in rows
    assert {"Roll", "Rules", "Banknotes", "stop playing"} <= {row["en"] for row in rows.values()}


@pytest.mark.parametrize("lang", ["oc", "gsw", "pt-BR", "qaa"])
def test_a_variant_adds_a_language_a_little_at_a_time(base, lang):
    variant = variant_of(base)
    add(variant, lang, {"name": "La corsa", "rules": "Ganhatz {prize} punts."})
    assert load_pack(variant).languages == ("fr", "en", lang)
    shown = run("rules", variant, "--lang", lang.lower().replace("-", "_"))
    assert "La corsa" in shown and "Ganhatz 3 punts." in shown
    assert "walks." in run("play", variant, "--lang", lang, "-p", "2", "--seed", "1")
    [warning] = check_pack(variant)
    assert warning.warning and f"in “{lang}” for 6 texts" in warning.text()
    assert (warning.file, warning.line) == (str(variant / "pack.yaml"), 2)


def test_listing_a_language_gives_one_warning_for_all_that_is_inherited(tmp_path):
    (tmp_path / "pack.yaml").write_text("extends: puydomoise\nlanguages: [fr, de, en]\n", "utf-8")
    [warning] = check_pack(tmp_path)
    assert warning.warning and warning.line == 2


def test_a_plain_text_keeps_its_own_languages(base):
    add(base, "de", {"decks.quiz.cards.quiz_01.name": "Die Katze"})
    pack = load_pack(base)
    assert [pack.card("quiz_01", lang)["name"] for lang in ("de", "en", "fr")] == ["Die Katze", "Le chat", "Le chat"]


@pytest.mark.parametrize(
    ("wording", "told"),
    [("Avança.", "has lost {me}"), ("{ieu} avança.", "cannot fill in {ieu}"), ("{me} [a|b", "bracket is missing")],
)
def test_a_damaged_blank_is_named_by_its_cell_and_falls_back(base, wording, told):
    sheet = add(base, "oc", {"turn.2.say": wording})
    [fault] = [fault for fault in check_pack(base) if not fault.warning]
    assert (fault.file, fault.line, fault.column) == (str(sheet), list(rows_of(sheet)).index("turn.2.say") + 2, 4)
    assert told in fault.text()
    assert "walks." in run("play", base, "--lang", "oc", "-p", "2")


def test_a_changed_original_is_not_shown_with_its_old_translation(base):
    sheet = add(base, "de", {PROMPT: "Wer miaut?", "name": "Das Rennen"})
    edit(base, "Qui miaule", "Qui ronronne")
    assert "Wer miaut" not in run("export", base)
    [stale] = [fault for fault in check_pack(base) if fault.file == str(sheet)]
    assert stale.column == 2 and "now reads “Qui ronronne ?”" in stale.text()
    for _ in range(2):
        run("translate", base, "--to", "de", "-o", sheet)
        rows = rows_of(sheet)
        assert (rows[PROMPT]["de"], rows[PROMPT]["notes"]) == ("", "Qui miaule ? → Wer miaut?")
        assert rows["name"]["de"] == "Das Rennen"


def test_a_variant_is_not_blamed_for_its_bases_sheet(base):
    add(base, "de", {PROMPT: "Wer miaut?"})
    variant = variant_of(base, "decks: {quiz: {cards: {remove: quiz_01}}}\n")
    assert ["no translation" in fault.text() for fault in check_pack(variant)] == [True]


def test_a_row_follows_a_card_that_is_renumbered(base):
    add(base, "de", {PROMPT: "Wer miaut?"})
    edit(
        base, "    cards:\n", "    cards:\n      - {name: Neuf, challenge: {kind: text, prompt: Quoi, answer: rien}}\n"
    )
    cards = load_pack(base).data["decks"]["quiz"]["cards"]
    assert [cards[0]["challenge"]["prompt"], cards[1]["challenge"]["prompt"]["de"]] == ["Quoi", "Wer miaut?"]


def test_a_workbook_keeps_what_was_typed_in_it(base):
    file = base / "de.xlsx"
    run("translate", base, "--to", "de", "-o", file)
    book = openpyxl.load_workbook(file)
    [row] = [row[0].row for row in book.active if row[0].value == "name"]
    book.active.cell(row, 4, "Das Rennen")
    book.active.cell(1, 6, "Checked by")
    book.active.cell(row, 6, "class 6B")
    book.save(file)
    run("translate", base, "--to", "de", "-o", file)
    rows = list(openpyxl.load_workbook(file).active.values)
    assert ("name", "La course", "The race", "Das Rennen", "class 6B", None) in rows
    edit(base, "turn:", "translations: {de: de.xlsx}\nturn:")
    assert "Das Rennen" in run("rules", base, "--lang", "de")


@pytest.mark.parametrize(("name", "content"), [("cards.csv", "id,name\na,b\n"), ("es.csv", "key,es\nname,Hola\n")])
def test_another_file_is_never_replaced(base, name, content):
    (base / name).write_text(content)
    assert "left as it is" in run("translate", base, "--to", "de", "-o", base / name, status=1)
    assert (base / name).read_text() == content


def test_an_unknown_language_is_refused_with_the_choices(base):
    assert "fr, en, de, es, it or pt" in run("rules", base, "--lang", "nl", status=2)
    assert "not a language’s code" in run("translate", base, "--to", "German!", status=2)


@pytest.mark.parametrize(("args", "env"), [(["--lang", "fr"], {}), ([], {"LANG": "fr_CA.UTF-8"})])
def test_help_is_in_french_too(args, env):
    assert "Commandes :" in run("--help", *args, env=env)
    shown = run("play", "--help", *args, env=env)
    assert shown.startswith("Utilisation : ") and "Fixer le hasard" in shown and "Afficher cette aide" in shown
    assert "Fix the luck" in run("play", "--help")


def test_a_regional_language_survives_an_export_to_sheets(base, tmp_path):
    add(base, "pt-BR", {PROMPT: "Quem mia?"})
    run("export", base, "--sheets", tmp_path / "out", "--format", "csv")
    assert "(pt-BR)" in (tmp_path / "out/decks/quiz.csv").read_text("utf-8")
    assert load_pack(tmp_path / "out").data == load_pack(base).data


@pytest.mark.parametrize(
    ("lang", "team", "typed", "shown"),
    [
        ("de", "Die Füchse", "regeln\n\n\n", ["Jederzeit möglich", "Win 3 points", "Die Füchse gewinnen das Spiel!"]),
        ("es", "Los Lobos", "reglas\n\n\n", ["En cualquier momento", "Win 3 points", "¡Los Lobos ganan la partida!"]),
        ("it", "I Lupi", "regole\n\n\n", ["In qualsiasi momento", "occa ai Lupi", "I Lupi vincono la partita!"]),
        ("pt", "Os Lobos", "regras\n\n\n", ["A qualquer momento", "ez dos Lobos", "Os Lobos vencem a partida!"]),
        ("fr", "Les Marmottes", "\n\n", ["aux Marmottes de jouer", "Les Marmottes avancent", "Marmottes gagnent la"]),
    ],
)
def test_a_team_plays_in_the_terminal(base, lang, team, typed, shown):
    told = run("play", base, "--lang", lang, "-p", f"{team},@random", input=typed)
    assert [words for words in shown if words not in told] == []


def test_a_pack_in_german_is_shown_in_german(base):
    variant = variant_of(base, "languages: [de]\nname: Das Rennen\n")
    assert "Personen" in run("rules", variant, env={"LANG": "fr_FR.UTF-8"})
    assert "das Spiel!" in run("play", variant, "-p", "@random,@random", env={"LANG": "fr_FR.UTF-8"})
    assert "Ziel" in run("render", variant, "-o", "-")
    assert "joueurs" in run("rules", variant, "--lang", "fr")


@pytest.mark.parametrize("lang", LANGUAGES[2:])
def test_shipped_sentences_have_sound_forms(lang):
    sentences = interface_sentences()
    for key in shipped(lang).keys() & sentences.keys():
        values = dict.fromkeys(blanks_in(shipped(lang)[key]), 2)
        assert "|" not in Phrase(shipped(lang)[key], **values).render(lang), key


@pytest.mark.parametrize("lang", LANGUAGES[2:])
def test_a_shipped_language_has_every_sentence(lang):
    assert lacking(lang) == {}, f"add these to src/boardkit/text/messages/{lang}.yaml"
