"""Finds where a pack's words and its board say something other than its rules. Every finding is a warning."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardkit.errors import Fault
from boardkit.loading.proofreading import changed_rules, names, stale_names, values, wording
from boardkit.loading.proofreading.editions import Edition
from boardkit.loading.proofreading.signs import misleading_signs


def faults_in(edition: Edition, bases: Sequence[Edition]) -> Iterator[Fault]:
    """`bases` are packs that this one descends from, the nearest first."""
    found = [*names.faults_in(edition), *wording.faults_in(edition), *misleading_signs(edition)]
    found += values.faults_in(edition)
    for base in bases:
        # Several bases can show the same mistake, which is then told once.
        seen = {(fault.path, str(fault.message.template)) for fault in found}
        more = (*changed_rules.faults_in(edition, base), *stale_names.faults_in(edition, base))
        found += [fault for fault in more if (fault.path, str(fault.message.template)) not in seen]
    return iter(found)
