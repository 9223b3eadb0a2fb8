"""Finds the installed plugins, and gathers all that one pack may use: primitives, functions, bots and checks."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import pluggy

from boardkit import hookspecs
from boardkit.bots import BOTS
from boardkit.bots.yaml_bots import compile_bots
from boardkit.engine.model import PluginData
from boardkit.errors import DataPath, Fault, PackError, PluginWarning
from boardkit.game.game import Game
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.game.situation import Bot
from boardkit.hookspecs import hookimpl
from boardkit.loading.material import build_material
from boardkit.loading.nodes import PackRecord
from boardkit.rules.compiler import Compiler
from boardkit.rules.effect import Primitive
from boardkit.rules.effects import PRIMITIVES
from boardkit.rules.faults import MESSAGES, Faults
from boardkit.rules.formulas.functions import FUNCTIONS
from boardkit.rules.formulas.inference import Types
from boardkit.rules.sections import compile_rules
from boardkit.rules.tree import Call, Tree

_REGISTRATION_HOOKS = ("boardkit_effects", "boardkit_functions", "boardkit_bots", "boardkit_packs")


class Plugins:
    """Calls the hooks of some plugins, and returns their results in the order of the plugins."""

    def __init__(self, plugins: Mapping[str, object]) -> None:
        self._manager = pluggy.PluginManager("boardkit")
        self._manager.add_hookspecs(hookspecs)
        for name, plugin in plugins.items():
            self._manager.register(plugin, name)
        self._manager.check_pending()

    def call(self, hook: str, **arguments: object) -> list[PluginData]:
        """The result from each plugin, in the order given. pluggy returns them in reverse."""
        results: list[PluginData] = getattr(self._manager.hook, hook)(**arguments)
        return results[::-1]

    def primitives(self) -> dict[str, Primitive]:
        """The primitives by name. A later plugin's replaces an earlier one's, so a plugin overrides a built-in."""
        return {primitive.name: primitive for listed in self.call("boardkit_effects") for primitive in listed}

    def merged(self, hook: str) -> dict[str, PluginData]:
        """Merges the mappings that each plugin returns from a hook. A later plugin's entry wins."""
        return {name: value for found in self.call(hook) for name, value in found.items()}


def warn_of_name_clashes(plugins: Mapping[str, object]) -> None:
    """Warns when two plugins define the same function or primitive. Replacing a bot is normal, and gives no warning."""
    owners: dict[tuple[str, str], str] = {}
    for owner, plugin in plugins.items() if len(plugins) > 1 else ():
        alone = Plugins({owner: plugin})
        names = [("function", name) for name in alone.merged("boardkit_functions")]
        names += [("primitive", name) for name in alone.primitives()]
        for sort, name in names:
            if owners.setdefault((sort, name), owner) != owner:
                both = f"the plugins “{owners[sort, name]}” and “{owner}”"
                message = f"{both} both define the {sort} “{name}”: the second is used"
                warnings.warn(message, PluginWarning, stacklevel=2)


def warn_of_unused(given: Mapping[str, object], pack: Pack) -> None:
    """Warns of each plugin that a caller passed, and from which the pack takes nothing."""
    tree = compiled(pack).tree
    for name, plugin in given.items():
        if name not in pack.rules.box.plugins:
            cause = "the pack does not list it under “plugins”"
        else:
            alone = Plugins({name: plugin})
            called = {part.name for formula in tree.formulas for part in formula.expr.walk() if isinstance(part, Call)}
            is_called = (
                called & alone.merged("boardkit_functions").keys() or tree.primitives & alone.primitives().keys()
            )
            if is_called or alone.merged("boardkit_bots") or hasattr(plugin, "boardkit_checks"):
                continue
            cause = "no rule uses its primitives or functions. Each of its hooks needs @boardkit.hookimpl"
        warnings.warn(f"the plugin “{name}” is passed but never used: {cause}", PluginWarning, stacklevel=3)


@cache
def installed_plugins() -> Mapping[str, object]:
    """The installed plugins, sorted by name. A plugin that fails to load is left out, with a warning."""
    found: dict[str, object] = {}
    for entry in sorted(entry_points(group="boardkit"), key=lambda entry: (entry.name, entry.value)):
        try:
            if entry.name in found:
                raise ValueError("another plugin has the same name")
            plugin = entry.load()
            _smoke_test(entry.name, plugin)
        except (Exception, SystemExit) as error:
            message = f"the plugin “{entry.name}” ({entry.value}) is left out: {type(error).__name__}: {error}"
            warnings.warn(message, PluginWarning, stacklevel=2)
        else:
            found[entry.name] = plugin
    return found


def _smoke_test(name: str, plugin: object) -> None:
    # Use a separate plugin manager, because pluggy leaves a rejected plugin half registered.
    alone = Plugins({name: plugin})
    for hook in _REGISTRATION_HOOKS:
        for result in alone.call(hook):
            list(result)
    for folder in alone.merged("boardkit_packs").values():
        Path(folder)


def installed_packs() -> dict[str, Path]:
    """The folder of each installed pack, by name. The first plugin to use a name keeps it."""
    folders: dict[str, Path] = {}
    for name, plugin in installed_plugins().items():
        for pack, folder in Plugins({name: plugin}).merged("boardkit_packs").items():
            folders.setdefault(pack, Path(folder))
    return dict(sorted(folders.items()))


def example_packs() -> dict[str, Path]:
    """The folder of each of the manual's examples, by name."""
    folders = Path(str(files("boardkit.examples"))).glob("*/pack.yaml")
    return {file.parent.name: file.parent for file in sorted(folders)}


def named_packs() -> dict[str, Path]:
    """The folder of every pack that can be loaded by name: the installed packs, then the examples."""
    installed = installed_packs()
    return installed | {name: folder for name, folder in example_packs().items() if name not in installed}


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
