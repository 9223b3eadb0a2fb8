"""The functions that the studio's buttons call. File contents are passed and returned in base 64."""

from __future__ import annotations

import base64
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Literal

from boardkit import BoardkitError, Game, Pack, PackError, load_pack
from boardkit.apps.publishing import page_room
from boardkit.apps.publishing.pages import Part, game_page, table_page
from boardkit.apps.studio.projects import Project, SourcePack, opened, opened_with_faults, zipped
from boardkit.apps.studio.review import finished, remarks
from boardkit.apps.studio.wording import for_teachers, is_reworded, print_flaw
from boardkit.authoring import card_trial
from boardkit.authoring.drafts import Draft, starter_draft
from boardkit.authoring.scaffold import pack_id
from boardkit.errors import Fault
from boardkit.loading.building import Build
from boardkit.loading.chain import Layer
from boardkit.loading.files import QUIZ_SUFFIXES, SHEET_SUFFIXES, WORKBOOK_SUFFIXES, Folder
from boardkit.loading.loader import tab_and_cell
from boardkit.loading.nodes import FaultLog, Node, Place, Source, from_python
from boardkit.loading.sounds import sound_uri, why_refused
from boardkit.render import box_pdf
from boardkit.text import Phrase, fonts, translate
from boardkit.text.catalogs import STUDIO as MESSAGES

_MAX_FAULTS_SHOWN = 8


def start(
    title: str, lang: str, base: str | None = None, board: Literal["track", "map"] = "track", region: Sequence[str] = ()
) -> Project:
    with _in_teachers_words():
        draft = starter_draft(title, lang, base, board, region=region)
    del draft["id"]  # Without an id, `finished` derives one from the current title.
    return Project(draft=draft, origin=SourcePack(base=base, folder=None, files={}))


def start_from_original(base: str, lang: str) -> Project:
    return opened(base)


@contextmanager
def _in_teachers_words() -> Iterator[None]:
    try:
        yield
    except BoardkitError as error:
        message = error.faults[0].message if isinstance(error, PackError) else error.args[0]
        raise BoardkitError(for_teachers(message) if isinstance(message, Phrase) else message) from error


@contextmanager
def _uploaded_temp_file(name: str, content: str, lang: str) -> Iterator[Path]:
    """Writes an uploaded file to a temporary folder. Errors in it are reported under its original name."""
    with tempfile.TemporaryDirectory() as place:
        file = Path(place) / PureWindowsPath(name).name
        file.write_bytes(base64.b64decode(content))
        try:
            yield file
        except PackError as error:
            faults = [fault for fault in error.faults if not fault.warning] or error.faults
            lines = "\n".join(_format_faults(faults, file, lang))
            raise BoardkitError(MESSAGES("not_opened", name=name, faults=lines)) from error


def _format_faults(faults: Sequence[Fault], file: Path, lang: str) -> list[str]:
    lines = []
    for fault in faults[:_MAX_FAULTS_SHOWN]:
        inside = (fault.file or "").removeprefix(str(file)).lstrip("/")
        told = for_teachers(fault.message)
        if not is_reworded(fault.message):
            told = MESSAGES("with_detail", fault=told, detail=fault.message)
        if cell := tab_and_cell(fault):
            line = MESSAGES("in_cell", tab=cell[0], cell=cell[1], fault=told)
        elif fault.line:
            line = MESSAGES("in_file" if inside else "in_line", file=inside, line=fault.line, fault=told)
        else:
            line = told
        lines.append(line.render(lang).replace(f"{file.parent}/", ""))
    more = len(faults) - _MAX_FAULTS_SHOWN
    return lines + ([MESSAGES("more_faults", count=more).render(lang)] if more > 0 else [])


def open_pack(name: str, content: str, lang: str) -> Project | None:
    """Opens an uploaded pack as a project. Returns None if the file holds only cards, and not a whole pack."""
    suffix = PureWindowsPath(name).suffix.lower()
    if suffix not in (*SHEET_SUFFIXES, *QUIZ_SUFFIXES, ".zip", ".json", ".yaml", ".yml"):
        raise BoardkitError(MESSAGES("unknown_file", name=name))
    with _uploaded_temp_file(name, content, lang) as file:
        if suffix in WORKBOOK_SUFFIXES:
            from boardkit.loading.sheets.whole_packs import role_of
            from boardkit.loading.sheets.workbook_reader import read_workbook

            if "settings" not in map(role_of, read_workbook(file.read_bytes(), Source(str(file)), FaultLog()) or ()):
                return None
        elif suffix in SHEET_SUFFIXES + QUIZ_SUFFIXES:
            return None
        project, faults = opened_with_faults(file)
        return {**project, "faults": _format_faults(faults, file, lang)} if faults else project


