"""A pack as an OpenSpiel game. Importing this module registers it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from functools import reduce
from hashlib import blake2b
from os import PathLike, fspath
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

import numpy as np
import pyspiel  # type: ignore[import-not-found]

from boardkit import Chance, Game, IllegalMove, Pack, SetupError, installed_packs
from boardkit.adapters.features import ViewEncoder
from boardkit.adapters.game_spec import MAX_MOVES, MESSAGES, GameSpec
from boardkit.engine.model import PluginData
from boardkit.engine.players import DEFAULT_SKILL

_DEFAULT_PARAMETERS = {
    "pack": "",
    "players": 0,
    "options": "",
    "skill": DEFAULT_SKILL,
    "skills": "",
    "max_moves": MAX_MOVES,
}
_IN_MEMORY_PREFIX = "loaded:"
_MAX_PLUGIN_OUTCOMES = 1_000
_MAX_CHANCES_PER_MOVE, _MAX_CHANCES_IN_SETUP = 20, 1_000

# OpenSpiel rebuilds a game from its name, so a pack that was passed as an object is kept here under a made-up name.
_packs_by_name: dict[str, Pack] = {}


class Resampling(NamedTuple):
    seat: int
    seed: int


class Trail:
    """A position, and the step that led to it from an earlier one. It never changes, so clones share it."""

    __slots__ = ("_history_by_seat", "chances", "game", "mover", "moves", "parent", "step")

    def __init__(
        self, game: Game, parent: Trail | None = None, step: int | Resampling = 0, mover: int | None = None
    ) -> None:
        self.game = game
        self.parent = parent
        self.step = step
        self.mover = mover
        self.moves: int = 0 if parent is None else parent.moves + (mover is not None)
        self.chances: int = 0 if parent is None else parent.chances + (mover is None and isinstance(step, int))
        # For each seat, this caches the text of all that it has seen and done, and how many events that text covers.
        self._history_by_seat: dict[int | None, tuple[str, int]] = {}

    def steps(self) -> list[int | Resampling]:
        steps, trail = [], self
        while trail.parent is not None:
            steps.append(trail.step)
            trail = trail.parent
        return steps[::-1]

    def seen(self, seat: int | None) -> str:
        """What a seat sees now."""
        view = self.game.view(seat)
        if view["decision"] is not None:
            # Blank the decision's id, because it counts past decisions, including those that this seat never saw.
            view["decision"]["id"] = ""
        return _compact_json(view)

    def known(self, seat: int | None) -> str:
        """A seat's information state: all that it has seen and done, followed by what it sees now."""
        return self._history_text(seat) + self.seen(seat)

    def _history_text(self, seat: int | None) -> str:
        unread, trail = [], self
        while seat not in trail._history_by_seat and trail.parent is not None and not trail._erases_history_of(seat):
            unread.append(trail)
            trail = trail.parent
        text, event_count = trail._history_by_seat.get(seat, ("", 0))
        lines = [text]
        for later in reversed(unread):
            if seat is not None and later.mover == seat:
                assert later.parent is not None
                events = later.parent.game.events(seat, event_count)
                event_count += len(events)
                # A view holds more than the events do, so record it too. A digest is enough to tell views apart.
                digest = blake2b(later.parent.seen(seat).encode("utf-8"), digest_size=8).hexdigest()
                lines += [*map(_json_line, events), f"saw {digest} and played {later.step}\n"]
        events = self.game.events(seat, event_count)
        text = "".join([*lines, *map(_json_line, events)])
        self._history_by_seat[seat] = text, event_count + len(events)
        return text

    def _erases_history_of(self, seat: int | None) -> bool:
        """Whether this step resampled the game for another seat. This seat's real past must not leak into that."""
        return isinstance(self.step, Resampling) and self.step.seat != seat

    def __deepcopy__(self, memo: dict[int, object]) -> Trail:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        # Pickle only the steps. `PackState` replays them when it is next used.
        return list, (self.steps(),)


def _compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _json_line(event: object) -> str:
    return _compact_json(event) + "\n"


def _game_type(fewest: int, most: int, zero_sum: bool) -> pyspiel.GameType:
    kinds = pyspiel.GameType
    return pyspiel.GameType(
        short_name="boardkit",
        long_name="A boardkit pack",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=fewest,
        max_num_players=most,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULT_PARAMETERS,
        default_loadable=False,
    )


