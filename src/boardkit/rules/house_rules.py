"""Compiles a pack's house rules, which add effects to its set-up and to its turns."""

from __future__ import annotations

from boardkit.engine.program import Block
from boardkit.errors import DataPath
from boardkit.rules.effect import Effect, compile_effects, compiler_of
from boardkit.rules.tree import Branch, EffectNode, FormulaNode, OptionName
from boardkit.rules.types import Tag

Effects = tuple[tuple[EffectNode, ...], Block]
"""A compiled list of effects: its nodes for the tree, and its steps for the program."""


def in_sequence(*lists: Effects) -> Effects:
    # A block holds its steps last first.
    return sum((nodes for nodes, _ in lists), ()), sum((block for _, block in reversed(lists)), ())


def house_effects(pack: Effect, moment: str) -> Effects:
    """What all the house rules do at one moment, such as `before_turn`, in the order in which they are written."""
    lists = []
    for name, rule in pack.pack_data.get("house_rules", {}).items():
        if rule.get(moment):
            path = ("house_rules", name, moment)
            effects = compile_effects(pack, rule[moment], path)
            lists.append(_guarded_by_option(pack, name, path, effects) if rule.get("optional") else effects)
    return in_sequence(*lists)


def _guarded_by_option(pack: Effect, option: str, path: DataPath, effects: Effects) -> Effects:
    """The effects under a test of their option, which the tools see as they would an `if`."""
    compiler, node, (nodes, block) = compiler_of(pack), EffectNode(path), effects
    test = FormulaNode(OptionName(option), path, Tag.FLAG)
    is_chosen = compiler.formula(test, node).function
    node.branches.append(Branch(nodes, test))
    compiler.tree.effects.append(node)
    node.first_step = compiler.step(
        lambda table, _: table.run(block if is_chosen(table) else ()), compiler.location(path), node
    )
    return (node,), ((node.first_step, None),)
