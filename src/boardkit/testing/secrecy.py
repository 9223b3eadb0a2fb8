"""Looks for leaked secrets by playing twins: two games that differ only in something that a seat must not see."""

from __future__ import annotations

import copy
import random
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, TypedDict

from boardkit.bots import BOTS
from boardkit.engine.model import PluginData
from boardkit.errors import IllegalMove
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.referee import (
    acts_on_secrets,
    event_count,
    hidden_twins,
    redealt_key,
    referee_view,
    unseen_cards,
    with_pack,
)
from boardkit.quiz.question import Question
from boardkit.testing.driver import ATTEMPT_KINDS, PAUSE_KINDS, CheckFailed, Driver, Ply, difference
from boardkit.text import Phrase
from boardkit.text.catalogs import TESTING as MESSAGES
from boardkit.typed import Event, View

# These events show a card on purpose, and the engine hides each from the seats that may not see it.
_EVENTS_SHOWING_CARDS = ("card", "reveal", "read", "show", "cards_turned")
_EVENTS_OF_PLAY = ("pay", "move", "variable", "roll", "delay", "turn_order", "cards_turned")
_MAX_OUTCOMES_VARIED = 6
_REPLACEMENT_ANSWER = "987654321"


class SeatSight(TypedDict):
    """What one seat has been shown since some moment."""

    events: list[Event]
    view: View


def viewers(game: Game) -> list[int | None]:
    return [*range(len(game.players)), None]


def viewer_name(game: Game, seat: int | None) -> Phrase | str:
    return MESSAGES("spectator") if seat is None else game.players[seat].name


def seen(game: Game, seat: int | None, since: int) -> SeatSight:
    return {"events": game.events(seat, since), "view": game.view(seat)}


def check_setup(driver: Driver, rng: random.Random) -> None:
    _check_other_outcomes(driver.new_game(manual_chance=True), 0, rng)


def check_move(game: Game, ply: Ply, rng: random.Random) -> None:
    """Checks for leaks by replaying the move with other secrets, with other outcomes of chance, and as another move."""
    since, played = event_count(game), ply.apply(game.copy())
    for seat in viewers(game):
        for twin in hidden_twins(game, seat, rng):
            view, other = game.view(seat), twin.view(seat)
            if view != other:
                where = difference(view, other, "view")
                raise CheckFailed("secrets.shown", viewer=viewer_name(game, seat), where=where)
            if seat is not None and seat == ply.seat:
                _check_bots(game, twin, seat)
            try:
                ply.apply(twin)
            except IllegalMove:
                continue
            _compare_twins(played, twin, [seat], since)
    _check_other_outcomes(ply.apply(game.copy(manual_chance=True)), since, rng)
    moves = [move.id for decision in game.pending if decision.seat == ply.seat for move in decision.moves]
    if others := [move for move in moves if move != ply.move]:
        onlookers = [seat for seat in viewers(game) if seat != ply.seat]
        _compare_twins(played, Ply(ply.seat, rng.choice(others)).apply(game.copy()), onlookers, since)


def _check_bots(game: Game, twin: Game, seat: int) -> None:
    """A bot that uses only what its seat knows makes the same choice in both twins."""
    # The built-in `search` is too slow to ask here, and chooses from the same samples as the built-in `greedy`.
    for name in (name for name, bot in game.pack.bots.items() if bot is not BOTS["search"]):
        if game.bot_move(name, seat=seat) != twin.bot_move(name, seat=seat):
            raise CheckFailed("secrets.bot_peeks", bot=name)


def _check_other_outcomes(waiting: Game, since: int, rng: random.Random) -> None:
    """Checks for leaks by changing, one at a time, the outcomes of chance that a game is waiting for."""
    forks: list[tuple[Game, int]] = []
    outcomes: list[PluginData] = []
    while (chance := waiting.chance) is not None:
        if len(chance.outcomes) > 1:
            forks.append((waiting.copy(), len(outcomes)))
        outcomes.append(rng.choices(list(chance.outcomes), list(chance.outcomes.values()))[0])
        waiting.settle(outcomes[-1])
    for twin, index in rng.sample(forks, min(len(forks), _MAX_OUTCOMES_VARIED)):
        assert twin.chance is not None
        twin.settle(rng.choice([outcome for outcome in twin.chance.outcomes if outcome != outcomes[index]]))
        for outcome in outcomes[index + 1 :]:
            if twin.chance is not None:
                twin.settle(outcome if outcome in twin.chance.outcomes else None)
        _compare_twins(waiting, twin.copy(manual_chance=False), viewers(waiting), since)


