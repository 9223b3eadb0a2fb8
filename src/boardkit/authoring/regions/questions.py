"""Writes sample questions about where towns lie. Each is true by a wide margin of the atlas's coordinates."""

from __future__ import annotations

import random
from cmath import phase
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import cos, pi, radians

import yaml

from boardkit.authoring.regions.region import COMPASS_DIRECTIONS, Site
from boardkit.engine.model import PackData
from boardkit.geography.globe import KM_PER_DEGREE, unwrapped
from boardkit.text import Phrase, Text, fold

Card = dict[str, PackData]

_LEAST_MARGIN_KM = 3
_MARGIN_AS_SHARE_OF_MAP = 0.07


@cache
def _question_templates() -> dict[str, Text]:
    source = files("boardkit.authoring").joinpath("templates/sample_questions.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(source))


def offset_km(start: Site, end: Site) -> complex:
    """How far east, and how far north times `1j`, `end` is from `start`."""
    gap = unwrapped(end.position, start.position.real) - start.position
    return complex(gap.real * cos(radians(start.position.imag + gap.imag / 2)), gap.imag) * KM_PER_DEGREE


def _rounded_km(km: float) -> int:
    step = 1 if km < 20 else 5 if km < 100 else 10 if km < 1000 else 50
    return max(1, round(km / step) * step)


def _one_name_holds_other(one: str, other: str) -> bool:
    """Whether one name holds the other, so that showing it could give the other away."""
    return f" {fold(one)} " in f" {fold(other)} " or f" {fold(other)} " in f" {fold(one)} "


def _gives_itself_away(card: Card) -> bool:
    """Whether the question shows all the answer's longer words, as "Near Phu Tan" does for "An Phu"."""
    shown = fold(f"{card['name']} {card['challenge']['prompt']}").split()
    words = [word for word in fold(card["challenge"].get("answer", "")).split() if len(word) > 2]
    return bool(words) and all(word in shown for word in words)


class QuestionWriter:
    """Asks about `towns`, in `lang`, and never the same question twice. `landmarks` are the best known of them."""

    def __init__(self, towns: Sequence[Site], landmarks: Sequence[Site], lang: str) -> None:
        self._towns, self._landmarks, self._lang = towns, landmarks, lang
        width = max(towns[0].km_to(town) for town in towns)
        self._min_clear_difference_km = max(_LEAST_MARGIN_KM, width * _MARGIN_AS_SHARE_OF_MAP)
        self._rng = random.Random(0)
        self._names_used: set[str] = set()

    def whereabouts(self, site: Site) -> str:
        """Where a site lies, without naming it, as in "about 40 km north-east of Lyon"."""
        landmark = self._landmark_for(site)
        way = COMPASS_DIRECTIONS[round(phase(offset_km(landmark, site)) / (pi / 4)) % 8]
        return self._fill_template(
            "whereabouts", km=_rounded_km(site.km_to(landmark)), way=_question_templates()[way], town=landmark.name
        )

    def _landmark_for(self, site: Site) -> Site:
        def usable(towns: Sequence[Site]) -> list[Site]:
            return [
                one
                for one in towns
                if one.km_to(site) > _LEAST_MARGIN_KM and not _one_name_holds_other(one.name, site.name)
            ]

        return site.nearest(usable(self._landmarks) or usable(self._towns) or self._towns)

    def cards(self, subjects: Sequence[Site], count: int, *, choices_only: bool = False) -> list[Card]:
        """Up to `count` cards about these towns in turn. Each has a `name`, an `info` and a `challenge`."""
        sorts: list[Callable[[Site, list[Site]], Iterator[Card]]] = [
            self._direction_question,
            self._nearest_town_question,
        ]
        sorts += [] if choices_only else [self._distance_question, self._north_to_south_question]
        found: list[Card] = []
        for town in [*subjects] * count:
            landmark = self._landmark_for(town)
            others = [
                one for one in self._towns if not any(_one_name_holds_other(one.name, x.name) for x in (town, landmark))
            ]
            self._rng.shuffle(others)
            first = len(found) % len(sorts)
            tries = (card for sort in sorts[first:] + sorts[:first] for card in sort(town, others))
            fresh = (card for card in tries if card["name"] not in self._names_used)
            if card := next((card for card in fresh if not _gives_itself_away(card)), None):
                self._names_used.add(card["name"])
                whereabouts = self._fill_template("info", town=town.name, where=self.whereabouts(town))
                found.append(card | {"info": f"{card['info']} {whereabouts}"})
            if len(found) == count:
                break
        return found

    def _fill_template(self, key: str, **values: object) -> str:
        return Phrase(_question_templates()[key], **values).render(self._lang)

    def _question_card(self, key: str, challenge: Card, **values: object) -> Card:
        name = self._fill_template(f"{key}.name", **values)
        # The lesson gives the answer, so that a player who listens can find it.
        lesson = self._fill_template(f"{key}.info", answer=challenge.get("answer") or challenge["items"], **values)
        return {
            "info": lesson,
            "name": name[0].upper() + name[1:],
            "challenge": challenge | {"prompt": self._fill_template(key, **values)},
        }

    def _direction_question(self, town: Site, others: list[Site]) -> Iterator[Card]:
        for quarter in self._rng.sample(range(4), 4):
            turned = {other: offset_km(town, other) / 1j**quarter for other in others}
            right = [
                one.name
                for one, gap in turned.items()
                if gap.real > max(self._min_clear_difference_km, 1.5 * abs(gap.imag))
            ]
            wrong = [one.name for one, gap in turned.items() if gap.real < -self._min_clear_difference_km]
            if right and len(wrong) > 1:
                challenge = {"kind": "choice", "answer": right[0], "wrong": wrong[:2]}
                yield self._question_card(
                    "way", challenge, way=_question_templates()[COMPASS_DIRECTIONS[2 * quarter]], town=town.name
                )

    def _nearest_town_question(self, town: Site, others: list[Site]) -> Iterator[Card]:
        for right in sorted(others, key=town.km_to)[:1]:
            wrong = [
                one.name for one in others if town.km_to(one) > 2 * town.km_to(right) + self._min_clear_difference_km
            ]
            if len(wrong) > 1:
                yield self._question_card(
                    "nearest", {"kind": "choice", "answer": right.name, "wrong": wrong[:2]}, town=town.name
                )

    def _distance_question(self, town: Site, others: list[Site]) -> Iterator[Card]:
        for other in others:
            if (km := round(town.km_to(other))) > 3 * self._min_clear_difference_km:
                challenge = {"kind": "number", "answer": str(km), "tolerance": _rounded_km(km / 4)}
                yield self._question_card("distance", challenge, town=town.name, other=other.name)

    def _north_to_south_question(self, town: Site, others: list[Site]) -> Iterator[Card]:
        for pair in pairwise(others):
            ranked = sorted([town, *pair], key=lambda one: -one.position.imag)
            if all(offset_km(south, north).imag > self._min_clear_difference_km for north, south in pairwise(ranked)):
                yield self._question_card(
                    "order", {"kind": "order", "items": [one.name for one in ranked]}, town=town.name
                )
