"""Pages opened from a disk with the network off, and the studio used as an author would."""

import io
from contextlib import contextmanager

from click.testing import CliRunner
from PIL import Image, ImageDraw

from boardkit.apps.cli import main
from support.browsers import UNSTAGED, DecisionForms

LAPTOP = {"width": 1280, "height": 760}
PATIENCE = 120_000


def run(*words):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def photo():
    """A mountain, as a phone held upright stores it: lying down, with a note to turn it, and where it was taken."""
    picture = Image.new("RGB", (2400, 1600), "#9cd0f0")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((1800, 150, 2100, 450), "#ffe27a")
    pen.polygon([(0, 1300), (900, 400), (1400, 1000), (1800, 750), (2400, 1300), (2400, 1600), (0, 1600)], "#4f8a4b")
    notes = Image.Exif()
    notes[0x0112], notes[0x010E] = 6, "taken at home"
    picture.rotate(90, expand=True).save(file := io.BytesIO(), "JPEG", exif=notes)
    return file.getvalue()


@contextmanager
def offline(browser, locale="en-GB", scale=0.25):
    """A browser with no network. The test fails if a page reports an error or asks for anything."""
    options = {"viewport": LAPTOP, "device_scale_factor": scale, "reduced_motion": "reduce"}
    with browser.new_context(offline=True, locale=locale, **options) as context:
        context.add_init_script(UNSTAGED)
        context.set_default_timeout(PATIENCE)
        trouble = []
        context.on("console", lambda line: line.type in ("error", "warning") and trouble.append(line.text))
        context.on("weberror", lambda error: trouble.append(str(error.error)))
        context.on("request", lambda asked: asked.url.startswith("http") and trouble.append(asked.url))
        yield context
        assert trouble == [], trouble


class Tab(DecisionForms):
    def __init__(self, context, file):
        self.page = context.new_page()
        self.page.goto(file.as_uri())
        self.page.wait_for_selector("main")

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, name):
        self.button(name).press("Enter")

    def give(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(file)

    def take(self, button, folder):
        with self.page.expect_download() as download:
            self.press(button)
        download.value.save_as(folder / download.value.suggested_filename)
        return folder / download.value.suggested_filename

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def step(self, number):
        self.page.locator("header nav button").nth(number - 1).click()

    def settle(self):
        """Waits until the studio has drawn and checked all that was typed."""
        self.page.wait_for_selector("main.editor")
        self.page.wait_for_selector(".veil, [aria-busy=true]", state="detached")