def _compare_twins(game: Game, twin: Game, seats: list[int | None], since: int) -> None:
    """Fails if a seat can tell the twins apart by anything but what it rightly knows, as its samples show."""
    if game.over or twin.over or referee_view(game).hidden == referee_view(twin).hidden:
        return
    for seat in seats:
        unseen = unseen_cards(game, seat)
        alike = redealt_key(game, seat) == redealt_key(twin, seat)
        if not unseen and not alike:
            continue
        one, other = seen(game, seat, since), seen(twin, seat, since)
        if one == other:
            continue
        if named := sorted(unseen.intersection(_strings_in(one)).difference(_strings_in(other))):
            raise CheckFailed("secrets.named", viewer=viewer_name(game, seat), card=named[0])
        if acts_on_secrets(game.pack) and _course_of_play(one) != _course_of_play(other):
            # The rules acted on a secret, as when a guess is right or wrong. That is the game, and not a leak.
            continue
        if alike and _revealing_events(one) == _revealing_events(other):
            raise CheckFailed("secrets.shown", viewer=viewer_name(game, seat), where=difference(one, other))


def _course_of_play(sight: SeatSight) -> list[object]:
    """What happened and what can be done next, without the wording and unnamed variables through which secrets slip."""
    events = [
        event if event["type"] in _EVENTS_OF_PLAY else (event["type"], event.get("seat"), event.get("text"))
        for event in sight["events"]
    ]
    decision = sight["view"]["decision"]
    return [events, sight["view"]["waiting"], decision and [move["id"] for move in decision["moves"]]]


def _revealing_events(sight: SeatSight) -> list[Event]:
    """The events that showed something which may since have been hidden again."""
    events: list[Event] = []
    for event in sight["events"]:
        if event["type"] == "card":
            if event["to"] in sight["view"]["zones"] or "discarded" in event or isinstance(event["from"], int):
                events.append(event)
        elif event["type"] in ("reveal", "cards_turned", "all_picked"):
            events.append(event)
    return events


def _strings_in(value: object) -> Iterator[str]:
    """Every string in a view or an event, with `deck` and `card` joined as a ref."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings_in(item)
    elif isinstance(value, dict) and value.get("type") not in _EVENTS_SHOWING_CARDS:
        if isinstance(value.get("card"), str):
            yield f"{value.get('deck')}/{value['card']}"
        yield from _strings_in(list(value.values()))


@dataclass(frozen=True)
class _AlteredQuestion(Question):
    """A question with a different answer, which still shows the original's letters and items."""

    original: Question = Question("text")  # noqa: RUF009 (it is frozen)

    def letters(self, lang: str) -> str:
        return self.original.letters(lang)


def _change_answer(question: Question) -> Question:
    values = {field.name: getattr(question, field.name) for field in fields(question)}
    if question.kind == "choice":
        values |= {"answer": question.wrong[0], "wrong": (question.answer, *question.wrong[1:])}
    elif question.kind == "several":
        values["items"] = question.wrong or question.items[:1]
    elif question.kind in ("order", "pairs"):
        values["items"] = question.items[::-1]
    else:
        values |= {
            "answer": question.answer and _REPLACEMENT_ANSWER,
            "secret": question.secret and _REPLACEMENT_ANSWER,
            "accept": (),
        }
        values["items"] = (_REPLACEMENT_ANSWER,) * len(question.items)
    altered = _AlteredQuestion(**values, original=question)
    if question.kind in ("order", "pairs", "several") or not question.shuffle:
        vars(altered)["choices"] = question.choices
    if question.pairs:
        lefts, rights = zip(*question.pairs, strict=True)
        vars(altered)["pairs"] = tuple(zip(lefts, (*rights[1:], rights[0]), strict=True))
    return altered


def with_other_answers(pack: Pack) -> Pack | None:
    """A copy of the pack with every answer changed, or None if the pack has no challenge."""
    if not any(card.challenge for card in pack.rules.cards.values()):
        return None
    other = copy.copy(pack)
    cards: Any = other.rules.cards
    for ref, card in cards.items():
        if card.challenge is not None:
            question, junior = _change_answer(card.challenge.question), _change_answer(card.challenge.junior)
            cards[ref] = replace(card, challenge=replace(card.challenge, question=question, junior=junior))
    return other


def check_open_answer(game: Game, ply: Ply, other_answers: Pack) -> None:
    """Checks that, while a challenge is open, the game looks the same as one whose cards have other answers."""
    since, played = event_count(game), ply.apply(game.copy())
    if not any(decision.kind in (*PAUSE_KINDS, *ATTEMPT_KINDS) for decision in played.pending):
        return
    if any(event["type"] in ("solution", "challenge") for event in played.events(None, since)):
        # The move ended one challenge, whose answer its events rightly show, and began another.
        # So only the position that it led to is checked for leaks.
        since, twin = event_count(played), with_pack(played, other_answers)
    else:
        twin = ply.apply(with_pack(game, other_answers))
    for seat in viewers(game):
        one, other = (_drop_prompts_with_answer(seen(each, seat, since)) for each in (played, twin))
        if one != other:
            raise CheckFailed("secrets.answer", viewer=viewer_name(game, seat), where=difference(one, other))


def _drop_prompts_with_answer(sight: SeatSight) -> SeatSight:
    """Drops the private prompts that may show the answer: a performer's, and that of a reader who does not play."""
    view = sight["view"]
    decision, entrants = view["decision"], (view["scene"] or {}).get("entrants", ())
    if decision and decision["private"]:
        reads = decision["kind"] == "read" and view["seat"] not in entrants
        if reads or decision["kind"] == "perform":
            view["decision"] = None
    return sight
