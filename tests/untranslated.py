"""Lists what the interface's translations lack, as YAML to fill in: `python tests/untranslated.py`.

A sentence that is missing, or whose blanks have changed, is shown in English until it is written.
"""

import json

import click

from boardkit.apps.cli import main
from boardkit.apps.cli.french_help import french_texts, help_keys
from boardkit.loading.translations.merging import interface_sentences
from boardkit.text.locales import LANGUAGES, shipped


def lacking(lang):
    sentences = interface_sentences().items()
    return {key: text["en"] for key, text in sentences if lang not in text.translations(lang, lang)}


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
    for file, (texts, spare) in (files | {"text/messages/french_help.yaml": (lacking_help(), [])}).items():
        print(f"# {file} lacks {len(texts)}" + (f", and no longer needs: {', '.join(spare)}" if spare else ""))
        for key, text in texts.items():
            print(f"{key}: {json.dumps(text, ensure_ascii=False)}")
