"""Everything that one pack may use: the built-in primitives, functions and bots, and those of its plugins."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from boardkit.bots import BOTS
from boardkit.bots.yaml_bots import compile_bots
from boardkit.errors import DataPath, Fault, PackError
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.situation import Bot
from boardkit.hookspecs import hookimpl
from boardkit.loading.material import build_material
from boardkit.loading.nodes import PackRecord
from boardkit.loading.plugins import Plugins, warn_of_name_clashes
from boardkit.rules.compiler import Compiler
from boardkit.rules.effect import Primitive
from boardkit.rules.effects import PRIMITIVES
from boardkit.rules.faults import MESSAGES, Faults
from boardkit.rules.formulas.functions import FUNCTIONS
from boardkit.rules.formulas.inference import Types
from boardkit.rules.sections import compile_rules
from boardkit.rules.tree import Tree


class _BuiltInPlugin:
    """Registers boardkit's own primitives, functions and bots, through the same hooks as any plugin."""

    @hookimpl
    def boardkit_effects(self) -> Iterable[Primitive]:
        return PRIMITIVES

    @hookimpl
    def boardkit_functions(self) -> Mapping[str, Callable[..., object]]:
        return FUNCTIONS

    @hookimpl
    def boardkit_bots(self) -> Mapping[str, Bot]:
        return BOTS


class Compilation(NamedTuple):
    pack: Pack | None
    """The compiled pack, or None if any fault is an error."""
    faults: list[Fault]
    types: Types
    tree: Tree


class Toolkit:
    def __init__(self, plugins: Mapping[str, object]) -> None:
        warn_of_name_clashes(plugins)
        self._modules = dict(plugins)
        self._plugins = Plugins({"boardkit built-ins": _BuiltInPlugin(), **plugins})
        self.primitives = self._plugins.primitives()

    def compile(self, data: PackRecord, line_of: Callable[[DataPath], str], with_warnings: bool) -> Compilation:
        """Compiles a resolved, validated pack. The faults have paths, but no file positions yet."""
        faults, lines = Faults(), dict[DataPath, str]()
        functions = self._plugins.merged("boardkit_functions")
        compiler = Compiler(
            data, build_material(data, faults), functions, faults, lambda at: lines.setdefault(at, line_of(at))
        )
        written_bots = compile_bots(compile_rules(compiler, self.primitives))
        compiled, found = compiler.finish(with_warnings)
        types, tree = compiler.types, compiler.tree
        if not all(fault.warning for fault in found):
            return Compilation(None, found, types, tree)
        # A module cannot be pickled, but its name can.
        plugins = {name: one.__name__ if isinstance(one, ModuleType) else one for name, one in self._modules.items()}
        bots = self._plugins.merged("boardkit_bots") | written_bots
        pack = Pack(data, compiled, bots, (_unpickle_pack, (data, plugins, lines)), _notebook_svg)
        return Compilation(pack, found, types, tree)

    def check(self, pack: Pack) -> list[Fault]:
        return [fault for faults in self._plugins.call("boardkit_checks", pack=pack) for fault in faults]


def _unpickle_pack(data: PackRecord, plugins: Mapping[str, object], lines: Mapping[DataPath, str]) -> Pack:
    found = {}
    for name, plugin in plugins.items():
        try:
            found[name] = import_module(plugin) if isinstance(plugin, str) else plugin
        except ImportError as error:
            raise PackError([Fault(MESSAGES("missing_plugin", name=name), ("plugins",))]) from error
    pack, faults, _, _ = Toolkit(found).compile(data, lambda path: lines.get(path, ""), with_warnings=False)
    if pack is None:
        raise PackError(faults)
    return pack


def _notebook_svg(pack: Pack, game: Game | None) -> str | None:
    # `render` is a higher layer, so it is imported by name, and only when a notebook displays a game.
    svg: str | None = import_module("boardkit.render").notebook_svg(pack, game)
    return svg
