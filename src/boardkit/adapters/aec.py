"""A pack as a PettingZoo environment, in which agents act one after another."""

from __future__ import annotations

import random
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from boardkit import Game, SetupError
from boardkit.adapters.features import LARGEST, Array, ViewEncoder
from boardkit.adapters.game_spec import MESSAGES, GameSpec

_RENDER_MODES = ("ansi", "human")


class PackEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` plays seat N. Action N is `pack.all_moves[N]`."""

    def __init__(self, spec: GameSpec, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise SetupError(MESSAGES("render_mode", known=list(_RENDER_MODES), value=repr(render_mode)))
        self.pack = spec.pack
        self.render_mode = render_mode
        self.metadata = {
            "name": f"boardkit_{self.pack.id}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(spec.seats)]
        self._game_spec = spec
        self._view_encoder = ViewEncoder(self.pack, spec.seats)
        # Gymnasium refuses an empty space, so a pack with no moves still gets one action.
        self._action_count = max(len(spec.moves), 1)
        self.action_spaces = {agent: spaces.Discrete(self._action_count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._seed_generator = random.Random()
        self._game: Game | None = None
        self._moves_played = self._events_rendered = 0

    def _new_observation_space(self) -> spaces.Dict:
        observation = spaces.Box(-LARGEST, LARGEST, (self._view_encoder.size,), np.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (self._action_count,), np.int8))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """A copy of the game, secrets included. Use it to save the game, or to ask a bot for its move."""
        return self._started_game.copy()

    @property
    def _started_game(self) -> Game:
        if self._game is None:
            raise SetupError(MESSAGES("not_reset"))
        return self._game

    def parts(self, observation: Array) -> dict[str, Array]:
        """The parts of an observation's array, by name and in their own shapes."""
        return self._view_encoder.parts(observation)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game with this seed. Without one, the seed comes from a series that the last given seed started.

        `options` is PettingZoo's argument, and is not read: the pack's options are set when the environment is made.
        """
        self._game = self._game_spec.new_game(self._seed_generator.getrandbits(53) if seed is None else seed)
        if seed is not None:
            self._seed_generator.seed(index(seed))
        self._moves_played = self._events_rendered = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._update_agents()

    def step(self, action: object) -> None:
        """Raises `IllegalMove`, and changes nothing, for an action outside the mask."""
        game, agent = self._started_game, self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game.play(self._game_spec.move_of(action))
        self._moves_played += 1
        self._cumulative_rewards[agent] = 0.0
        self._update_agents()

    def _update_agents(self) -> None:
        game = self._started_game
        self.rewards = dict(zip(self.agents, self._game_spec.returns(game), strict=True))
        self.terminations = dict.fromkeys(self.agents, game.over)
        self.truncations = dict.fromkeys(self.agents, self._is_truncated)
        self._accumulate_rewards()
        if game.decision is not None:
            self.agent_selection = self.possible_agents[game.decision.seat]
        if self.render_mode == "human":
            self.render()

    @property
    def _is_truncated(self) -> bool:
        return not self._started_game.over and self._moves_played >= self._game_spec.max_moves

    def observe(self, agent: str) -> dict[str, Any]:
        game, seat = self._started_game, self.possible_agents.index(agent)
        mask = np.zeros(self._action_count, np.int8)
        # The mask is still filled after a truncation, because a learner may bootstrap from the last observation.
        if game.decision is not None and game.decision.seat == seat:
            mask[self._game_spec.legal_actions(game)] = 1
        return {"observation": self._view_encoder.encode(game.view(seat)), "action_mask": mask}

    def render(self) -> str | None:
        """Narrates what a spectator has seen since the last call. Mode `human` prints it, and `ansi` returns it."""
        if self.render_mode is None:
            return None
        game = self._started_game
        events = game.events(since=self._events_rendered)
        self._events_rendered += len(events)
        text = "\n".join(filter(None, map(game.describe, events)))
        if self.render_mode == "ansi":
            return text
        if text:
            print(text)
        return None

    def close(self) -> None:
        """Does nothing, because the environment holds no resources."""
