"""Lists what the translations of the interface and of the bundled games lack: `python tests/untranslated.py`.

A sentence that is missing, or whose blanks have changed, is shown in English until it is written. So is a game's text
whose English differs from the column `en` of its row.
"""

import json
import re

import click

from boardkit.apps.cli import main
from boardkit.apps.cli.french_help import french_texts, help_keys
from boardkit.loading.building import Build
from boardkit.loading.chain import read_chain
from boardkit.loading.nodes import FaultLog
from boardkit.loading.translations.merging import interface_sentences
from boardkit.text.locales import LANGUAGES, shipped

GAMES = ("puydomoise", "wine_cellar")
# These are the quiz cards, which exist in French and English only.
QUIZ_CARDS = re.compile(r"decks\.(?!surprises\.|missions\.|bottles\.\w+\.\w+\.text)\w+\.cards\.")


def lacking(lang):
    sentences = interface_sentences().items()
    return {key: text["en"] for key, text in sentences if lang not in text.translations(lang, lang)}


def lacking_in_game(game, lang):
    """The texts that a variant in this language would inherit in English. A place's name needs no translation."""
    report = FaultLog()
    sheets = Build(read_chain(game, report), {}, report, deep=False, more_languages=[lang]).translations
    places = {key for key, text in sheets.texts.items() if key.startswith("board.squares.") and not text.entries()}
    keys = (key for key in sheets.texts if key not in places and not QUIZ_CARDS.match(key))
    return {key: sheets.originals[key]["en"] for key in keys if not sheets.written(key, lang)}


def unused(lang):
    return sorted(shipped(lang).keys() - interface_sentences().keys())


def lacking_help():
    context, found = click.Context(main), {}
    context.meta["boardkit.lang"] = "en"
    for command in (main.get_command(context, name) for name in main.list_commands(context)):
        helped = [((command.name,), command.help)]
        helped += [(help_keys(command, one), one.help) for one in command.params if isinstance(one, click.Option)]
        found |= {keys[0]: text for keys, text in helped if text and french_texts().keys().isdisjoint(keys)}
    return found


if __name__ == "__main__":
    files = {f"text/messages/{lang}.yaml": (lacking(lang), unused(lang)) for lang in LANGUAGES[2:]}
    for game in GAMES:
        files |= {f"{game}/translations/{lang}.csv": (lacking_in_game(game, lang), []) for lang in LANGUAGES[2:]}
    for file, (texts, spare) in (files | {"text/messages/french_help.yaml": (lacking_help(), [])}).items():
        print(f"# {file} lacks {len(texts)}" + (f", and no longer needs: {', '.join(spare)}" if spare else ""))
        for key, text in texts.items():
            print(f"{key}: {json.dumps(text, ensure_ascii=False)}")
