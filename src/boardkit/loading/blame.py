"""Points a fault at the variant that causes it, where it shows up in a base that is sound by itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from boardkit.errors import Fault
from boardkit.loading.building import Build
from boardkit.loading.chain import Layer
from boardkit.loading.damage import named_in
from boardkit.loading.nodes import Place, say


def blame(build: Build, layers: Sequence[Layer], rebuild: Callable[[Sequence[Layer]], Build | None]) -> list[Fault]:
    """The build's faults. Warnings that a base has by itself are left to its own author."""
    faults: list[Fault] = []
    inherited, top = build.faults, len(layers)
    while inherited:
        *bases, layer = layers[:top]
        in_base = [_owner(fault, layers) in bases for fault in inherited]
        own = [fault for fault, is_inherited in zip(inherited, in_base, strict=True) if not is_inherited]
        faults += [fault for fault in own if top == len(layers) or not fault.warning]
        inherited = [fault for fault, is_inherited in zip(inherited, in_base, strict=True) if is_inherited]
        base = rebuild(bases) if inherited else None
        if base is None:
            return faults + inherited
        older = {_identity(fault) for fault in base.faults}
        faults += [_moved(fault, layer, build) for fault in inherited if _identity(fault) not in older]
        inherited = [fault for fault in inherited if _identity(fault) in older]
        build, top = base, top - 1
    return faults


def _owner(fault: Fault, layers: Sequence[Layer]) -> Layer | None:
    """The layer in whose folder the fault is: the deepest folder, since a base may lie inside its variant."""
    file = Path(fault.file or "")
    holders = [(layer.folder.path, layer) for layer in layers if layer.folder and fault.file]
    within = [
        (len(folder.parts), layer)
        for folder, layer in holders
        if file.is_relative_to(folder) and ".." not in file.relative_to(folder).parts
    ]
    return max(within, key=lambda found: found[0])[1] if within else None


def _identity(fault: Fault) -> tuple[object, ...]:
    return fault.file, fault.line, fault.column, str(fault.message.template)


def _moved(fault: Fault, layer: Layer, build: Build) -> Fault:
    place = ":".join(str(part) for part in (fault.file, fault.line, fault.column) if part is not None)
    part = build.part_at(fault.path)
    message = say("inherited.part" if part else "inherited", part=part, place=place, message=fault.message)
    return _cause(fault, layer, build).fault(message, fault.path, warning=fault.warning)


def _cause(fault: Fault, layer: Layer, build: Build) -> Place:
    """The removal that the fault speaks of, or else the variant's nearest edit."""
    names = set(named_in(fault.message))
    if removal := next((removal for removal in build.removals if removal.name in names), None):
        return removal.at
    node = layer.node
    for step in fault.path:
        if step not in node.entries():
            break
        node = node.value[step]
    if node is not layer.node:
        return node.head
    by_removal = build.removals and fault.path[:1] != ("constants",)
    return build.removals[0].at if by_removal else node.child("extends").at
