"""Finds the rules that a variant has dropped or changed, while it keeps its base's words for them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from boardkit.engine.model import PackData
from boardkit.errors import DataPath, Fault
from boardkit.loading.nodes import brief, dotted
from boardkit.loading.proofreading.editions import Edition, sentences, warning
from boardkit.rules import tree
from boardkit.rules.tree import Branch, EffectNode, Expr, FormulaNode
from boardkit.text import BLANK, wordings

_MAX_REPORTED, _MAX_EFFECTS_FOLLOWED = 20, 20_000
_ENDING_OUTCOME, _GOAL_CARD_OUTCOME, _PAWN_OUTCOME = "the end", "a goal card", "a pawn"
_FORMULA_NAMES_FOR_PAWN_POSITION = ("position", "square")
_LISTS_OF_EFFECTS = ("effects", "on_pass", "on_stop", "setup", "before_turn", "after_turn")
_KEYS_HOLDING_ONLY_TEXT = ("prompt", "say", "label", "labels")


class Outcome(NamedTuple):
    """Something that a rule does, with the tests that lead to it."""

    what: str
    """`_ENDING_OUTCOME`, `_GOAL_CARD_OUTCOME`, `_PAWN_OUTCOME`, or the name of the variable that it sets."""
    guards: tuple[Branch, ...]
    section: DataPath


def faults_in(edition: Edition, base: Edition) -> Iterator[Fault]:
    dropped = list(_dropped_winning_rules(edition, base))
    yield from dropped
    told = {fault.path for fault in dropped}
    yield from islice(
        (fault for fault in _legends_kept_after_effect_change(edition, base) if fault.path[:2] not in told),
        _MAX_REPORTED,
    )


def _dropped_winning_rules(edition: Edition, base: Edition) -> Iterator[Fault]:
    remaining, told = list(_outcomes_of_rules(edition)), set()
    for old in _rules_that_decide_ending(list(_outcomes_of_rules(base))):
        if old.section in told or any(_needs_lost_option(guard, edition) for guard in old.guards):
            continue
        is_kept = any(
            new.what == old.what and all(_is_among(guard, base, new.guards, edition) for guard in old.guards)
            for new in remaining
        )
        tests = [_formula_text(base, guard.test) for guard in old.guards if guard.test]
        if not is_kept and _text_still_describes_lost_rule(edition, base, tests):
            told.add(old.section)
            key = "dropped_rule.list" if old.section in (("turn",), ("after_turn",)) else "dropped_rule"
            yield warning(
                key if tests else "dropped_ending",
                old.section,
                section=dotted(old.section),
                base=base.pack.id,
                test=brief(tests[-1]) if tests else "",
            )


def _outcomes_of_rules(edition: Edition) -> Iterator[Outcome]:
    """What the rules do to the end of the game, to pawns and to variables. Cards are left out: they tell their own."""
    pack = edition.tree
    for formula in pack.formulas:
        if formula.path == ("goal", "when"):
            yield Outcome(_ENDING_OUTCOME, (Branch((), formula),), ("goal",))
    if edition.rules.goal_cards:
        yield Outcome(_GOAL_CARD_OUTCOME, (), ("goal",))
    on_squares = dict.fromkeys(node for lists in pack.squares.values() for node in chain(*lists))
    stack: list[tuple[EffectNode, tuple[Branch, ...], tuple[str, ...]]]
    stack = [(node, (), ()) for node in reversed((*pack.turn, *pack.after_turn, *on_squares))]
    for _ in range(_MAX_EFFECTS_FOLLOWED):
        if not stack:
            break
        node, guards, calls = stack.pop()
        section = node.path[: 1 if node.path[0] in ("turn", "after_turn") else 2]
        variables = [one.name for one in node.assignments if one.name in edition.rules.variables]
        for what in [_ENDING_OUTCOME] * bool(node.verdict) + [_PAWN_OUTCOME] * bool(node.motion) + variables:
            yield Outcome(what, guards, section)
        for branch in node.branches:
            stack += [(one, (*guards, branch) if branch.test else guards, calls) for one in branch.effects]
        if node.procedure and node.procedure not in calls:
            stack += [(one, guards, (*calls, node.procedure)) for one in pack.procedures[node.procedure]]


def _rules_that_decide_ending(outcomes: list[Outcome]) -> Iterator[Outcome]:
    """The endings, and the rules of a turn that stand in the way of one: they test what it tests, and change that."""
    endings = [outcome for outcome in outcomes if outcome.what in (_ENDING_OUTCOME, _GOAL_CARD_OUTCOME)]
    watched = {name for ending in endings for guard in ending.guards for name in _names_tested_by(guard)}
    # An ending in a procedure is blamed on the test that calls it, since that is what a variant replaces.
    for ending in endings:
        outer = next((guard.test.path for guard in ending.guards if guard.test), ending.section)
        yield ending._replace(section=outer[:1]) if outer[0] in ("turn", "after_turn") else ending
    for outcome in outcomes:
        tests_it = any(guard.truth and outcome.what in _names_tested_by(guard) for guard in outcome.guards)
        if outcome.what in watched and tests_it and outcome.section[0] in ("turn", "after_turn", "house_rules"):
            yield outcome


def _names_tested_by(guard: Branch) -> set[str]:
    parts = guard.test.expr.walk() if guard.test else ()
    named = (part.name for part in parts if isinstance(part, tree.BuiltinName | tree.VariableName | tree.Field))
    return {_PAWN_OUTCOME if name in _FORMULA_NAMES_FOR_PAWN_POSITION else name for name in named}


def _needs_lost_option(guard: Branch, edition: Edition) -> bool:
    """Whether a test belongs to a way of playing that the variant no longer offers."""
    options = edition.rules.options
    for part in _conjuncts(guard.test.expr) if guard.test and guard.truth else ():
        match part:
            case tree.OptionName(name) | tree.Comparison("==", tree.OptionName(name), _) if name not in options:
                return True
            case tree.Comparison("==", tree.OptionName(name), tree.Literal(value)):
                if (choices := options[name].choices) and str(value) not in choices:
                    return True
    return False


def _is_among(guard: Branch, base: Edition, guards: tuple[Branch, ...], edition: Edition) -> bool:
    """Whether the variant still makes this test, in the same words or as a part of a longer one."""
    assert guard.test is not None
    tests = [one.test for one in guards if one.test and one.truth == guard.truth]
    if _formula_text(base, guard.test) in {_formula_text(edition, test) for test in tests}:
        return True
    return {*map(repr, _conjuncts(guard.test.expr))} <= {repr(part) for one in tests for part in _conjuncts(one.expr)}


def _conjuncts(test: Expr) -> tuple[Expr, ...]:
    is_conjunction = isinstance(test, tree.Logic) and test.operator == "and"
    return tuple(part for one in test.children() for part in _conjuncts(one)) if is_conjunction else (test,)


def _formula_text(edition: Edition, formula: FormulaNode) -> str:
    if formula.path[0] == "house_rules" and len(formula.path) == 3:
        return str(formula.path[1])  # This is the test of an optional house rule, which the pack does not write.
    return " ".join(str(_value_at(edition, formula.path)).split())


def _text_still_describes_lost_rule(edition: Edition, base: Edition, tests: list[str]) -> bool:
    """Whether the variant prints all of its base's rule book, or quotes a constant that only a lost test read."""
    old, new = base.passages.get(("rules",)), edition.passages.get(("rules",))
    if old and new:
        for before, now in ((old.template, new.template), (old.text, new.text)):
            for wording in edition.printed(now):
                if any(one.strip() and sentences(one).keys() <= sentences(wording).keys() for one in wordings(before)):
                    return True
    sections = [edition.data.get(key) for key in ("turn", "after_turn", "goal", "procedures", "formulas")]
    sections += [rule.get(key) for rule in edition.data.get("house_rules", {}).values() for key in _LISTS_OF_EFFECTS]
    read = set(re.findall(r"\w+", str(behaviour(sections))))
    lost = {word for test in tests for word in re.findall(r"\w+", test)} & edition.rules.constants.keys() - read
    shown = (
        one.template for key, one in edition.passages.items() if key[-1] in ("rules", "legend") if edition.is_shown(key)
    )
    return any(lost.intersection(BLANK.findall(wording)) for text in shown for wording in edition.printed(text))


