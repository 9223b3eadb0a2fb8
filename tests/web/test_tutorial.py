"""The tutorial, step by step. With BOARDKIT_PICTURES naming a folder, its pictures are taken again."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from boardkit import check_pack, load_pack
from boardkit.text.catalogs import STUDIO as MESSAGES
from support.studios import PATIENCE, Tab, offline, photo, run

FILES = Path(__file__).parents[2] / "docs" / "files"
TYPED = {
    "en": ("cantal.gift", "What colour is a Salers cow?", "Mahogany red", "White", "Grey"),
    "fr": ("cantal-fr.gift", "De quelle couleur est une vache salers ?", "Acajou", "Blanche", "Grise"),
}
expect.set_options(timeout=PATIENCE)


@pytest.mark.parametrize("lang", TYPED)
def test_the_tutorial(browser, runtime, tmp_path, lang):
    quiz, question, right, *wrong = TYPED[lang]

    def t(key, **values):
        return MESSAGES(key if "starter" in key else f"page.{key}", **values).render(lang)

    def picture(name):
        studio.page.mouse.move(0, 0)
        if folder := os.environ.get("BOARDKIT_PICTURES"):
            shot = Image.open(io.BytesIO(studio.page.screenshot())).convert("RGB")
            shot.quantize(method=Image.Quantize.FASTOCTREE).save(
                Path(folder) / f"studio-{name}-{lang}.png", optimize=True
            )

    run("studio", "-o", tmp_path / "studio.html", "--runtime", runtime, "--lang", lang)
    (tmp_path / "photo.jpg").write_bytes(photo())
    with offline(browser, lang, scale=1) as context:
        studio = Tab(context, tmp_path / "studio.html")
        expect(studio.page.locator(".cover img").first).to_have_js_property("complete", True)
        picture("home")
        studio.press(t("starter.track"))
        studio.field(t("title")).fill("Le Cantalou")

        studio.step(2)
        studio.give(t("import"), FILES / quiz)
        studio.press(t("import_replace", deck="Questions", count=3)[:12])
        studio.give(t("add_picture"), tmp_path / "photo.jpg")
        expect(studio.page.locator("img.thumbnail")).to_be_visible()
        studio.settle()
        studio.page.evaluate("scrollTo(0, 0)")
        picture("card")
        studio.press(t("add_card"))
        studio.page.keyboard.type(question)
        studio.settle()
        expect(studio.page.locator(".verdict")).to_have_text(t("faults", count=2))
        studio.field(t("answer")).fill(right)
        for number, text in enumerate(wrong, 1):
            studio.field(f"{t('wrong')} {number}").fill(text)
        studio.press(t("try_card"))
        table = studio.page.frame_locator("iframe")
        table.get_by_role("button", name=right).click()
        expect(table.locator("main.result")).to_be_visible()
        studio.press(t("back"))

        studio.step(3)
        for square, name in (("0", "Aurillac"), ("24", "Puy Mary"), ("2", "Salers")):
            studio.field(t("name_of", id=square)).fill(name)
        studio.field(t("kind_of", id="2")).select_option(label="Question")
        studio.settle()
        studio.page.evaluate("scrollTo(0, 0)")
        picture("board")

        studio.step(4)
        studio.press(t("simulate"))
        expect(studio.page.locator(".answer.yes, .answer.no")).to_be_visible()
        expect(studio.page.locator(".bars li")).to_have_count(4)
        picture("balance")
        studio.page.get_by_role("button", name=t("play"), exact=True).click()
        table.locator("button.start").click()
        expect(table.locator("[data-move]").first).to_be_visible()
        studio.press(t("back"))

        studio.step(5)
        picture("share")
        files = [studio.take(t(f"get_{kind}"), tmp_path) for kind in ("page", "print", "pack", "workbook")]
    assert [file.name for file in files] == [f"le_cantalou.{suffix}" for suffix in ("html", "pdf", "zip", "xlsx")]
    for file in files[2:]:
        rules = load_pack(file).rules
        assert check_pack(file) == [] and len(rules.cards) == 5 and rules.squares["2"].kind == "question"
        assert sum("picture" in card.fields for card in rules.cards.values()) == 1
