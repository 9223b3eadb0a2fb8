"""Builds a one-turn game in which an author can try out one card."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping, Sequence

from boardkit.engine.model import Card, PackData
from boardkit.engine.players import Player
from boardkit.errors import DataPath, SetupError
from boardkit.game.game import Game
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.loading import export_json, load_resolved
from boardkit.rules.tree import Tree, TurnName
from boardkit.text import did_you_mean, wordings
from boardkit.text.catalogs import AUTHORING as MESSAGES


def card_trial(
    pack: Pack,
    card: str,
    players: Sequence[Player] = (),
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    lang: str | None = None,
    plugins: Mapping[str, object] | None = None,
) -> Game:
    """After the usual set-up, the first player takes the card's challenge, follows its effects, or else reads it.

    The card is named by its id, by `deck/id` or by its title. Bots fill the seats that the pack needs.
    """
    tried = _find_card(pack, card)
    seated = list(players) or [Player()]
    seated += [Player(bot="greedy")] * (pack.player_counts[0] - len(seated))
    position = _position_after_setup(pack.new_game(seated, seed, options, lang=lang), tried)
    trial = load_resolved(_one_turn_pack(pack, tried), plugins)
    return trial.new_game(seated, seed, options, lang=lang, position=position)


def _find_card(pack: Pack, name: str) -> Card:
    cards, refs = pack.rules.cards, pack.rules.card_refs
    if name in refs:
        return cards[refs[name]]
    wanted = name.casefold()
    found = [card for card in cards.values() if wanted in (one.casefold() for one in (card.id, *wordings(card.name)))]
    if len(found) > 1:
        raise SetupError(MESSAGES("several_cards", name=name, refs=[card.ref for card in found]))
    if not found:
        known = [*refs, *(title for card in cards.values() for title in wordings(card.name))]
        raise SetupError(MESSAGES("no_card" if cards else "no_cards", name=name, hint=did_you_mean(name, known)))
    return found[0]


def _position_after_setup(game: Game, card: Card) -> dict[str, PackData]:
    """Plays the set-up, and returns the position at the first turn with `card` moved to the top of its deck."""
    while not game.over and not any(event["type"] in ("turn", "skip") for event in game.log):
        game.play(game.bot_move("random"))
    position = {} if game.over else game.position()
    for hand in position.get("cards", {}).values():
        hand[:] = [ref for ref in hand if ref != card.ref]
    position.setdefault("decks", {})[card.deck] = {"top": [card.ref]}
    return position | {"turn": 0, "first": 0, "skips": [], "sightings": []}


def _one_turn_pack(pack: Pack, card: Card) -> dict[str, PackData]:
    data: dict[str, PackData] = json.loads(export_json(pack))
    index, written = next(entry for entry in enumerate(data["decks"][card.deck]["cards"]) if entry[1]["id"] == card.id)
    if card.challenge is not None:
        usual = (one for one in _challenge_arguments(data) if isinstance(one, dict) and one.get("deck") == card.deck)
        turn: list[object] = [{"challenge": next(usual, card.deck)}]
    elif written.get("effects"):
        written.pop("keep", None)
        reads_roll = _reads_roll(compiled(pack).tree, ("decks", card.deck, "cards", index, "effects"))
        turn = ["roll"] * (bool(pack.rules.dice) and reads_roll) + [{"follow": card.deck}]
    else:
        turn = [{"draw": card.deck}, {"read": "card"}]
    # The original turn is kept under `if: false`, because the card's formulas may read names that it declares.
    unused: dict[str, PackData] = {"if": False, "then": [*data.get("turn", ()), *data.get("after_turn", ())]}
    for rule in data.get("house_rules", {}).values():
        unused["then"] += [*rule.pop("before_turn", ()), *rule.pop("after_turn", ())]
    data |= {"turn": [unused, *turn], "after_turn": ["no_winner"]}
    data["messages"] = data.get("messages", {}) | {"event.end.draw": MESSAGES.texts["trial_over"]}
    return {key: value for key, value in data.items() if key not in ("stuck", "clock")}


def _reads_roll(tree: Tree, path: DataPath) -> bool:
    """Whether the list of effects at `path` reads the turn's roll before it throws any dice of its own."""
    depth = len(path)
    throws = (int(node.path[depth]) for node in tree.effects if node.throw and node.path[:depth] == path)
    first_throw = min(throws, default=math.inf)
    earlier = (one for one in tree.formulas if one.path[:depth] == path and int(one.path[depth]) <= first_throw)
    parts = (part for formula in earlier for part in formula.expr.walk())
    return any(isinstance(part, TurnName) and part.name in ("roll", "faces") for part in parts)


def _challenge_arguments(value: object) -> Iterator[object]:
    """Yields the arguments of every `challenge` effect, so that the trial can use the real reader and prize."""
    if isinstance(value, dict):
        if "challenge" in value:
            yield value["challenge"]
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _challenge_arguments(item)
