"""What both kinds of environment share: deals, spaces, observations and the render."""

import warnings
from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray

from cardnight.core.cards import faces
from cardnight.core.contract import AnyKind, Encoding, Move, View
from cardnight.core.errors import BadArgument, IllegalMove
from cardnight.core.game import Game
from cardnight.core.options import read_rules
from cardnight.core.phrases import one_of, phrase, quoted
from cardnight.envs.policy_input import layout_of, observation_of
from cardnight.games import GAMES, new_game, read_seed

WAIT = 0  # in a real-time game
RENDER_MODES = ("ansi", "human")

Observation = dict[str, NDArray[Any]]


def observation_space_of(highs: list[int], action_count: int) -> Dict:
    return Dict(
        observation=Box(0, np.array(highs, np.float32), dtype=np.float32),
        action_mask=Box(0, 1, (action_count,), np.int8),
    )


class CardEnv:
    def __init__(
        self,
        kind: AnyKind,
        players: int | None,
        render_mode: str | None,
        rules: Mapping[str, Any],
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise BadArgument("envs.refusal.bad_render_mode", given=quoted(render_mode))
        read_rules(kind.rules_type, rules)  # `new_game` would take a seed or a setup among them
        self.game: Game[Any] = new_game(kind.name, players, **rules)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"cardnight_{kind.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": kind.real_time,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.agents: list[str] = []
        self._rules = dict(rules)
        self._real_time = kind.real_time
        self._random = Random()
        self._seeded = False

        view = self.game.view(0)
        self._action_count = self._encoding.action_count(view)
        self.layout, highs = layout_of(self._encoding, view)
        self.action_spaces = {agent: Discrete(self._action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: observation_space_of(highs, self._action_count) for agent in self.possible_agents
        }

    @property
    def _encoding(self) -> Encoding:
        """Not kept, since a module would stop the environment from being copied or pickled."""
        return GAMES[self.game.name].load_encoding()

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[np.int64]":  # not generic in Gymnasium 1.0
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """The library's view, which is what a bot chooses from."""
        view: View = self.game.view(self._seat_of(agent))
        return view

    def legal_actions(self, agent: str) -> dict[int, Move | None]:
        """Each action that the mask allows, with its move. `None` is a wait."""
        return self._actions_in(self.view(agent))

    def action_of(self, agent: str, move: Move | str | None) -> int:
        """The action that makes a legal move, given as a bot would give it."""
        for action, legal in self.legal_actions(agent).items():
            if str(legal) == str(move):
                return action
        raise IllegalMove("envs.refusal.move_not_legal", given=quoted(str(move)), agent=agent)

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        mask = np.zeros(self._action_count, np.int8)
        mask[list(self._actions_in(view))] = 1
        return {"observation": observation_of(self._encoding, view), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode is None:
            warnings.warn(str(phrase("envs.no_render_mode")), stacklevel=2)
            return None
        text = _picture(self.game, self._encoding, self.possible_agents, not self._real_time)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> None:
        """A hand that wins as dealt leaves nothing to choose, so it is dealt again."""
        seed = read_seed(seed)
        if seed is not None or not self._seeded:  # with no seed ever given, copies deal apart
            self._random.seed(seed)
            self._seeded = seed is not None
        while True:
            seed = self._random.getrandbits(128) if seed is None else seed
            self.game = new_game(self.game.name, self.game.players, seed, **self._rules)
            if self.game.result is None:
                break
            seed = None
        self.agents = self.possible_agents.copy()
        self._show()

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _rewards(self) -> dict[str, float]:
        result, players = self.game.result, self.game.players
        rewards = self._encoding.rewards(result, players) if result else [0] * players
        return dict(zip(self.possible_agents, map(float, rewards), strict=True))

    def _actions_in(self, view: View) -> dict[int, Move | None]:
        action_of = self._encoding.action_of
        wait: dict[int, Move | None] = {WAIT: None} if self._real_time else {}
        return wait | {action_of(view, move): move for move in view.legal}

    def _require_deal(self) -> None:
        if not self.agents:
            raise IllegalMove("envs.refusal.not_running")

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            allowed = one_of(self.possible_agents)
            raise BadArgument("envs.refusal.no_such_agent", given=quoted(agent), allowed=allowed)
        return self.possible_agents.index(agent)


def _picture(game: Game[Any], encoding: Encoding, agents: list[str], in_turns: bool) -> str:
    """What a spectator sees and, in a turn game, the hand of the seat in turn."""
    lines = encoding.picture(game.view(None))
    if game.result:
        winners = ", ".join(agents[seat] for seat in game.result.winners)
        lines.append(
            phrase("envs.picture.winners", agents=winners)
            if winners
            else phrase("envs.picture.draw")
        )
    elif in_turns:
        seat = game.to_act[0]
        cards = faces(game.view(seat).hand)
        lines.append(phrase("envs.picture.hand", agent=agents[seat], cards=cards))
    return "\n".join(map(str, lines))
