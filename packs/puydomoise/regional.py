"""Adapts the starter to a real region: a tour of its towns, and decks named after the main ones."""

from __future__ import annotations

from pathlib import Path

import yaml

from boardkit.authoring.regions import QuestionWriter, RegionalDraft, Site

_CARDS_PER_DECK = 10
_FEWEST_TOWNS_FOR_FIVE_DECKS = 30
_ICONS = ("crown", "leaf", "sun", "diamond", "moon")


def adapt(draft: RegionalDraft) -> None:
    draft.texts = yaml.safe_load(Path(__file__).with_name("regional.yaml").read_text(encoding="utf-8"))
    region, board = draft.region, draft.settings["replace"]["board"]
    own = draft.own_towns()
    if len(own) > board["length"] + 1:
        # The last square moves to the end of the longer track.
        board["squares"][len(own) - 1] = board["squares"].pop(board["length"])
        board["length"] = len(own) - 1
    towns = [*own, *region.towns(board["length"] + 1 - len(own), beside=own)]
    main_towns = region.main_towns(5 if len(towns) >= _FEWEST_TOWNS_FOR_FIVE_DECKS else 3, towns)
    names = _square_names(draft, region.tour(towns), board["length"])
    board["squares"] = {number: board["squares"].get(number, {}) | {"name": name} for number, name in enumerate(names)}
    draft.settings["description"] = draft.say("description")
    draft.settings["credits"] = draft.say("credits")
    draft.settings["decks"]["add"] = _decks(draft, towns, main_towns)


def _square_names(draft: RegionalDraft, tour: list[Site], length: int) -> list[str]:
    """Spaces the towns along the track. With too few of them, a square between two is named after the next."""
    towns = {round(at * length / (len(tour) - 1)): town for at, town in enumerate(tour)}
    names = []
    for number in range(length + 1):
        ahead = min(at for at in towns if at >= number)
        key = f"towards.{min(ahead - number, 3)}"
        names.append(draft.say(key, town=towns[ahead].name) if ahead > number else towns[ahead].name)
    return names


def _decks(draft: RegionalDraft, towns: list[Site], main_towns: list[Site]) -> dict[str, object]:
    writer, decks = QuestionWriter(towns, main_towns, draft.lang), dict[str, object]()
    colours = [looks.colour for looks in draft.base.rules.looks.decks.values()]
    for main, icon, colour in zip(main_towns, _ICONS, colours, strict=False):
        # The die's last face is called `any`, and the others are named after the decks.
        name = draft.new_id(f"{main.name} deck" if main.name.lower() == "any" else main.name)
        nearby = sorted(towns, key=lambda town: (town.nearest(main_towns) is not main, main.km_to(town)))
        cards = writer.cards(nearby[: max(len(towns) // len(main_towns), 6)], _CARDS_PER_DECK)
        rows = [{"id": f"{name}_{number:02}"} | card for number, card in enumerate(cards, 1)]
        decks[name] = {"name": main.name, "icon": icon, "colour": colour, "cards": draft.write_sheet(name, rows)}
    return decks
