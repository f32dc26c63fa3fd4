"""A real-time game, as a `ParallelEnv`."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import ParallelEnv

from cardnight.core.contract import Move
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.envs.base import CardEnv, Observation
from cardnight.envs.policy_input import read_action

MOST_IDLE_STEPS = 100  # in a row

Observations = dict[str, Observation]
Infos = dict[str, dict[str, str]]
Flags = dict[str, bool]


class RaceEnv(CardEnv, ParallelEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """A step's moves arrive in a random order. As at a table, each stands if it is legal then."""

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        self._deal(seed)
        self._idle_steps = 0
        return self._observations(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, object]
    ) -> tuple[Observations, dict[str, float], Flags, Flags, Infos]:
        """An agent waits if it gives no action, or one that its mask forbids."""
        self._require_deal()
        moves, outcomes = self._read_actions(actions)
        for agent in self._random.sample(self.agents, len(self.agents)):
            if agent in moves:
                outcomes[agent] = self._race(self._seat_of(agent), moves[agent])
        self._idle_steps = 0 if moves else self._idle_steps + 1
        over, stalled = self.game.result is not None, self._idle_steps >= MOST_IDLE_STEPS
        agents = self.possible_agents
        if over or stalled:
            self.agents = []
        self._show()
        return (
            self._observations(),
            self._rewards(),
            dict.fromkeys(agents, over),
            dict.fromkeys(agents, stalled),
            {agent: {"outcome": outcomes.get(agent, "waited")} for agent in agents},
        )

    def _read_actions(self, actions: object) -> tuple[dict[str, Move], dict[str, str]]:
        """The moves to race, and the outcomes of illegal actions."""
        if not isinstance(actions, Mapping):
            raise BadArgument("envs.refusal.actions_not_a_table", given=quoted(actions))
        moves, outcomes = {}, {}
        for agent, given in actions.items():
            legal, action = self.legal_actions(agent), read_action(given, self._action_count)
            if action not in legal:
                outcomes[agent] = "illegal"
            elif (move := legal[action]) is not None:
                moves[agent] = move
        return moves, outcomes

    def _race(self, seat: int, move: Move) -> str:
        if move not in self.game.legal_moves(seat):
            return "beaten"
        self.game.play(seat, move)
        return "moved"

    def _observations(self) -> Observations:
        return {agent: self.observe(agent) for agent in self.possible_agents}
