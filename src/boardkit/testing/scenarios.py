"""Reads and plays scenarios. A scenario is a test that gives a position and some dice, and states what must follow."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from string import ascii_uppercase

from boardkit.engine.model import PackData
from boardkit.engine.players import Player
from boardkit.engine.runner import Answer
from boardkit.errors import BoardkitError, Fault, PackError, first_few
from boardkit.game.decisions import Decision
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.loading import find_pack, load_pack
from boardkit.loading.files import Folder
from boardkit.loading.nodes import FaultLog, Node, Place, brief
from boardkit.loading.omissions import Omissions
from boardkit.loading.shapes import Shape
from boardkit.loading.validation import Validator
from boardkit.loading.yaml.reader import read_yaml
from boardkit.testing.driver import ATTEMPT_KINDS, PAUSE_KINDS, CheckFailed, open_question, right_answer
from boardkit.testing.expectations import MAX_MOVES_LISTED, groups_by_name, unmet, with_seats, zones_by_name
from boardkit.text import Phrase
from boardkit.text.catalogs import TESTING as MESSAGES

_YAML_SUFFIXES = (".yaml", ".yml")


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
    moves = first_few([move.id for move in decision.moves], MAX_MOVES_LISTED)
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


@cache
def _scenario_schema() -> Shape:
    return Shape(json.loads(files("boardkit.schemas").joinpath("scenarios.schema.json").read_text(encoding="utf-8")))


def load_scenarios(
    pack: Pack | str | PathLike[str],
    *paths: str | PathLike[str],
    plugins: Mapping[str, object] | None = None,
) -> list[Scenario]:
    """The scenarios of the files given, or else of the pack's `scenarios.yaml` and `scenarios` folder.

    A `Pack` has no folder, so it needs files. Raises `PackError`, with the place of every fault.
    """
    if isinstance(pack, Pack) and not paths:
        raise TypeError("load_scenarios needs the pack's name or folder, or the files to read")
    loaded = pack if isinstance(pack, Pack) else load_pack(pack, plugins=plugins)
    if isinstance(pack, Pack) or paths:
        return read_scenarios(loaded, named_files(paths))
    return read_scenarios(loaded, own_files(pack))


def named_files(paths: Iterable[str | PathLike[str]]) -> list[tuple[Folder, str]]:
    return [(Folder(Path(path).parent), Path(path).name) for path in paths]


def own_files(pack: str | PathLike[str]) -> list[tuple[Folder, str]]:
    folder = Folder(find_pack(pack).parent)
    found = [*folder.path.glob("scenarios.*"), *folder.path.glob("scenarios/*.*")]
    wanted = sorted(path for path in found if path.suffix.lower() in _YAML_SUFFIXES and not path.name.startswith("."))
    return [(folder, path.relative_to(folder.path).as_posix()) for path in wanted]


def read_scenarios(pack: Pack, sources: Iterable[tuple[Folder, str]]) -> list[Scenario]:
    report = FaultLog()
    scenarios = []
    for folder, name in sources:
        source = folder.source(name)
        content = folder.read(name, Place(source), report)
        written = None if content is None else read_yaml(content, source, report)
        if written is None:
            continue
        if not isinstance(written.value, list):
            report.keep(written.at.fault(MESSAGES("scenario.not_a_list")))
            continue
        for item in written.items():
            known = len(report.faults)
            node = Validator({}, report, Omissions()).value(item, _scenario_schema().item, ())
            if node is not None and len(report.faults) == known:
                names = _NameChecker(pack, node, report)
                names.check_scenario()
                scenarios.append(Scenario(pack, names.players, node))
    if report.faults:
        raise PackError(report.faults)
    return scenarios


class _NameChecker:
    """Checks that the players, squares, cards, decks and variables named in one scenario exist."""

    def __init__(self, pack: Pack, node: Node, report: FaultLog) -> None:
        self._rules = pack.rules
        self._scenario_node = node
        self._report = report
        count = min(max(2, pack.player_counts[0]), pack.player_counts[-1])
        self.players: list[str] = node.child("players").plain() or list(ascii_uppercase[:count])

    def _check_name(self, what: str, name: object, at: Place, names: Collection[str]) -> bool:
        if str(name) not in names:
            hint = self._report.suggest(name, names)
            self._report.keep(at.fault(MESSAGES(f"unknown.{what}", name=brief(name), hint=hint, players=self.players)))
        return str(name) in names

    def _check_values(self, what: str, nodes: Iterable[Node], names: Collection[str]) -> None:
        for node in nodes:
            self._check_name(what, node.value, node.at, names)

    def _check_keys(self, what: str, mapping: Node, names: Collection[str]) -> list[Node]:
        return [node for key, node in mapping.entries().items() if self._check_name(what, key, node.head, names)]

    def check_scenario(self) -> None:
        node = self._scenario_node
        self._check_keys("player", node.child("ages"), self.players)
        expectations = [holder.child("expect") for holder in (*node.child("steps").items(), node)]
        for facts in (node.child("given"), *expectations):
            self._check_facts(facts)
        for step in node.child("steps").items():
            if len(step.entries()) > 1:
                self._report.keep(list(step.entries().values())[1].head.fault(MESSAGES("scenario.two_steps")))
        if not any(facts.entries() for facts in expectations):
            self._report.keep(node.at.fault(MESSAGES("scenario.no_expectation")))

    def _check_facts(self, facts: Node) -> None:
        rules, players = self._rules, self.players
        holders = [*players, *rules.stores]
        turn = [facts.child("turn")] if "turn" in facts.entries() else []
        self._check_values("player", [*turn, *facts.child("winners").items(), *facts.child("out").items()], players)
        self._check_values("player", (name for tie in facts.child("ranking").items() for name in tie.items()), players)
        for squares in self._check_keys("pieces", facts.child("pieces"), groups_by_name(rules, players)):
            self._check_values("square", squares.items(), rules.squares)
        self._check_keys("player", facts.child("skips"), players)
        self._check_keys("player", facts.child("cash"), holders)
        for field in ("squares", "came_from"):
            self._check_values("square", self._check_keys("player", facts.child(field), players), rules.squares)
        for hand in self._check_keys("player", facts.child("cards"), [*holders, *zones_by_name(rules, players)]):
            self._check_values("card", hand.items(), rules.card_refs)
        for deck, top in facts.child("decks").entries().items():
            if self._check_name("deck", deck, top.head, rules.decks):
                refs = rules.decks[deck].cards
                self._check_values("card", top.items(), {*refs, *(rules.cards[ref].id for ref in refs)})
        for name, value in facts.child("variables").entries().items():
            if not self._check_name("variable", name, value.head, rules.variables):
                continue
            variable = rules.variables[name]
            what, keys = ("player", players) if variable.squares is None else ("square", sorted(variable.squares))
            if variable.is_shared == isinstance(value.value, dict):
                key = "scenario.shared" if variable.is_shared else f"scenario.per_{what}"
                self._report.keep(value.at.fault(MESSAGES(key, name=name, player=players[0])))
            self._check_keys(what, value, keys)
