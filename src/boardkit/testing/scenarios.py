"""Plays a scenario: given this position and these dice, expect this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from boardkit.engine.players import Player
from boardkit.engine.runner import Answer
from boardkit.errors import BoardkitError, Fault
from boardkit.game.decisions import Decision
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.loading.nodes import Node
from boardkit.testing.answers import ATTEMPTS, PAUSES, open_question, right_answer
from boardkit.testing.expectations import unmet
from boardkit.testing.findings import Broken
from boardkit.testing.naming import groups_by_name, with_seats, zones_by_name
from boardkit.text import Phrase

_MOVES_LISTED = 12


class Scenario:
    """One scenario of a pack, made by `load_scenarios`. `str()` gives its name."""

    def __init__(self, pack: Pack, players: Sequence[str], node: Node) -> None:
        self._pack = pack
        self._players = list(players)
        self._node = node
        self.name: str = node.child("name").value

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}>"

    def run(self) -> list[Fault]:
        """What did not go as expected, each at its line of the file."""
        node = self._node
        at = node.child("given").head
        try:
            game = self._start()
            for step in node.child("steps").items():
                ((verb, argument),) = step.entries().items()
                at = argument.head
                if verb != "expect":
                    _STEPS[verb](game, argument.plain())
                elif faults := unmet(_cards_drawn(game), argument):
                    return faults
            return unmet(_cards_drawn(game), node.child("expect"))
        except Broken as broken:
            return [at.fault(broken.message)]
        except BoardkitError as error:
            return [at.fault(Phrase("{cause}", cause=error.args[0]))]

    def check(self) -> None:
        """`run` for a test: raises AssertionError with every fault."""
        __tracebackhide__ = True
        if faults := self.run():
            raise AssertionError("\n".join([self.name, *(fault.text() for fault in faults)]))

    def _start(self) -> Game:
        written = self._node.plain()
        players = [Player(name, written.get("ages", {}).get(name)) for name in self._players]
        position = self._position(written["given"]) if "given" in written else None
        seed, options = written.get("seed", 0), written.get("options")
        lang = self._pack.languages[0]
        return self._pack.new_game(players, seed, options, lang=lang, position=position, manual_chance=True)

    def _position(self, given: dict[str, Any]) -> dict[str, Any]:
        seats = {name: seat for seat, name in enumerate(self._players)}

        def by_seat(value: Any) -> Any:
            return {seats.get(name, name): item for name, item in value.items()} if isinstance(value, dict) else value

        position = {field: by_seat(value) for field, value in given.items()}
        position["turn"] = seats.get(given.get("turn", ""), 0)
        position["decks"] = {deck: {"top": top} for deck, top in given.get("decks", {}).items()}
        rules, players = self._pack.rules, self._players
        variables = {name: with_seats(rules, players, name, one) for name, one in given.get("variables", {}).items()}
        position["variables"] = {
            name: by_seat(one) if rules.variables[name].per_player else one for name, one in variables.items()
        }
        groups, zones = groups_by_name(rules, players), zones_by_name(rules, players)
        position["pieces"] = {groups[name].id: squares for name, squares in given.get("pieces", {}).items()}
        position["cards"] = {zones.get(holder, holder): cards for holder, cards in position.get("cards", {}).items()}
        position["out"] = [seats[name] for name in given.get("out", ())]
        return position


def _cards_drawn(game: Game) -> Game:
    """Cards that the scenario has not put on top of their deck come from its seed."""
    while game.chance is not None and game.chance.source.startswith("deck:"):
        game.settle()
    return game


def _waiting(game: Game, step: str) -> Broken:
    """The step does not fit what the game is waiting for."""
    decision = game.decision
    if game.chance is not None:
        kind, _, name = game.chance.source.partition(":")
        return Broken("waits.dice" if kind == "dice" else "waits.chance", step=step, name=name or kind)
    if decision is None:
        return Broken("waits.over", step=step)
    moves = [move.id for move in decision.moves[:_MOVES_LISTED]] + ["…"] * (len(decision.moves) > _MOVES_LISTED)
    key = "waits.challenge" if decision.kind in (*PAUSES, *ATTEMPTS) else "waits.move"
    return Broken(key, step=step, player=game.players[decision.seat].name, moves=moves)


def _outcome(game: Game, written: Any) -> Any:
    assert game.chance is not None
    return next((one for one in game.chance.outcomes if str(one).lower() == str(written).lower()), written)


def _roll(game: Game, written: Any) -> None:
    faces = written if isinstance(written, list) else [written]
    decision = _cards_drawn(game).decision
    if decision is not None and decision.kind == "roll":
        game.play("roll")
    if game.chance is None or not game.chance.source.startswith("dice:"):
        raise _waiting(game, "roll")
    since, dice = len(game.log), game.chance.source.removeprefix("dice:")
    for count, face in enumerate(faces, 1):
        game.settle(_outcome(game, face))
        if any(event["type"] == "roll" for event in game.events(None, since)):
            if count < len(faces):
                raise Broken("scenario.too_many_faces", name=dice, count=count)
            return
    raise Broken("scenario.too_few_faces", name=dice)


def _chance(game: Game, written: Any) -> None:
    if _cards_drawn(game).chance is None:
        raise _waiting(game, "chance")
    game.settle(_outcome(game, written))


def _play(game: Game, written: str | int) -> None:
    decision = _cards_drawn(game).decision
    move = None if decision is None else _move_named(decision, str(written))
    if move is None:
        raise _waiting(game, f"play: {written}")
    game.play(move)


def _move_named(decision: Decision, name: str) -> str | None:
    """A move by its id, by the end of its id, or by its label."""
    by_end = [move.id for move in decision.moves if move.id.endswith((f":{name}", f"/{name}"))]
    by_label = [move.id for move in decision.moves if move.label == name]
    by_id = [move.id for move in decision.moves if move.id == name]
    return next((found[0] for found in (by_id, by_label, by_end) if len(found) == 1), None)


def _next_attempt(game: Game, step: str) -> Decision:
    while (decision := _cards_drawn(game).decision) is not None and decision.kind in PAUSES:
        game.play(decision.moves[0])
    if decision is None or (decision.kind not in ATTEMPTS and decision.input is None):
        raise _waiting(game, step)
    return decision


def _answer(game: Game, written: str | float) -> None:
    decision = _next_attempt(game, "answer")
    if decision.input is not None:
        game.play(Answer(str(written)))
    elif move := _move_named(decision, str(written)):
        game.play(move)
    else:
        raise Broken("scenario.no_such_choice", name=written, choices=[move.label for move in decision.moves])


def _challenge(game: Game, result: str) -> None:
    """The player who drew the card passes or gives up, and anybody else gives up."""
    decision: Decision | None = _next_attempt(game, "challenge")
    drawer, since = (game.view()["scene"] or {}).get("seat"), len(game.log)
    while decision is not None and not any(event["type"] == "challenge" for event in game.events(None, since)):
        question = open_question(game, decision.seat)
        if decision.kind not in ATTEMPTS:
            game.play("success" if decision.kind == "judge" else "keep_mark")
        elif question is not None and result == "won" and decision.seat == drawer:
            game.play(right_answer(question, decision, game.lang))
        else:
            game.play("give_up")
        decision = game.decision


def _time_up(game: Game, called: bool) -> None:
    if called:
        _cards_drawn(game).time_up()


_STEPS: dict[str, Any] = {
    "roll": _roll,
    "chance": _chance,
    "play": _play,
    "answer": _answer,
    "challenge": _challenge,
    "time_up": _time_up,
}
