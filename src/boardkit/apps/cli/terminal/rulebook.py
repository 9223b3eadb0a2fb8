"""Lays out a pack's title, rules, legend and options for the terminal."""

from __future__ import annotations

from collections import Counter

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from boardkit import Option, Pack, translate
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.wording import line
from boardkit.render.facts import Passage, facts, rule_paragraphs


def title_card(pack: Pack, lang: str) -> RenderableType:
    body = [line(translate(pack.rules.box.description, lang))] if pack.rules.box.description else []
    return pieces.card(translate(pack.name, lang), [*body, line(facts(pack, lang), "dim")], "yellow")


def rules(material: Palette) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for passages in rule_paragraphs(material.pack, material.lang):
        parts += ["", *map(_drawn, passages)]
    notice = material.text(material.rules.box.notice)
    parts = parts or ["", line(material.say("rules.none"), "dim")]
    return [*parts, "", line(notice, "bold")] if notice else parts


def _drawn(passage: Passage) -> RenderableType:
    if passage.kind != "item":
        return line(passage.words, "bold underline" if passage.kind == "heading" else "")
    item = Table.grid(padding=(0, 1))
    item.add_row(" •", line(passage.words))
    return item


def legend(material: Palette) -> list[RenderableType]:
    """A table that explains each kind of square, and each individual square that has its own text or figures."""
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(max_width=20, overflow="fold")
    table.add_column(overflow="fold")
    used = Counter(square.kind for square in material.squares.values())
    for kind, entry in material.rules.looks.kinds.items():
        if used[kind] and (entry.legend or entry.name):
            sign = Text(material.signs[kind] * material.style.has_tiles, material.colour("kinds", kind) or "yellow")
            table.add_row(sign, line(material.name("kinds", kind), "bold"), line(material.text(entry.legend)))
    for name, square in material.squares.items():
        if square.text:
            table.add_row("", line(material.square(name), "bold"), line(material.text(square.legend)))
    for name, facts_of_square in material.square_facts.items():
        table.add_row("", line(material.square(name), "bold"), line(facts_of_square))
    return ["", line(material.say("legend"), "bold underline"), table] if table.row_count else []


def option_value(option: Option, value: object, material: Palette) -> str:
    if option.choices is not None:
        return material.text(option.choices[str(value)])
    return material.say.value(value)


def options(material: Palette) -> list[RenderableType]:
    table = Table.grid(padding=(0, 2))
    for option in material.pack.options.values():
        default = str(option.default).lower() if isinstance(option.default, bool) else option.default
        choices = [f"  {name}: {material.text(label)}" for name, label in (option.choices or {}).items()]
        table.add_row(line(f"{option.id}={default}", "bold"), line("\n".join([material.text(option.name), *choices])))
    return ["", line(material.say("options"), "bold underline"), table] if table.row_count else []
