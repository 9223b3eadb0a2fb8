"""Signs that a spreadsheet has damaged a text, or that a cell does not say what its author meant."""

from __future__ import annotations

import re

from boardkit.loading.nodes import Node, Place, Report, brief

_MONTH = (
    "(?:janv?|f[ée]vr?|feb|mars?|avr|apr|mai|may|juin|jun|juil|jul|ao[uû]t|aug|sept?|oct|nov|d[ée]c"
    r"|ene|abr|ago|dic|mrz|okt|dez)\.?"
)
_DATE = re.compile(rf"\d\d?-{_MONTH}(?:-\d\d)?|{_MONTH}-\d\d", re.IGNORECASE)
_ROUNDED = re.compile(r"\d[.,]\d{1,5}E\+[12]\d")
_TWICE_ENCODED = re.compile("[ÃÂÅ][\x80-\xbfŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™]|â[€‚].")
_LIST_JOINT = re.compile(r";|, ")


def doubt_about(text: str, at: Place, report: Report, *, typed: bool) -> None:
    """In a `typed` sheet, which is a workbook, a cell says itself whether it is a date."""
    if found := _TWICE_ENCODED.search(text):
        try:
            meant = found[0].encode("cp1252").decode()
        except UnicodeError:
            return
        report.warn(at, "encoded_twice", value=brief(text), found=found[0], meant=meant)
    elif not typed and _DATE.fullmatch(text):
        report.warn(at, "cell_is_date", value=text)
    elif not typed and _ROUNDED.fullmatch(text):
        report.warn(at, "cell_is_rounded", value=text)


def doubt_about_choices(challenge: Node, report: Report) -> None:
    wrong, answer = challenge.child("wrong").items(), _any_wording(challenge.child("answer"))
    if len(wrong) == 1 and not _LIST_JOINT.search(answer) and _LIST_JOINT.search(text := _any_wording(wrong[0])):
        report.warn(wrong[0].at, "one_wrong_answer", value=brief(text))


def _any_wording(text: Node) -> str:
    return str(next(iter(text.entries().values()), text).value)
