"""Finds texts that will not be printed as their author means."""

from __future__ import annotations

from collections.abc import Iterator

from boardkit.engine.model import PackData
from boardkit.errors import Fault
from boardkit.loading.nodes import brief, dotted
from boardkit.loading.proofreading.editions import Edition, Passage, warning
from boardkit.loading.rule_texts import CONDITION, feature_words, is_path, last_id
from boardkit.loading.shapes import pack_shape
from boardkit.text import BLANK, did_you_mean


def faults_in(edition: Edition) -> Iterator[Fault]:
    for key, passage in edition.passages.items():
        if not isinstance(passage.text, str) and "add" in passage.text:
            yield warning(
                "add_to_rules" if key == ("rules",) else "add_to_text", (*passage.path, "add"), place=dotted(key)
            )
        match key:
            case ("rules",) | ("kinds", _, "legend") | ("house_rules", _, "text") if edition.is_shown(key):
                yield from _unknown_blanks(edition, passage)
    for rule in edition.rules.house_rules.values():
        if not any(wording.strip() for wording in edition.printed(rule.text)):
            yield warning("house_rule_untold", ("house_rules", rule.id), name=rule.id)


def _unknown_blanks(edition: Edition, passage: Passage) -> Iterator[Fault]:
    words = {
        word.strip()
        for wording in edition.printed(passage.template)
        for condition in CONDITION.findall(wording)
        for word in condition.split(" or ")
    }
    for word in sorted(words - feature_words()):
        if "." not in word or word.partition(".")[0] not in pack_shape().properties:
            yield warning("unknown_condition", passage.path, word=brief(word), hint=did_you_mean(word, feature_words()))
    unfilled = {blank for wording in edition.printed(passage.text) for blank in BLANK.findall(wording)}
    paths = {
        blank for wording in edition.printed(passage.template) for blank in BLANK.findall(wording) if is_path(blank)
    }
    # A path that leads nowhere is printed as its last id. That is right for a name that is only left out.
    lost = {path for path in paths if not _path_exists_in_pack(edition, path)}
    printed = " ".join(edition.printed(passage.text))
    for blank in sorted(unfilled | {path for path in lost if last_id(path) in printed}):
        yield warning(
            "unknown_blank", passage.path, blank=brief(blank), hint=did_you_mean(blank, edition.rules.constants)
        )


def _path_exists_in_pack(edition: Edition, path: str) -> bool:
    value: PackData = edition.data
    for step in path.removesuffix(".name").split("."):
        members = {one.get("id"): one for one in value if isinstance(one, dict)} if isinstance(value, list) else value
        if not isinstance(members, dict) or step not in members:
            return False
        value = members[step]
    return True
