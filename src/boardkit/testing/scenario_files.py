"""Reads a pack's scenario files, and reports each name in them that the pack does not define."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from string import ascii_uppercase

from boardkit.errors import PackError
from boardkit.game.pack import Pack
from boardkit.loading import find_pack, load_pack
from boardkit.loading.files import Folder
from boardkit.loading.nodes import FaultLog, Node, Place, brief
from boardkit.loading.omissions import Omissions
from boardkit.loading.shapes import Shape
from boardkit.loading.validation import Validator
from boardkit.loading.yaml.reader import read_yaml
from boardkit.testing.expectations import groups_by_name, zones_by_name
from boardkit.testing.scenarios import Scenario
from boardkit.text.catalogs import TESTING as MESSAGES

_YAML_SUFFIXES = (".yaml", ".yml")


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
