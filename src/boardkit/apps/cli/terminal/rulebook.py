"""Lays out a pack's title, rules, legend and options for the terminal."""

from __future__ import annotations

from collections import Counter

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from boardkit import Option, Pack, translate
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.wording import line
from boardkit.render.facts import Passage, facts, rule_paragraphs


def title_card(pack: Pack, lang: str) -> RenderableType:
    body = [line(translate(pack.rules.box.description, lang))] if pack.rules.box.description else []
    return pieces.card(translate(pack.name, lang), [*body, line(facts(pack, lang), "dim")], "yellow")


def rules(display: PackDisplay) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for passages in rule_paragraphs(display.pack, display.lang):
        parts += ["", *map(_draw_passage, passages)]
    notice = display.text(display.rules.box.notice)
    parts = parts or ["", line(display.tr("rules.none"), "dim")]
    return [*parts, "", line(notice, "bold")] if notice else parts


def _draw_passage(passage: Passage) -> RenderableType:
    if passage.kind != "item":
        return line(passage.words, "bold underline" if passage.kind == "heading" else "")
    item = Table.grid(padding=(0, 1))
    item.add_row(" •", line(passage.words))
    return item


def legend(display: PackDisplay) -> list[RenderableType]:
    """A table that explains each kind of square, and each individual square that has its own text or figures."""
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(max_width=20, overflow="fold")
    table.add_column(overflow="fold")
    used = Counter(square.kind for square in display.squares.values())
    for kind, entry in display.rules.looks.kinds.items():
        if used[kind] and (entry.legend or entry.name):
            sign = Text(display.signs[kind] * display.style.has_tiles, display.colour("kinds", kind) or "yellow")
            table.add_row(sign, line(display.name("kinds", kind), "bold"), line(display.text(entry.legend)))
    for name, square in display.squares.items():
        if square.text:
            table.add_row("", line(display.square(name), "bold"), line(display.text(square.legend)))
    for name, facts_of_square in display.square_facts.items():
        table.add_row("", line(display.square(name), "bold"), line(facts_of_square))
    return ["", line(display.tr("legend"), "bold underline"), table] if table.row_count else []


def option_value(option: Option, value: object, display: PackDisplay) -> str:
    if option.choices is not None:
        return display.text(option.choices[str(value)])
    return display.tr.value(value)


def options(display: PackDisplay) -> list[RenderableType]:
    table = Table.grid(padding=(0, 2))
    for option in display.pack.options.values():
        default = str(option.default).lower() if isinstance(option.default, bool) else option.default
        choices = [f"  {name}: {display.text(label)}" for name, label in (option.choices or {}).items()]
        table.add_row(line(f"{option.id}={default}", "bold"), line("\n".join([display.text(option.name), *choices])))
    return ["", line(display.tr("options"), "bold underline"), table] if table.row_count else []
