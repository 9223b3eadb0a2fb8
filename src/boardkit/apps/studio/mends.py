"""The one obvious way to mend a fault, where there is one, for the studio to offer as a button."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from boardkit.apps.studio.wording import key_of
from boardkit.engine.model import PackData
from boardkit.errors import DataPath
from boardkit.text import Phrase
from boardkit.text.catalogs import ADVICE


class Mend(TypedDict):
    label: str
    edits: NotRequired[list[tuple[DataPath, PackData]]]
    """New values for the draft. None removes a value."""
    action: NotRequired[str]
    """Or else the name of something that the page does, at the fault's path."""


def mend_for(message: Phrase, path: DataPath, lang: str) -> Mend | None:
    values = message.values

    def edit(label: str, value: PackData = None, at: DataPath = path) -> Mend:
        return Mend(label=ADVICE(f"mend.{label}", value=value).render(lang), edits=[(at, value)])

    def action(name: str) -> Mend:
        return Mend(label=ADVICE(f"mend.{name}").render(lang), action=name)

    match key_of(message):
        case "loading.never_won.because" if path[0] == "constants" and values["most"]:
            return edit("set", values["most"])
        case "loading.goal_out_of_reach":
            return edit("set", values["count"])
        case "loading.too_small" | "loading.too_big" | "proofreading.below_bound" | "proofreading.above_bound":
            return edit("set", values["limit"])
        case "proofreading.price_off_step":
            return edit("set", values["nearest"])
        case "proofreading.too_few_goals" if values["most"] > 1:
            return edit("players", values["most"], ("players", "max"))
        case "proofreading.arrow_unfollowed":
            return edit("remove_arrow")
        case "proofreading.card_unoffered":
            return edit("remove_card")
        case "proofreading.wrong_twice" | "language.road_to_itself":
            return edit("remove")
        case "language.unknown.card" if isinstance(path[-1], int):
            return edit("remove")
        case "loading.no_roads" | "loading.no_road_to":
            return action("roads")
        case "proofreading.square_lacks.card":
            return action("new_card")
    return None