def _legends_kept_after_effect_change(edition: Edition, base: Edition) -> Iterator[Fault]:
    """A kind, a square or a card whose effects have changed, and whose words have not."""
    for key, passage in edition.passages.items():
        old = base.passages.get(key)
        if old is None or key[-1] not in ("legend", "text") or not edition.is_shown(key) or len(key) > 5:
            continue
        before, now = _value_at(base, old.path[:-1]), _value_at(edition, passage.path[:-1])
        changed = next(
            (one for one in _LISTS_OF_EFFECTS if behaviour(before.get(one)) != behaviour(now.get(one))), None
        )
        if changed and edition.printed(passage.text) <= set(wordings(old.text)):
            yield warning(
                "text_kept", (*passage.path[:-1], changed), place=dotted(key[:-1]), field=key[-1], base=base.pack.id
            )


def _value_at(edition: Edition, path: DataPath) -> PackData:
    value: PackData = edition.data
    for step in path:
        value = value[step]
    return value


def behaviour(effects: PackData) -> PackData:
    """Effects without what they say, which a variant may reword freely."""
    if isinstance(effects, dict):
        return {key: behaviour(value) for key, value in effects.items() if key not in _KEYS_HOLDING_ONLY_TEXT}
    if isinstance(effects, list | None):
        return [kept for kept in map(behaviour, effects or ()) if kept != {}]
    return "".join(str(effects).split())
