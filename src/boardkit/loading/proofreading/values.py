"""Finds values that are missing, repeated, or outside the bounds that the pack's `labels` give."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from boardkit.engine.model import PackData
from boardkit.errors import DataPath, Fault
from boardkit.loading.nodes import PackRecord, brief
from boardkit.loading.proofreading.editions import Edition, warning
from boardkit.text import translate

_MAX_REPORTED = 20


def faults_in(edition: Edition) -> Iterator[Fault]:
    data = edition.data
    for faults in (
        _unfit_labelled_values(data),
        _unpayable_prices(data),
        _repeated_answers(edition),
        _empty_decks(data),
    ):
        yield from islice(faults, _MAX_REPORTED)


def _declared_values(data: PackRecord) -> Iterator[tuple[str, DataPath, PackData]]:
    """Each constant, and each declared field of a card or a square: its key in `labels`, its path and its value."""
    for name, value in data.get("constants", {}).items():
        yield f"constants.{name}", ("constants", name), value
    owners: list[tuple[DataPath, PackRecord]] = [(("board", "squares"), data.get("board", {}))]
    owners += [(("decks", name, "cards"), deck) for name, deck in data.get("decks", {}).items()]
    for path, owner in owners:
        for field in owner.get("fields", ()):
            for at, member in enumerate(owner[str(path[-1])]):
                yield f"fields.{field}", (*path, at, field), member.get(field)


def _unfit_labelled_values(data: PackRecord) -> Iterator[Fault]:
    labels, length = data.get("labels", {}), data.get("board", {}).get("length")
    for key, path, value in _declared_values(data) if labels else ():
        label = labels.get(key, {})
        least, most = (0, length - 1) if label.get("square") and length else (label.get("min"), label.get("max"))
        if value is None and label.get("required"):
            yield warning("field_required", path, field=path[-1])
        elif type(value) in (int, float) and least is not None and value < least:
            yield warning("below_bound", path, name=path[-1], value=value, limit=least)
        elif type(value) in (int, float) and most is not None and value > most:
            yield warning("above_bound", path, name=path[-1], value=value, limit=most)


def _unpayable_prices(data: PackRecord) -> Iterator[Fault]:
    step = data.get("money", {}).get("step", 1)
    for name, deck in data.get("decks", {}).items():
        for at, card in enumerate(deck["cards"]):
            if isinstance(price := card.get("price"), int) and price % step:
                nearest = max(round(price / step), 1) * step
                yield warning("price_off_step", ("decks", name, "cards", at, "price"), step=step, nearest=nearest)


def _repeated_answers(edition: Edition) -> Iterator[Fault]:
    for name, deck in edition.data.get("decks", {}).items():
        for at, card in enumerate(deck["cards"]):
            challenge, path = card.get("challenge", {}), ("decks", name, "cards", at, "challenge", "wrong")
            found = (fault for lang in edition.pack.languages for fault in _repeats_in(challenge, lang, path))
            yield from islice(found, 1)


def _repeats_in(challenge: PackRecord, lang: str, path: DataPath) -> Iterator[Fault]:
    shown = [" ".join(translate(one, lang).split()) for one in challenge.get("wrong", ())]
    # A question on code or spelling may well offer the same word with another capital.
    ignores_case = not any(challenge.get(flag) for flag in ("literal", "match_case", "exact"))
    right = translate(challenge.get("answer", ""), lang).casefold() if shown and ignores_case else None
    for at, one in enumerate(shown):
        if one in shown[:at]:
            yield warning("wrong_twice", (*path, at), answer=brief(one))
        elif one.casefold() == right:
            yield warning("wrong_like_right", (*path, at), answer=brief(one))


def _empty_decks(data: PackRecord) -> Iterator[Fault]:
    for name, deck in data.get("decks", {}).items():
        if not deck["cards"]:
            yield warning("empty_deck", ("decks", name, "cards"), deck=name)
