"""Finds the arrows, wares and legends on a board that show something which the rules do not do."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from boardkit.engine.model import Square
from boardkit.errors import Fault
from boardkit.loading.proofreading.changed_rules import behaviour
from boardkit.loading.proofreading.editions import Edition, warning
from boardkit.rules import queries, tree
from boardkit.rules.tree import EffectNode, PawnMove
from boardkit.text import wordings

_MAX_REPORTED = 20
_FIELDS_PRINTED_ON_SQUARE = frozenset({"to", "card"})
_QUOTED_DIE_FACE = re.compile(r"[“„«\"]\s*([^\s“”„«»\"]{1,3})\s*[”“»\"]")


def misleading_signs(edition: Edition) -> Iterator[Fault]:
    for faults in (
        _printed_fields_no_rule_uses(edition),
        _fields_that_a_square_lacks(edition),
        _legends_of_other_effects(edition),
        _faces_that_no_die_has(edition),
    ):
        yield from islice(faults, _MAX_REPORTED)


def _printed_fields_no_rule_uses(edition: Edition) -> Iterator[Fault]:
    """A square's `to` is drawn as an arrow, and its `card` as something on offer."""
    pack = edition.tree
    # A rule of the turn can act on whichever square the pawn is on.
    in_turn = _printed_fields_read_by_rules(queries.nested(pack, (*pack.turn, *pack.after_turn)))
    effects = {lists: queries.nested(pack, chain(*lists)) for lists in set(pack.squares.values())}
    read = {lists: in_turn | _printed_fields_read_by_rules(nodes) for lists, nodes in effects.items()}
    offers_cards = any("card" in _printed_fields_read_by_rules(nodes, with_plugins=False) for nodes in effects.values())
    for square in edition.rules.squares.values():
        lists, path = pack.squares[square.id], ("board", "squares", square.number)
        if square.to not in (None, square.id) and "to" not in read[lists]:
            ends = {_destination(edition, square, node.motion) for node in effects[lists] if node.motion}
            if ends.isdisjoint({square.to, None}):
                yield warning("arrow_unfollowed", (*path, "to"), square=square.id, to=square.to)
        if offers_cards and square.card and "card" not in read[lists] and not square.has_own_effects:
            yield warning("card_unoffered", (*path, "card"), square=square.id, kind=square.kind)


def _printed_fields_read_by_rules(nodes: Iterable[EffectNode], with_plugins: bool = True) -> frozenset[str]:
    found: set[str] = set()
    for node in nodes:
        if with_plugins and (node.is_opaque or any(map(queries.calls_plugin, node.formulas))):
            return _FIELDS_PRINTED_ON_SQUARE
        found.update(part.name for one in node.formulas for part in one.expr.walk() if isinstance(part, tree.Field))
    return _FIELDS_PRINTED_ON_SQUARE & found


def _fields_that_a_square_lacks(edition: Edition) -> Iterator[Fault]:
    """A square that sells its `card`, or the cards of its `region`, does nothing without one."""
    pack = edition.tree
    needed = {lists: _fields_counted_on(queries.nested(pack, chain(*lists))) for lists in set(pack.squares.values())}
    for square in edition.rules.squares.values():
        for field in ("card", "region"):
            if field in needed[pack.squares[square.id]] and field not in square.fields:
                path = ("board", "squares", square.number, field)
                yield warning(f"square_lacks.{field}", path, square=square.id, kind=square.kind)


def _fields_counted_on(nodes: Iterable[EffectNode]) -> set[str]:
    """The fields of `square` that these effects read, without ever testing whether the square has them."""

    def of_square(parts: Iterable[tree.Expr]) -> Iterator[str]:
        for part in parts:
            match part:
                case tree.Field(tree.BuiltinName("square"), name):
                    yield name

    read, tested = set[str](), set[str]()
    for node in nodes:
        tested.update(of_square(part for one in node.branches if one.test for part in one.test.expr.walk()))
        for part in (part for formula in node.formulas for part in formula.expr.walk()):
            read.update(of_square([part]))
            tested.update(of_square(part.children()) if isinstance(part, tree.Logic) else ())
    return read - tested


def _destination(edition: Edition, square: Square, motion: PawnMove) -> str | None:
    """The square on which a move from `square` ends, or None if only play can tell."""
    track, formula = edition.rules.track, motion.by or motion.to
    if formula is None:
        return square.id
    value = formula.expr.name if isinstance(formula.expr, tree.TurnName) else queries.constant(formula.expr)
    if motion.by is None:
        return str(value) if str(value) in edition.rules.squares else None
    if track is not None and type(value) is int and abs(value) <= track.length:
        return str(track.walk(square.number, value).end)
    return None


def _legends_of_other_effects(edition: Edition) -> Iterator[Fault]:
    """A square with its own `effects` and no `text` shows the legend of its kind."""
    for square in edition.rules.squares.values():
        if square.has_own_effects and square.text is None and square.legend:
            usual = edition.data["kinds"][square.kind].get("effects")
            if usual and behaviour(usual) != behaviour(square.fields["effects"]):
                path = ("board", "squares", square.number, "effects")
                yield warning("legend_of_kind", path, square=square.id, kind=square.kind)


def _faces_that_no_die_has(edition: Edition) -> Iterator[Fault]:
    for kind, square in {square.kind: square for square in edition.rules.squares.values()}.items():
        legend = edition.passages.get(("kinds", kind, "legend"))
        thrown = [
            node.throw[0]
            for node in queries.nested(edition.tree, edition.tree.squares[square.id].on_land)
            if node.throw
        ]
        dice = [edition.rules.dice[name] for name in sorted(set(thrown))]
        labelled = next((die for die in dice if die.labels), None)
        if legend is None or labelled is None:
            continue
        faces = {one for die in dice for face in die.faces for one in wordings(die.labels.get(str(face), str(face)))}
        quoted = {face for wording in edition.printed(legend.text) for face in _QUOTED_DIE_FACE.findall(wording)}
        for face in sorted(quoted - faces)[:1]:
            blank = f"{{dice.{labelled.id}.labels.{next(iter(labelled.labels))}}}"
            among = [legend.path, ("dice", labelled.id, "labels")]
            yield warning("no_such_face", legend.path, kind=kind, face=face, blank=blank, among=among)