def cards_in(name: str, content: str, fields: Mapping[str, str], language: str, lang: str) -> dict[str, object]:
    """Reads the cards of a quiz file or a sheet for a deck with these `fields`, with any warnings about the file."""
    with _uploaded_temp_file(name, content, lang) as file:
        report, folder = FaultLog(), Folder(file.parent)
        pack = from_python({"languages": [language], "decks": {"card": {"fields": fields}}}, report)
        pack.value["decks"].value["card"].value["cards"] = Node(file.name, Place(Source(str(file), folder=folder)))
        # Skip the deep checks: they need the game's rules, and will run once the cards are added to the draft.
        build = Build([Layer(pack, "quiz", folder)], {}, report, deep=False)
        faults = [fault for fault in build.reading_faults if fault.file]
        cards = build.resolved and build.resolved.child("decks").child("card").child("cards").plain()
        if not cards:
            raise PackError(faults or [Fault(MESSAGES("no_cards"))])
        summaries = [summary.render(lang) for summary in report.imports.values()]
        categories = next((one for one in report.categories.values() if len(one) == len(cards)), [])
        told = _format_faults(faults, file, lang)
        return {"cards": cards, "categories": categories, "remarks": told, "summary": summaries}


def sound_in(name: str, content: str, lang: str) -> str:
    """An uploaded sound, as a data URI."""
    sound = base64.b64decode(content)
    if (uri := sound_uri(sound)) is None:
        raise BoardkitError(why_refused(name, sound))
    return uri


def font_in(name: str, content: str, lang: str) -> str:
    """An uploaded font, as a data URI."""
    try:
        fonts.embedded(uri := fonts.DATA_URI + content)
    except ValueError as error:
        raise BoardkitError(MESSAGES("bad_font", name=name)) from error
    return uri


def load_valid_pack(draft: Draft) -> Pack:
    try:
        return load_pack(finished(draft))
    except PackError as error:
        raise BoardkitError(MESSAGES("mend_first", fault=for_teachers(error.faults[0].message, draft))) from error


def play(draft: Draft, lang: str) -> str:
    """Opens a room for the draft, and returns the HTML of the page on which it is played."""
    return _open_play_page(load_valid_pack(draft), lang, None)


def try_card(draft: Draft, deck: str, card: str, lang: str) -> str:
    pack = load_valid_pack(draft)
    game = card_trial(pack, f"{deck}/{card}", lang=lang)
    return _open_play_page(game.pack, lang, game)


def _open_play_page(pack: Pack, lang: str, game: Game | None) -> str:
    page_room.open_room(pack, lang, pace=1, game=game)
    return table_page("", lang, {}, {}).html()


def _file_download(draft: Draft, suffix: str, content: bytes, flaws: Sequence[str] = ()) -> dict[str, object]:
    name = pack_id(translate(draft.get("name", ""), draft["languages"][0]))
    return {"name": name + suffix, "content": base64.b64encode(content).decode(), "flaws": flaws}


def page_file(draft: Draft, parts: Mapping[str, tuple[str, str]], project: str, lang: str) -> dict[str, object]:
    available = {name: Part(*part) for name, part in parts.items()}
    return _file_download(draft, ".html", game_page(load_valid_pack(draft), lang, available, project).encode())


def print_file(draft: Draft, paper: str, lang: str, card_size: str = "standard") -> dict[str, object]:
    printout = box_pdf(load_valid_pack(draft), lang=lang, paper=paper, card_size=card_size, force=True)
    flaws = [print_flaw(flaw, draft, lang) for flaw in printout.warnings]
    return _file_download(draft, ".pdf", printout.pdf, flaws) | {"directions": printout.directions}


def workbook_file(draft: Draft, origin: SourcePack, suffix: str, lang: str) -> dict[str, object]:
    # It imports openpyxl, which would delay every opening of the studio.
    from boardkit.authoring.workbook import workbook

    load_valid_pack(draft)
    with _in_teachers_words():
        return _file_download(draft, suffix, workbook(finished(draft), origin["base"], suffix, lang))


def pack_file(draft: Draft, origin: SourcePack, lang: str) -> dict[str, object]:
    has_faults = not all(remark["warning"] for remark in remarks(draft, lang))
    return _file_download(draft, ".zip", zipped(finished(draft), origin, lang, has_faults=has_faults))


def wake() -> None:
    """Does nothing. The page calls it at start-up so that this module is imported before it is first needed."""
