"""What a box says of its game, for the terminal, the browser and the printed booklet alike."""

from __future__ import annotations

from typing import Literal, NamedTuple

from boardkit.game.pack import Pack
from boardkit.text import translate
from boardkit.text.catalogs import RENDER as MESSAGES


class Passage(NamedTuple):
    kind: Literal["heading", "item", "text"]
    words: str


def facts(pack: Pack, lang: str) -> str:
    """How many play, from what age, and for how long."""
    counts, box = pack.player_counts, pack.rules.box
    key = "facts.players" if len(counts) > 1 else "facts.players.exactly"
    told = [MESSAGES(key, min=counts[0], max=counts[-1])]
    given = {"age": box.age, "minutes": box.minutes}
    told += [MESSAGES(f"facts.{name}", value=value) for name, value in given.items() if value is not None]
    return " · ".join(fact.render(lang) for fact in told)


def rule_paragraphs(pack: Pack, lang: str) -> list[list[Passage]]:
    """The pack's `rules`: blank lines part paragraphs, "# " starts a heading and "- " an item."""
    paragraphs: list[list[Passage]] = [[]]
    for row in map(str.strip, translate(pack.rules.box.rule_book, lang).splitlines()):
        passages = paragraphs[-1]
        if not row:
            paragraphs.append([])
        elif row.startswith(("# ", "- ")):
            passages.append(Passage("heading" if row[0] == "#" else "item", row[2:]))
        elif passages and passages[-1].kind != "heading":
            passages[-1] = Passage(passages[-1].kind, f"{passages[-1].words} {row}")
        else:
            passages.append(Passage("text", row))
    return [passages for passages in paragraphs if passages]