def game_of(source: Pack | str | PathLike[str], spec: GameSpec) -> PackGame:
    if isinstance(source, str | PathLike):
        name = fspath(source)
    else:
        digest = blake2b(repr(spec.pack.data).encode("utf-8", "replace"), digest_size=6).hexdigest()
        name = f"{_IN_MEMORY_PREFIX}{spec.pack.id}:{digest}"
        _packs_by_name[name] = spec.pack
    changed = {key: value for key, value in spec.options.items() if value != spec.pack.options[key].default}
    parameters: dict[str, object] = {"pack": _quote_name(name), "players": spec.seats, "max_moves": spec.max_moves}
    if changed:
        parameters["options"] = ";".join(f"{key}:{quote(str(value), safe='')}" for key, value in changed.items())
    if set(spec.skills) != {DEFAULT_SKILL}:
        # The skills are passed as text, because OpenSpiel rounds the numbers in a game's name.
        parameters["skills"] = "".join(f"{skill!r};" for skill in spec.skills)
    return PackGame(parameters, spec)


def _quote_name(name: str) -> str:
    """Percent-encodes a name, so that OpenSpiel takes none of it for a comma, a bracket or a number."""
    quoted = quote(name, safe="/:")
    return quoted if quoted.strip("0123456789.-+") else "".join(f"%{byte:02X}" for byte in name.encode("utf-8"))


def _game_spec_from_openspiel_parameters(given: Mapping[str, Any]) -> GameSpec:
    name = unquote(given["pack"])
    if not name:
        raise SetupError(MESSAGES("no_pack"))
    if name.startswith(_IN_MEMORY_PREFIX) and name not in _packs_by_name:
        raise SetupError(MESSAGES("pack_elsewhere", name=name))
    pairs = (pair.partition(":") for pair in given["options"].split(";") if pair)
    options = {key: unquote(value) for key, _, value in pairs}
    try:
        skill = [float(one) for one in given["skills"].split(";") if one] or given["skill"]
    except ValueError:
        skill = given["skills"]
    spec = GameSpec(_packs_by_name.get(name, name), given["players"] or None, options, skill, given["max_moves"])
    # Only installed packs are cached. A folder may be edited between two games, so it is loaded each time.
    if name in installed_packs():
        _packs_by_name[name] = spec.pack
    return spec


class PackGame(pyspiel.Game):  # type: ignore[misc]
    """A player's action N is `pack.all_moves[N]`."""

    def __init__(self, params: Mapping[str, Any] | None = None, spec: GameSpec | None = None) -> None:
        parameters: dict[str, Any] = {**_DEFAULT_PARAMETERS, **(params or {})}
        spec = spec or _game_spec_from_openspiel_parameters(parameters)
        pack, seats = spec.pack, spec.seats
        faces = [face for dice in pack.rules.dice.values() for face in dice.faces]
        outcomes = dict.fromkeys(map(repr, [True, False, *faces, *pack.rules.cards]))
        (lowest, highest), zero_sum = spec.reward_range, spec.is_zero_sum()
        info = pyspiel.GameInfo(
            num_distinct_actions=max(len(spec.moves), 1),
            max_chance_outcomes=len(outcomes) + _MAX_PLUGIN_OUTCOMES,
            num_players=seats,
            min_utility=lowest,
            max_utility=highest,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=spec.max_moves,
        )
        super().__init__(_game_type(pack.player_counts[0], pack.player_counts[-1], zero_sum), info, parameters)
        self.pack = pack
        self._pack_name = unquote(parameters["pack"])
        self._game_spec = spec
        self._view_encoder = ViewEncoder(pack, seats)
        self._chance_actions = {outcome: action for action, outcome in enumerate(outcomes)}
        self._unplayed_game = spec.new_game(0, manual_chance=True)

    def new_initial_state(self) -> PackState:
        return PackState(self, Trail(self._unplayed_game))

    def max_chance_nodes_in_history(self) -> int:
        return _MAX_CHANCES_IN_SETUP + _MAX_CHANCES_PER_MOVE * self._game_spec.max_moves

    def make_py_observer(
        self, iig_obs_type: pyspiel.IIGObservationType | None = None, params: Mapping[str, Any] | None = None
    ) -> _Observer:
        return _Observer(self._view_encoder, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False), params)

    def _outcomes_by_action(self, chance: Chance) -> dict[int, PluginData]:
        """Maps actions to outcomes. A face or a card always has the same action, and other outcomes go by position."""
        known = self._chance_actions
        outcomes = {known.get(repr(one), len(known) + rank): one for rank, one in enumerate(chance.outcomes)}
        if max(outcomes) >= len(known) + _MAX_PLUGIN_OUTCOMES:
            raise SetupError(MESSAGES("too_many_outcomes", source=chance.source, limit=_MAX_PLUGIN_OUTCOMES))
        return outcomes

    def _apply_step(self, trail: Trail, step: int | Resampling) -> Trail:
        if isinstance(step, Resampling):
            return Trail(trail.game.sample(step.seat, step.seed), trail, step)
        game = trail.game.copy()
        chance, decision = game.chance, trail.game.decision
        if chance is None:
            game.play(self._game_spec.move_of(step))
            return Trail(game, trail, step, decision.seat if decision else None)
        outcomes = self._outcomes_by_action(chance)
        if step not in outcomes:
            raise IllegalMove(MESSAGES("chance_action", value=step, known=sorted(outcomes)[:20]))
        game.settle(outcomes[step])
        return Trail(game, trail, step)

    def __reduce__(self) -> tuple[object, ...]:
        return game_of, (
            self.pack if self._pack_name.startswith(_IN_MEMORY_PREFIX) else self._pack_name,
            self._game_spec,
        )


