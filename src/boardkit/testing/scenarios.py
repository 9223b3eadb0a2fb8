"""Plays a scenario: a test that gives a position and some dice, and states what must follow."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from boardkit.engine.model import PackData
from boardkit.engine.players import Player
from boardkit.engine.runner import Answer
from boardkit.errors import BoardkitError, Fault
from boardkit.game.decisions import Decision
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.loading.nodes import Node
from boardkit.testing.driver import ATTEMPT_KINDS, PAUSE_KINDS, open_question, right_answer
from boardkit.testing.expectations import MAX_MOVES_LISTED, groups_by_name, unmet, with_seats, zones_by_name
from boardkit.testing.failures import CheckFailed
from boardkit.text import Phrase


class Scenario:
    """One scenario of a pack, made by `load_scenarios`. `str()` gives its name."""

    def __init__(self, pack: Pack, players: Sequence[str], node: Node) -> None:
        self._pack = pack
        self._player_names = list(players)
        self._scenario_node = node
        self.name: str = node.child("name").value

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}>"

    def run(self) -> list[Fault]:
        """Plays the scenario, and returns a fault for each unmet expectation, with its line in the file."""
        node = self._scenario_node
        at = node.child("given").head
        try:
            game = self._start_game()
            for step in node.child("steps").items():
                ((verb, argument),) = step.entries().items()
                at = argument.head
                if verb != "expect":
                    _STEP_RUNNERS[verb](game, argument.plain())
                elif faults := unmet(_settle_draws(game), argument):
                    return faults
            return unmet(_settle_draws(game), node.child("expect"))
        except CheckFailed as broken:
            return [at.fault(broken.message)]
        except BoardkitError as error:
            return [at.fault(Phrase("{cause}", cause=error.args[0]))]

    def check(self) -> None:
        """Calls `run` from a test, and raises AssertionError with every fault."""
        __tracebackhide__ = True
        if faults := self.run():
            raise AssertionError("\n".join([self.name, *(fault.text() for fault in faults)]))

    def _start_game(self) -> Game:
        written = self._scenario_node.plain()
        players = [Player(name, written.get("ages", {}).get(name)) for name in self._player_names]
        position = self._starting_position(written["given"]) if "given" in written else None
        seed, options = written.get("seed", 0), written.get("options")
        lang = self._pack.languages[0]
        return self._pack.new_game(players, seed, options, lang=lang, position=position, manual_chance=True)

    def _starting_position(self, given: dict[str, PackData]) -> dict[str, PackData]:
        seats = {name: seat for seat, name in enumerate(self._player_names)}

        def by_seat(value: PackData) -> PackData:
            return {seats.get(name, name): item for name, item in value.items()} if isinstance(value, dict) else value

        position = {field: by_seat(value) for field, value in given.items()}
        position["turn"] = seats.get(given.get("turn", ""), 0)
        position["decks"] = {deck: {"top": top} for deck, top in given.get("decks", {}).items()}
        rules, players = self._pack.rules, self._player_names
        variables = {name: with_seats(rules, players, name, one) for name, one in given.get("variables", {}).items()}
        position["variables"] = {
            name: by_seat(one) if rules.variables[name].per_player else one for name, one in variables.items()
        }
        groups, zones = groups_by_name(rules, players), zones_by_name(rules, players)
        position["pieces"] = {groups[name].id: squares for name, squares in given.get("pieces", {}).items()}
        position["cards"] = {zones.get(holder, holder): cards for holder, cards in position.get("cards", {}).items()}
        position["out"] = [seats[name] for name in given.get("out", ())]
        return position


def _settle_draws(game: Game) -> Game:
    """Settles any pending card draws from the seed. The scenario did not put those cards on top of their deck."""
    while game.chance is not None and game.chance.source.startswith("deck:"):
        game.settle()
    return game


def _unexpected_step(game: Game, step: str) -> CheckFailed:
    """Builds the error for a step that does not fit, saying what the game is waiting for instead."""
    decision = game.decision
    if game.chance is not None:
        kind, _, name = game.chance.source.partition(":")
        return CheckFailed("waits.dice" if kind == "dice" else "waits.chance", step=step, name=name or kind)
    if decision is None:
        return CheckFailed("waits.over", step=step)
    moves = [move.id for move in decision.moves[:MAX_MOVES_LISTED]] + ["…"] * (len(decision.moves) > MAX_MOVES_LISTED)
    key = "waits.challenge" if decision.kind in (*PAUSE_KINDS, *ATTEMPT_KINDS) else "waits.move"
    return CheckFailed(key, step=step, player=game.players[decision.seat].name, moves=moves)


def _chance_outcome_named(game: Game, written: PackData) -> PackData:
    assert game.chance is not None
    return next((one for one in game.chance.outcomes if str(one).lower() == str(written).lower()), written)


def _run_roll_step(game: Game, written: PackData) -> None:
    faces = written if isinstance(written, list) else [written]
    decision = _settle_draws(game).decision
    if decision is not None and decision.kind == "roll":
        game.play("roll")
    if game.chance is None or not game.chance.source.startswith("dice:"):
        raise _unexpected_step(game, "roll")
    since, dice = len(game.log), game.chance.source.removeprefix("dice:")
    for count, face in enumerate(faces, 1):
        game.settle(_chance_outcome_named(game, face))
        if any(event["type"] == "roll" for event in game.events(None, since)):
            if count < len(faces):
                raise CheckFailed("scenario.too_many_faces", name=dice, count=count)
            return
    raise CheckFailed("scenario.too_few_faces", name=dice)


def _run_chance_step(game: Game, written: PackData) -> None:
    if _settle_draws(game).chance is None:
        raise _unexpected_step(game, "chance")
    game.settle(_chance_outcome_named(game, written))


def _run_play_step(game: Game, written: str | int) -> None:
    decision = _settle_draws(game).decision
    move = None if decision is None else _move_named(decision, str(written))
    if move is None:
        raise _unexpected_step(game, f"play: {written}")
    game.play(move)


def _move_named(decision: Decision, name: str) -> str | None:
    """Finds the one move whose id, label or end of id is `name`."""
    by_end = [move.id for move in decision.moves if move.id.endswith((f":{name}", f"/{name}"))]
    by_label = [move.id for move in decision.moves if move.label == name]
    by_id = [move.id for move in decision.moves if move.id == name]
    return next((found[0] for found in (by_id, by_label, by_end) if len(found) == 1), None)


def _advance_to_attempt(game: Game, step: str) -> Decision:
    while (decision := _settle_draws(game).decision) is not None and decision.kind in PAUSE_KINDS:
        game.play(decision.moves[0])
    if decision is None or (decision.kind not in ATTEMPT_KINDS and decision.input is None):
        raise _unexpected_step(game, step)
    return decision


def _run_answer_step(game: Game, written: str | float) -> None:
    decision = _advance_to_attempt(game, "answer")
    if decision.input is not None:
        game.play(Answer(str(written)))
    elif move := _move_named(decision, str(written)):
        game.play(move)
    else:
        raise CheckFailed("scenario.no_such_choice", name=written, choices=[move.label for move in decision.moves])


def _run_challenge_step(game: Game, result: str) -> None:
    """Plays out a challenge. The player who drew it passes if `result` is "won", and everybody else gives up."""
    decision: Decision | None = _advance_to_attempt(game, "challenge")
    drawer, since = (game.view()["scene"] or {}).get("seat"), len(game.log)
    while decision is not None and not any(event["type"] == "challenge" for event in game.events(None, since)):
        question = open_question(game, decision.seat)
        if decision.kind not in ATTEMPT_KINDS:
            game.play("success" if decision.kind == "judge" else "keep_mark")
        elif question is not None and result == "won" and decision.seat == drawer:
            game.play(right_answer(question, decision, game.lang))
        else:
            game.play("give_up")
        decision = game.decision


def _run_time_up_step(game: Game, called: bool) -> None:
    if called:
        _settle_draws(game).time_up()


_STEP_RUNNERS: dict[str, Callable[[Game, PackData], None]] = {
    "roll": _run_roll_step,
    "chance": _run_chance_step,
    "play": _run_play_step,
    "answer": _run_answer_step,
    "challenge": _run_challenge_step,
    "time_up": _run_time_up_step,
}
