"""Constants given beside a pack, as by `--set`."""

from __future__ import annotations

from collections.abc import Mapping

from boardkit.errors import Fault, PackError
from boardkit.loading.nodes import Node, brief, say
from boardkit.loading.scalars import Misread, read_scalar
from boardkit.loading.shapes import Shape
from boardkit.text import did_you_mean

_TYPES = {bool: "boolean", int: "integer", str: "string"}


def with_constants(pack: Node, given: Mapping[str, object]) -> Node:
    """Each value takes the type of the one that it replaces, so `"7"` is 7 where that was a number."""
    constants, faults = dict(pack.child("constants").entries()), []
    for name, value in given.items():
        if name not in constants:
            hint, known = did_you_mean(name, constants), list(constants) or "–"
            faults.append(Fault(say("no_such_constant", name=brief(name), hint=hint, known=known), ("constants",)))
            continue
        kind = _TYPES[type(constants[name].value)]
        # NumPy's numbers are not Python's.
        value = value.item() if hasattr(value, "item") else value
        try:
            written = Node(value if isinstance(value, str | int | float) else repr(value))
            constants[name] = written.holding(read_scalar(written, Shape({"type": kind})))
        except Misread:
            wrong = say("constant_type", name=name, expected=say(f"a_{kind}"), value=brief(value))
            faults.append(Fault(wrong, ("constants", name)))
    if faults:
        raise PackError(faults)
    return pack.holding(pack.value | {"constants": pack.child("constants").holding(constants)})