class PackState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: PackGame, trail: Trail) -> None:
        super().__init__(game)
        # This is the only attribute, because OpenSpiel clones and pickles them all. Unpickled, it is a list of steps.
        self._trail_or_steps: Trail | list[int | Resampling] = trail

    @property
    def _pack_game(self) -> PackGame:
        game: PackGame = self.get_game()
        return game

    @property
    def _current_trail(self) -> Trail:
        if isinstance(self._trail_or_steps, list):
            game = self._pack_game
            self._trail_or_steps = reduce(game._apply_step, self._trail_or_steps, Trail(game._unplayed_game))
        return self._trail_or_steps

    @property
    def game(self) -> Game:
        """A copy of the boardkit game, secrets included."""
        return self._current_trail.game.copy()

    def is_terminal(self) -> bool:
        trail, game = self._current_trail, self._pack_game
        too_long = trail.moves >= game._game_spec.max_moves or trail.chances >= game.max_chance_nodes_in_history()
        return trail.game.over or too_long

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        game = self._current_trail.game
        return game.decision.seat if game.decision and not game.chance else int(pyspiel.PlayerId.CHANCE)

    def _legal_actions(self, player: int) -> list[int]:
        return self._pack_game._game_spec.legal_actions(self._current_trail.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chance = self._current_trail.game.chance
        if chance is None:
            return []
        outcomes = self._pack_game._outcomes_by_action(chance)
        return sorted((action, chance.outcomes[outcome]) for action, outcome in outcomes.items())

    def _apply_action(self, action: int) -> None:
        if self.is_terminal() and not self._current_trail.game.over:
            raise IllegalMove(MESSAGES("truncated"))
        self._trail_or_steps = self._pack_game._apply_step(self._current_trail, action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return self._pack_game._game_spec.move_of(action)
        chance = self._current_trail.game.chance
        outcomes = {} if chance is None else self._pack_game._outcomes_by_action(chance)
        return f"{chance.source}={outcomes[action]}" if chance and action in outcomes else f"outcome {action}"

    def returns(self) -> list[float]:
        return self._pack_game._game_spec.returns(self._current_trail.game)

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> PackState:
        """A state that this player cannot tell from this one, with all that it does not know dealt afresh."""
        step = Resampling(player_id, int(probability_sampler() * (1 << 53)))
        # Build a new state, because a clone's history would reveal the cards that were really dealt.
        return PackState(self._pack_game, self._pack_game._apply_step(self._current_trail, step))

    def __str__(self) -> str:
        """What each seat sees, secrets included."""
        return "\n".join(self._current_trail.seen(seat) for seat in range(self.num_players()))


class _Observer:
    def __init__(
        self, encoder: ViewEncoder, wanted: pyspiel.IIGObservationType, params: Mapping[str, Any] | None
    ) -> None:
        if params or not wanted.public_info or wanted.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise SetupError(MESSAGES("observer"))
        self._view_encoder = encoder
        self._has_perfect_recall = wanted.perfect_recall
        self._sees_secrets = wanted.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        # There is no tensor with perfect recall, because no array of a fixed size can hold a whole game's history.
        self.tensor = None if self._has_perfect_recall else np.zeros(encoder.size, np.float32)
        self.dict = {} if self.tensor is None else encoder.parts(self.tensor)

    def set_from(self, state: PackState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._view_encoder.encode(
                state._current_trail.game.view(player if self._sees_secrets else None)
            )

    def string_from(self, state: PackState, player: int) -> str:
        seat = player if self._sees_secrets else None
        return state._current_trail.known(seat) if self._has_perfect_recall else state._current_trail.seen(seat)


pyspiel.register_game(_game_type(1, 100, zero_sum=True), PackGame)
